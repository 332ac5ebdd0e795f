//! Warns of what a file to paste takes from a standard library newer than its judge's.

use super::{job::Built, rust::flags};
use crate::problems::hosts::{Host, Language};
use crate::run::{limits::Limits, program::Place, program::Program};
use crate::{files::Scratch, terminal::excerpt};
use anyhow::Result;
use itertools::Itertools;
use std::{fs, path::Path};

/// clippy knows when each item became stable. Without it, only the judge's version can be told.
pub fn warnings(paste: &Path, built: &Built, host: &Host) -> Result<Vec<String>> {
    let (folder, text) = (Scratch::new()?, fs::read_to_string(paste)?);
    fs::write(folder.0.join("clippy.toml"), format!("msrv = {:?}", host.rust_version))?;
    let flags =
        flags(built.newer.is_some(), host.defines_online_judge(Language::Rust) != Some(false));
    let command = format!("clippy-driver {flags} --cap-lints allow --force-warn clippy::incompatible_msrv --emit metadata --out-dir");
    let mut clippy = Program::new(command.split_whitespace(), Place::Root);
    clippy.command.extend([folder.0.clone().into(), paste.into()]);
    clippy.variables.push(("CLIPPY_CONF_DIR", folder.0.clone().into()));

    let seen = format!("{} was last seen on Rust {}", host.name, host.rust_version);
    let Some(run) =
        clippy.run("/dev/null".as_ref(), Limits::NONE).ok().filter(|run| run.succeeded())
    else {
        return Ok(vec![format!("note: {seen}; with clippy installed, we would check for that")]);
    };
    let warning = |line| {
        let found = jzon::parse(line)
            .ok()
            .filter(|found| found["code"]["code"] == "clippy::incompatible_msrv")?;
        let (span, since) = (&found["spans"][0], found["message"].as_str()?.rsplit('`').nth(1)?);
        let item = text.get(span["byte_start"].as_usize()?..span["byte_end"].as_usize()?)?;
        let item = excerpt(item.split('(').next()?, 40);
        Some(format!(
            "warning: `{item}` on line {} needs Rust {since}, and {seen}",
            span["line_start"]
        ))
    };
    Ok(String::from_utf8_lossy(&run.stderr).lines().filter_map(warning).unique().collect())
}
