//! Reads files, and writes under `target/`.

use crate::text::plain;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs, process};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&plain(&read(path)?)).into())
}

/// Writes all or nothing, so that an interrupt leaves no half file.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let (folder, half) =
        (path.with_file_name(""), path.with_file_name(format!(".{}", process::id())));
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&half, bytes));
    written.and_then(|()| fs::rename(half, path)).with_context(|| path.display().to_string())
}

/// A new empty folder, by its absolute path. `make clean` removes any that an interrupt leaves.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        let parent = "target/scratch";
        fs::create_dir_all(parent).context(parent)?;
        let template = env::current_dir()?.join(parent).join("XXXXXX");
        nix::unistd::mkdtemp(&template).map(Scratch).context(parent)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
