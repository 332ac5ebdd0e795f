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
        draft: generators::draft,
        from_draft: generators::from_draft,
        full_size: generators::FULL_SIZE,
        mistakes: mistakes(mistakes::USUAL, input::read),
    }
}
