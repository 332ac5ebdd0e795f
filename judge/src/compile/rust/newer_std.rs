//! Warns of what a file to paste takes from a standard library newer than its judge's.

use super::ROOT;
use crate::compile::built::kept_or_compiled;
use crate::compile::{error::BuildError, remarks::Remarks, request::Request};
use crate::{run::program::Program, terminal::excerpt};
use anyhow::anyhow;
use itertools::Itertools;
use paste::{Complaint, LineMap};
use std::{ffi::OsString, fs, path::Path};

const CLIPPY: &str = "clippy-driver";

/// clippy knows when each item became stable.
const LINT: &str = "clippy::incompatible_msrv";

/// A file to paste, as it is compiled.
pub struct Compiled<'a> {
    pub text: &'a str,
    pub lines: &'a LineMap,
    pub flags: &'a [OsString],
}

/// The lines to show. Without clippy, only the judge's version can be told.
pub fn warnings(request: Request, file: &Compiled) -> Vec<String> {
    let seen = request.host().rust_as_known();
    match kept_needs(request, file) {
        Ok(needs) => needs.iter().map(|needs| format!("warning: {needs}, and {seen}")).collect(),
        Err(_) => vec![format!("note: {seen}; clippy did not run, so that is not checked")],
    }
}

/// clippy takes as long as a build, so what it has found is kept like one.
fn kept_needs(request: Request, file: &Compiled) -> Result<Vec<String>, BuildError> {
    let key = request.key_of_compiler(&Program::new(CLIPPY).arg("--version"))?;
    let key = key
        .with_large(file.text)
        .with(file.lines.to_json().dump())
        .with(file.flags)
        .with(request.host().name);
    let (_, remarks) =
        kept_or_compiled(Request { progress: None, ..request }, Some(key), |folder| {
            Ok(Remarks { notes: needs(request, file, folder)?, ..Remarks::default() })
        })?;
    Ok(remarks.notes)
}

fn needs(request: Request, file: &Compiled, folder: &Path) -> Result<Vec<String>, BuildError> {
    fs::write(folder.join("clippy.toml"), format!("msrv = {:?}", request.host().rust_version))?;
    fs::write(folder.join(ROOT), file.text)?;
    let clippy = Program::new(CLIPPY)
        .args(file.flags)
        .args([
            "--error-format=json",
            "--cap-lints=allow",
            "--force-warn",
            LINT,
            "--emit=metadata",
            ROOT,
        ])
        .variable("CLIPPY_CONF_DIR", folder);
    let run = request.run(&clippy.in_folder(folder))?;
    if !run.succeeded() {
        return Err(anyhow!("clippy has failed").into());
    }

    let complaints = Complaint::all_in(&String::from_utf8_lossy(&run.stderr), ROOT);
    let too_new = complaints.iter().filter(|complaint| complaint.has_code(&[LINT]));
    Ok(too_new
        .filter_map(|complaint| what_it_needs(complaint, file.text, file.lines))
        .unique()
        .collect())
}

/// The message ends with the version in which the item became stable.
fn what_it_needs(complaint: &Complaint, paste: &str, lines: &LineMap) -> Option<String> {
    let span = complaint.spans.first()?;
    let item = paste.get(span.clone())?.split('(').next()?;
    let (file, line) = lines.location(paste[..span.start].matches('\n').count() + 1);
    let of_file = if file == lines.name() { String::new() } else { format!(" of {file}") };
    let version = complaint.quoted().last()?;
    Some(format!("`{}` on line {line}{of_file} needs Rust {version}", excerpt(item, 40)))
}
