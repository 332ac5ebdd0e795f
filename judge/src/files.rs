//! Reads text as people save it, and writes under `target/`.

use anyhow::{Context, Result};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::{io::Write, path::Path};
use tempfile::{NamedTempFile, TempDir};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

/// Text as UTF-8, without the marks that editors add and that no judge sends.
pub fn plain(bytes: &[u8]) -> Vec<u8> {
    let converted = from_utf16(bytes);
    let text = converted.as_ref().map_or(bytes, String::as_bytes);
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    text.strip_suffix(b"\x1a").unwrap_or(text).to_vec()
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&plain(&read(path)?)).into())
}

/// What Windows PowerShell's `>` writes. Half of a damaged file might pass for a whole input, so
/// such a file is left alone.
fn from_utf16(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let units = bytes.chunks(2).map(|pair| pair.try_into().ok().map(unit));
    String::from_utf16(&units.collect::<Option<Vec<u16>>>()?).ok()
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let tokens = text.split_whitespace().map(|token| token.trim_matches(['\u{feff}', '\x1a']));
    tokens.filter(|token| !token.is_empty())
}

/// Writes all or nothing, so that an interrupt leaves no half file.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().context("a file is inside a folder")?;
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().set_permissions(Permissions::from_mode(0o644))?;
    file.persist(path)?;
    Ok(())
}

/// A new empty folder, by its absolute path. `make clean` removes any that an interrupt leaves.
pub fn scratch() -> Result<TempDir> {
    let parent = "target/scratch";
    fs::create_dir_all(parent).and_then(|()| TempDir::new_in(parent)).context(parent)
}
