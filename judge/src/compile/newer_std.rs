//! Warns of what a file to paste takes from a standard library newer than its judge's.

use super::{complaint::Complaint, job::Built, rust::flags};
use crate::problems::hosts::{Host, Language};
use crate::run::{limits::Limits, program::Place, program::Program};
use crate::{scratch::Scratch, terminal::excerpt};
use anyhow::Result;
use itertools::Itertools;
use std::{fs, path::Path};

const LINT: &str = "clippy::incompatible_msrv";

/// clippy knows when each item became stable. Without it, only the judge's version can be told.
pub fn warnings(paste: &Path, built: &Built, host: &Host) -> Result<Vec<String>> {
    let (folder, text) = (Scratch::new()?, fs::read_to_string(paste)?);
    fs::write(folder.file("clippy.toml"), format!("msrv = {:?}", host.rust_version))?;
    let flags = flags(built.newer.is_some(), host.we_define_online_judge(Language::Rust));
    let command = format!(
        "clippy-driver {flags} --cap-lints allow --force-warn {LINT} --emit metadata --out-dir"
    );
    let mut clippy = Program::new(command.split_whitespace(), Place::Root);
    clippy.command.extend([folder.path().into(), paste.into()]);
    clippy.variables.push(("CLIPPY_CONF_DIR", folder.path().into()));

    let seen = format!("{} was last seen on Rust {}", host.name, host.rust_version);
    let Some(run) =
        clippy.run("/dev/null".as_ref(), Limits::NONE).ok().filter(|run| run.succeeded())
    else {
        return Ok(vec![format!("note: {seen}; with clippy installed, we would check for that")]);
    };
    let warning = |found: &Complaint| {
        let (place, since) = (found.places.first()?, found.message.rsplit('`').nth(1)?);
        let item = excerpt(text.get(place.clone())?.split('(').next()?, 40);
        let line = text[..place.start].matches('\n').count() + 1;
        Some(format!("warning: `{item}` on line {line} needs Rust {since}, and {seen}"))
    };
    let found = Complaint::all_in(&run.stderr);
    Ok(found.iter().filter(|found| found.has_code(&[LINT])).filter_map(warning).unique().collect())
}
