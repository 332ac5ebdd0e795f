//! Where the problems' cases are stored.

use std::path::{Path, PathBuf};

pub const ROOT: &str = "testdata";

/// For the problem of this name.
pub fn folder(problem: &str) -> PathBuf {
    Path::new(ROOT).join(problem)
}
