//! See `madoka-seating/README.md`.

mod generators;
pub mod input;
pub mod lessons;
mod mistakes;

use super::{hosts, problem::mistakes, problem::Problem};
use std::time::Duration;

pub fn problem() -> Problem {
    Problem {
        name: "madoka-seating",
        host: &hosts::CODEFORCES,
        number: "1647E",
        time_limit: Duration::from_secs(2),
        cpp_time_limit: None,
        read: |numbers| Ok(Box::new(input::read(numbers)?)),
        draft: generators::draft,
        from_draft: generators::from_draft,
        full_size: generators::FULL_SIZE,
        mistakes: mistakes(mistakes::USUAL, input::read),
    }
}
