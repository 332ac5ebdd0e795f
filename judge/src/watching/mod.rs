//! Tells from the dates of the files that count which problem was saved, and has it judged.

pub mod judging;
pub mod round;
pub mod saves;
