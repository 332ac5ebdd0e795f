//! Keeps a crate's file to paste, and its binary, up to date under `target/submit/`.

use super::{built::Built, error::BuildError, read_files::ReadFiles, request::Request};
use crate::files::{read, save, save_executable};
use crate::{options::Choice, target};
use anyhow::{Context, Result};
use std::{fs, path::Path};

/// Only what can be submitted is left in the folder. The program that is returned is the kept
/// build, which no other make will replace while it runs.
pub fn build(request: Request) -> Result<Built, BuildError> {
    let problem = &request.problem.name;
    let progress = format!("   Compiling {}", target::submission(problem).display());
    let built = super::build(Request { progress: Some(&progress), ..request });
    match &built {
        Ok(built) if built.remarks.why_not_submittable.is_none() => publish(problem, built)?,
        _ => withdraw(problem),
    }
    built
}

pub fn withdraw(problem: &str) {
    _ = fs::remove_file(target::submission(problem));
    _ = fs::remove_file(target::submission_binary(problem));
}

/// It may lie ready in an open tab.
pub fn remove_if_stale(Choice { entry, options, .. }: &Choice) {
    let file = target::submission(&entry.name);
    let is_on_trial = options.bin.as_ref().is_some_and(|bin| Path::new(bin).ends_with(&file));
    let is_stale = || !ReadFiles::load(&target::read_for_submission(&entry.name)).are_unchanged();
    if !is_on_trial && file.exists() && is_stale() && fs::remove_file(&file).is_ok() {
        eprintln!("    Removing {}, which is out of date", file.display());
    }
}

/// A file that is up to date keeps its date.
fn publish(problem: &str, built: &Built) -> Result<()> {
    let paste = built.remarks.paste.as_ref().context("Rust makes a file to paste")?;
    built.read.save(&target::read_for_submission(problem))?;
    let paste_file = target::submission(problem);
    if !read(&paste_file).is_ok_and(|old| old == paste.as_bytes()) {
        save(&paste_file, paste)?;
    }

    let binary = read(built.program.executable())?;
    let binary_file = target::submission_binary(problem);
    if !read(&binary_file).is_ok_and(|old| old == binary) {
        save_executable(&binary_file, &binary)?;
    }
    Ok(())
}
