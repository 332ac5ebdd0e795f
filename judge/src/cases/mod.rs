//! The inputs that a program is tried on.

pub mod choosing;
pub mod finding;
pub mod generating;
pub mod loading;

use std::path::{Path, PathBuf};

pub const TESTDATA: &str = "testdata";

/// Where the cases of the problem of this name are stored.
pub fn folder(problem: &str) -> PathBuf {
    Path::new(TESTDATA).join(problem)
}
