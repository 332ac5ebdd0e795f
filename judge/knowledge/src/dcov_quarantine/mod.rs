//! See `dcov-quarantine/README.md`.

mod generators;
pub mod input;
mod mistakes;

use crate::{parts::mistakes, Knowledge};

pub fn knowledge() -> Knowledge {
    Knowledge {
        name: "dcov-quarantine",
        read: |numbers| Ok(Box::new(input::read(numbers)?)),
        draft: generators::draft,
        from_draft: generators::from_draft,
        full_size: generators::FULL_SIZE,
        mistakes: mistakes(mistakes::USUAL, input::read),
    }
}
