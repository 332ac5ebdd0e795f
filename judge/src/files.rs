//! Reads and writes whole files, with their path in any error.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{process, thread, time::SystemTime};
use text::saved::decoded;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

/// For a file that may be endless.
pub fn read_up_to(len: usize, file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(len as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Takes UTF-8 or UTF-16. Of another encoding, the ASCII is left.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read(path)?;
    Ok(decoded(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into()))
}

/// Writes all or nothing, so that neither an interrupt nor another make meets half a file.
pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref()).with_context(|| path.display().to_string())
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    // Beside it, as no rename leads to another file system.
    let draft =
        path.with_file_name(format!(".draft-{}-{:?}", process::id(), thread::current().id()));
    fs::create_dir_all(path.with_file_name(""))?;
    let result = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    if result.is_err() {
        _ = fs::remove_file(draft);
    }
    Ok(result?)
}

/// Nothing, if it cannot be read.
pub fn listed(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// That of a missing file is before all others.
pub fn date(file: impl AsRef<Path>) -> SystemTime {
    fs::metadata(file).and_then(|status| status.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}

/// The one path of a file, by whatever links it is reached.
pub fn real(path: impl AsRef<Path>) -> Option<PathBuf> {
    fs::canonicalize(path).ok()
}
