//! Runs a program within limits, and gives the verdict.

pub mod limits;
pub mod process;
pub mod program;
pub mod verdict;
pub mod warden;
