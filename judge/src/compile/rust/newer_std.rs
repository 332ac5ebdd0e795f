//! Warns of what a file to paste takes from a standard library newer than its judge's.

use crate::compile::built::kept_or_compiled;
use crate::compile::{complaint::Complaint, error::BuildError, remarks::Remarks, request::Request};
use crate::compile::{rust::language_flags, source::Standard};
use crate::{run::program::Program, terminal::excerpt};
use anyhow::anyhow;
use itertools::Itertools;
use std::{fs, path::Path};

const CLIPPY: &str = "clippy-driver";

/// clippy knows when each item became stable.
const LINT: &str = "clippy::incompatible_msrv";

/// The lines to show. Without clippy, only the judge's version can be told.
pub fn warnings(request: Request, standard: Standard, paste: &str) -> Vec<String> {
    let host = request.host();
    let seen = format!("{} was last seen on Rust {}", host.name, host.rust_version);
    match kept_needs(request, standard, paste) {
        Ok(needs) => needs.iter().map(|needs| format!("warning: {needs}, and {seen}")).collect(),
        Err(_) => vec![format!("note: {seen}; clippy did not run, so that is not checked")],
    }
}

/// clippy takes as long as a build, so what it has found is kept like one.
fn kept_needs(
    request: Request,
    standard: Standard,
    paste: &str,
) -> Result<Vec<String>, BuildError> {
    let key = request.key_of_compiler(&Program::new(CLIPPY).arg("--version"))?;
    let key = request.key_with_source(key, standard, paste.as_bytes());
    let (_, remarks) = kept_or_compiled(request, Some(key), |folder| {
        Ok(Remarks { notes: needs(request, standard, paste, folder)?, ..Remarks::default() })
    })?;
    Ok(remarks.notes)
}

fn needs(
    request: Request,
    standard: Standard,
    paste: &str,
    folder: &Path,
) -> Result<Vec<String>, BuildError> {
    fs::write(folder.join("clippy.toml"), format!("msrv = {:?}", request.host().rust_version))?;
    fs::write(folder.join("main.rs"), paste)?;
    let clippy = Program::new(CLIPPY)
        .args(language_flags(request, standard))
        .args(["--cap-lints=allow", "--force-warn", LINT, "--emit=metadata", "--out-dir"])
        .arg(folder)
        .arg(folder.join("main.rs"))
        .variable("CLIPPY_CONF_DIR", folder);
    let run = request.run(&clippy)?;
    if !run.succeeded() {
        return Err(anyhow!("clippy has failed").into());
    }

    let complaints = Complaint::all_in(&run.stderr);
    let too_new = complaints.iter().filter(|complaint| complaint.has_code(&[LINT]));
    Ok(too_new.filter_map(|complaint| what_it_needs(complaint, paste)).unique().collect())
}

/// The message ends with the version in which the item became stable.
fn what_it_needs(complaint: &Complaint, paste: &str) -> Option<String> {
    let place = complaint.places.first()?;
    let item = paste.get(place.clone())?.split('(').next()?;
    let line = paste[..place.start].matches('\n').count() + 1;
    let version = complaint.quoted().last()?;
    Some(format!("`{}` on line {line} needs Rust {version}", excerpt(item, 40)))
}
