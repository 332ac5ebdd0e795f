//! See `dcov-quarantine/README.md`.

mod generators;
pub mod input;
mod mistakes;

use super::{hosts, problem::mistakes, problem::Problem};
use std::time::Duration;

pub fn problem() -> Problem {
    Problem {
        name: "dcov-quarantine",
        host: &hosts::CODERUN,
        number: "282",
        time_limit: Duration::from_secs(2),
        cpp_time_limit: None,
        read: |numbers| Ok(Box::new(input::read(numbers)?)),
        draft: generators::draft,
        from_draft: generators::from_draft,
        full_size: generators::FULL_SIZE,
        mistakes: mistakes(mistakes::USUAL, input::read),
    }
}
