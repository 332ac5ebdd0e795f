//! Runs a program within limits, and gives the verdict.

pub mod capacity;
mod drain;
pub mod ending;
mod family;
pub mod limits;
mod messages;
pub mod program;
pub mod relay;
pub mod verdict;
pub mod warden;
pub mod work_folder;
