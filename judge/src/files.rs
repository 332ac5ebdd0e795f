//! Reads and writes whole files, with their path in any error.

use crate::text::plain;
use anyhow::{Context, Result};
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

/// Takes UTF-8 or UTF-16, as `plain` does.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&plain(&read(path)?)).into())
}

/// Writes all or nothing, so that neither an interrupt nor another make meets half a file.
pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref(), 0o666).with_context(|| path.display().to_string())
}

/// Like `save`, with the run bit.
pub fn save_executable(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, 0o777).with_context(|| path.display().to_string())
}

fn replace(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut file =
        tempfile::Builder::new().permissions(Permissions::from_mode(mode)).tempfile_in(folder)?;
    file.write_all(bytes)?;
    file.into_temp_path().persist(path)?;
    Ok(())
}
