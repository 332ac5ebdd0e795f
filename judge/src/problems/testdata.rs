//! Where the problems' cases are stored.

use std::path::{Path, PathBuf};

pub const ROOT: &str = "testdata";

/// For the problem of this name.
pub fn folder(problem: impl AsRef<Path>) -> PathBuf {
    Path::new(ROOT).join(problem)
}

/// Whether there is any file for that.
pub fn has_any(problem: impl AsRef<Path>) -> bool {
    folder(problem).read_dir().is_ok_and(|mut files| files.next().is_some())
}
