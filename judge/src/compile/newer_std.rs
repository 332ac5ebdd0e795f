//! Warns of what a file to paste takes from a standard library newer than its judge's.

use super::{complaint::Complaint, request::Job, rust::language_flags};
use crate::{run::program::Program, scratch::Scratch, terminal::excerpt};
use anyhow::Result;
use itertools::Itertools;
use std::fs;

/// clippy knows when each item became stable.
const LINT: &str = "clippy::incompatible_msrv";

/// The lines to show. Without clippy, only the judge's version can be told.
pub fn warnings(job: Job, paste: &str) -> Result<Vec<String>> {
    let folder = Scratch::new()?;
    fs::write(folder.file("clippy.toml"), format!("msrv = {:?}", job.host.rust_version))?;
    fs::write(folder.file("main.rs"), paste)?;
    let clippy = Program::new("clippy-driver")
        .args(language_flags(job))
        .args(["--cap-lints=allow", "--force-warn", LINT, "--emit=metadata", "--out-dir"])
        .arg(folder.path())
        .arg(folder.file("main.rs"))
        .variable("CLIPPY_CONF_DIR", folder.path());

    let seen = format!("{} was last seen on Rust {}", job.host.name, job.host.rust_version);
    let complaints = match job.run(&clippy) {
        Ok(run) if run.succeeded() => Complaint::all_in(&run.stderr),
        _ => return Ok(vec![format!("note: {seen}; clippy did not run, so that is not checked")]),
    };
    let too_new = complaints.iter().filter(|complaint| complaint.has_code(&[LINT]));
    let needs = too_new.filter_map(|complaint| what_it_needs(complaint, paste)).unique();
    Ok(needs.map(|needs| format!("warning: {needs}, and {seen}")).collect())
}

/// The message ends with the version in which the item became stable.
fn what_it_needs(complaint: &Complaint, paste: &str) -> Option<String> {
    let place = complaint.places.first()?;
    let item = paste.get(place.clone())?.split('(').next()?;
    let line = paste[..place.start].matches('\n').count() + 1;
    let version = complaint.quoted().last()?;
    Some(format!("`{}` on line {line} needs Rust {version}", excerpt(item, 40)))
}
