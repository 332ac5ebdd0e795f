//! See `emigration/README.md`.

mod generators;
pub mod input;
mod mistakes;

use crate::{parts::mistakes, Knowledge};

pub fn knowledge() -> Knowledge {
    Knowledge {
        name: "emigration",
        read: |numbers| Ok(Box::new(input::read(numbers)?)),
        sketch: generators::sketch,
        from_sketch: generators::from_sketch,
        full_size: generators::FULL_SIZE,
        mistakes: mistakes(mistakes::USUAL, input::read),
    }
}
