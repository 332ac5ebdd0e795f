//! Runs a program within limits, and gives the verdict.

pub mod capacity;
pub mod dialogue;
mod drain;
pub mod ending;
mod family;
pub mod limits;
mod messages;
mod party;
mod pipe;
pub mod program;
pub mod relay;
pub mod transcript;
pub mod verdict;
pub mod warden;
