//! The files that a build has read, and what they held.

use crate::files::{read, save};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

/// Each path and then its digest, with a zero byte between any two.
#[derive(Default)]
pub struct ReadFiles(Vec<u8>);

impl ReadFiles {
    pub fn of(files: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let fields = |file: &Path| {
            let digest = read(file).map_or(0, |bytes| text::digest(&bytes));
            [file.as_os_str().as_bytes().to_vec(), digest.to_string().into()]
        };
        ReadFiles(files.into_iter().flat_map(|file| fields(file.as_ref())).collect_vec().join(&0))
    }

    /// Without such a record, it has no files.
    pub fn load(record: &Path) -> Self {
        ReadFiles(read(record).unwrap_or_default())
    }

    pub fn save(&self, record: &Path) -> Result<()> {
        save(record, &self.0)
    }

    pub fn paths(&self) -> impl Iterator<Item = PathBuf> + '_ {
        let paths = self.0.split(|&byte| byte == 0).step_by(2).filter(|path| !path.is_empty());
        paths.map(|path| OsStr::from_bytes(path).into())
    }

    /// Whether there are any, and they still hold the same.
    pub fn are_unchanged(&self) -> bool {
        !self.0.is_empty() && ReadFiles::of(self.paths()).0 == self.0
    }
}
