//! Plays the online judge's part. All paths are relative to the repository's root.

pub mod builds;
pub mod bundle;
pub mod cases;
pub mod commands;
pub mod files;
pub mod languages;
pub mod problems;
pub mod process;
pub mod program;
pub mod report;
pub mod settings;
pub mod shrink;
pub mod testdata;
pub mod verdict;
pub mod warden;
