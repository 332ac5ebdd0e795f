//! See `emigration/README.md`.

mod generators;
pub mod input;
mod mistakes;

use super::{hosts, problem::mistakes, problem::Problem};
use std::time::Duration;

pub fn problem() -> Problem {
    Problem {
        name: "emigration",
        host: &hosts::YANDEX_CONTEST,
        number: "44525, problem D",
        time_limit: Duration::from_secs(3),
        cpp_time_limit: Some(Duration::from_secs(1)),
        read: |numbers| Ok(Box::new(input::read(numbers)?)),
        draft: generators::draft,
        from_draft: generators::from_draft,
        full_size: generators::FULL_SIZE,
        mistakes: mistakes(mistakes::USUAL, input::read),
    }
}
