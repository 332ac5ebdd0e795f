//! The headers that a judge has beside the standard ones, such as the AC Library's. A build that is
//! alone gets the user's copy of those, and nothing else from beside it.

use super::{compiler::Compiler, preprocessed::Preprocessed};
use crate::compile::request::{Purpose, Request};
use crate::compile::{error::BuildError, source::Standard};
use crate::files::read_text;
use std::{env, fs, os::unix::fs::symlink, path::Path};

const FOLDER: &str = "judges-headers";

/// Returns the flags that make a compiler in `folder` find them, if the source wants them.
pub fn provide_in(
    folder: &Path,
    request: &Request,
    standard: Standard,
) -> Result<Vec<&'static str>, BuildError> {
    let Some(name) = request.host().own_headers else { return Ok(Vec::new()) };
    if !read_text(&request.source.file)?.contains(&format!("{name}/")) {
        return Ok(Vec::new());
    }

    // With the user's flags, the compiler knows where their copy is.
    let trial = &Request { purpose: Purpose::Trial, ..request.clone() };
    let compiler = Compiler::chosen(trial, standard)?;
    let preprocessed = Preprocessed::of(
        trial,
        &compiler.command(&[]),
        compiler.is_gcc(),
        &request.absolute_source()?,
    );
    let Some(copy) = preprocessed.as_ref().and_then(|source| source.folder_named(name)) else {
        return Ok(Vec::new());
    };
    fs::create_dir(folder.join(FOLDER))?;
    symlink(env::current_dir()?.join(copy), folder.join(FOLDER).join(name))?;
    Ok(vec!["-isystem", FOLDER])
}
