//! The result of a request.

use super::kept;
use super::read_files::ReadFiles;
use super::{error::BuildError, key::Key, remarks::Remarks};
use crate::{folder::Folder, run::program::Program};
use std::path::Path;

/// The name of the executable in a build's folder.
pub const BINARY: &str = "main";

#[derive(Default)]
pub struct Built {
    pub program: Program,
    /// For a Rust submission: the same file, built with checks.
    pub with_checks: Option<Program>,
    pub remarks: Remarks,
    /// The source's file name in the program's own reports, if it was compiled under another.
    pub compiled_as: Option<String>,
    /// The user's files that it is made of.
    pub read: ReadFiles,
    /// Holds what was compiled, for as long as the program is wanted.
    pub folder: Option<Folder>,
}

impl Built {
    /// A program that is not in a folder of ours.
    pub fn plain(program: Program) -> Self {
        Built { program, ..Built::default() }
    }

    /// Its program is `BINARY` there.
    pub fn in_folder(folder: Folder, remarks: Remarks) -> Self {
        let program = Program::new(folder.path().join(BINARY));
        Built { program, remarks, folder: Some(folder), ..Built::default() }
    }
}

/// What was kept under `key`, or else a new folder that `compile` has filled. Without a
/// key, nothing is kept.
pub fn kept_or_compiled(
    key: Option<Key>,
    compile: impl FnOnce(&Path) -> Result<Remarks, BuildError>,
) -> Result<Built, BuildError> {
    if let Some(folder) = key.as_ref().and_then(kept::find) {
        let remarks = Remarks::load_from(folder.path())?;
        return Ok(Built::in_folder(folder, remarks));
    }

    let scratch = Folder::scratch()?;
    let remarks = compile(scratch.path())?;
    let folder = match key {
        Some(key) if !remarks.is_beyond_key && remarks.save_in(scratch.path()).is_ok() => {
            kept::keep(&key, scratch)
        }
        _ => scratch,
    };
    Ok(Built::in_folder(folder, remarks))
}
