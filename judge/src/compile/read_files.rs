//! The user's files that a file to paste is made of, and what they held.

use crate::files::{read, save};
use anyhow::Result;
use itertools::Itertools;
use std::{ffi::OsStr, os::unix::ffi::OsStrExt, path::Path};

/// Each path and then its digest, with a zero byte between any two.
#[derive(Default)]
pub struct Origins(Vec<u8>);

impl Origins {
    pub fn of<'a>(files: impl IntoIterator<Item = &'a Path>) -> Self {
        let fields = |file: &Path| {
            let digest = read(file).map_or(0, |bytes| text::digest(&bytes));
            [file.as_os_str().as_bytes().to_vec(), digest.to_string().into()]
        };
        Origins(files.into_iter().flat_map(fields).collect_vec().join(&0))
    }

    pub fn save(&self, record: &Path) -> Result<()> {
        save(record, &self.0)
    }

    /// Whether the files still hold what they did when this record was saved.
    pub fn are_unchanged(record: &Path) -> bool {
        let Ok(old) = read(record) else { return false };
        let files = old.split(|&byte| byte == 0).step_by(2);
        Origins::of(files.map(|file| Path::new(OsStr::from_bytes(file)))).0 == old
    }
}
