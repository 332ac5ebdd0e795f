//! Reads and writes whole files, with their path in any error.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::{path::Path, process, thread};
use text::saved::decoded;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

/// Takes UTF-8 or UTF-16. Of another encoding, the ASCII is left.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read(path)?;
    Ok(decoded(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into()))
}

/// Writes all or nothing, so that neither an interrupt nor another make meets half a file.
pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref(), 0o666).with_context(|| path.display().to_string())
}

/// Like `save`, with the run bit.
pub fn save_executable(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, 0o777).with_context(|| path.display().to_string())
}

fn replace(path: &Path, bytes: &[u8], mode: u32) -> Result<()> {
    // Beside it, as no rename leads to another file system.
    let draft =
        path.with_file_name(format!(".draft-{}-{:?}", process::id(), thread::current().id()));
    fs::create_dir_all(path.with_file_name(""))?;
    let mut file =
        File::options().write(true).create(true).truncate(true).mode(mode).open(&draft)?;
    let result = file.write_all(bytes).and_then(|()| {
        drop(file);
        fs::rename(&draft, path)
    });
    if result.is_err() {
        _ = fs::remove_file(draft);
    }
    Ok(result?)
}
