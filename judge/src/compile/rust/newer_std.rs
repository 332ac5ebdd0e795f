//! Warns of what a file to paste takes from a standard library newer than its judge's.

use super::ROOT;
use crate::compile::{error::BuildError, request::Request};
use crate::{folder::Folder, run::program::Program, terminal::excerpt};
use anyhow::anyhow;
use itertools::Itertools;
use paste::{only_lints, Complaint, Paste};
use std::path::PathBuf;

const CLIPPY: &str = "clippy-driver";

/// clippy knows when each item became stable.
const LINT: &str = "clippy::incompatible_msrv";

/// Where it is, if it is installed.
pub fn clippy(request: &Request) -> Option<PathBuf> {
    request.tools.lookup.command(CLIPPY.as_ref())
}

/// `flags` are the compiler's. Without clippy, the error is a note on the judge's version.
pub fn warnings(request: &Request, paste: &Paste, flags: &[String]) -> Result<Vec<String>, String> {
    let seen = request.host().rust_as_known();
    match needs(request, paste, flags) {
        Ok(needs) => Ok(needs.iter().map(|needs| format!("{needs}, and {seen}")).collect()),
        Err(_) => Err(format!("{seen}; clippy did not run, so that is not checked")),
    }
}

fn needs(request: &Request, paste: &Paste, flags: &[String]) -> Result<Vec<String>, BuildError> {
    let scratch = Folder::scratch()?;
    scratch.write("clippy.toml", format!("msrv = {:?}", request.host().rust_version))?;
    scratch.write(ROOT, paste.text())?;
    let clippy = Program::new(CLIPPY).args(flags).args(only_lints([LINT]));
    let clippy = clippy.args(["--error-format=json", "--emit=metadata", ROOT]);
    let run = request
        .run(&clippy.variable("CLIPPY_CONF_DIR", scratch.path()).in_folder(scratch.path()))?;
    if !run.succeeded() {
        return Err(anyhow!("clippy has failed").into());
    }

    let complaints = Complaint::all_in(&String::from_utf8_lossy(&run.stderr), ROOT);
    let too_new = complaints.iter().filter(|complaint| complaint.has_code(&[LINT]));
    Ok(too_new.filter_map(|complaint| what_it_needs(complaint, paste)).unique().collect())
}

/// The message ends with the version in which the item became stable.
fn what_it_needs(complaint: &Complaint, paste: &Paste) -> Option<String> {
    let (lines, paste) = (&paste.lines, paste.text());
    let span = complaint.spans.first()?;
    let item = paste.get(span.clone())?.split('(').next()?;
    let (file, line) = lines.location(paste[..span.start].matches('\n').count() + 1);
    let of_file = if file == lines.name() { String::new() } else { format!(" of {file}") };
    let version = complaint.quoted().last()?;
    Some(format!("`{}` on line {line}{of_file} needs Rust {version}", excerpt(item, 40)))
}
