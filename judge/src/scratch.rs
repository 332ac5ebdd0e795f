//! Folders that last as long as they are needed.

use crate::target::SCRATCH;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A new empty folder, which is removed when this is dropped.
pub struct Scratch {
    folder: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        fs::create_dir_all(SCRATCH).context(SCRATCH)?;
        Ok(Scratch { folder: TempDir::with_prefix_in("", SCRATCH).context(SCRATCH)? })
    }

    /// An absolute path.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }
}
