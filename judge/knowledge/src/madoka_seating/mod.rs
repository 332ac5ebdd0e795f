//! See `madoka-seating/README.md`.

mod generators;
pub mod input;
pub mod lessons;
mod mistakes;

use crate::{parts::mistakes, Knowledge};

pub fn knowledge() -> Knowledge {
    Knowledge {
        name: "madoka-seating",
        read: |numbers| Ok(Box::new(input::read(numbers)?)),
        sketch: generators::sketch,
        from_sketch: generators::from_sketch,
        full_size: generators::FULL_SIZE,
        mistakes: mistakes(mistakes::USUAL, input::read),
    }
}
