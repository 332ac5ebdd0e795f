//! Keeps a crate's file to paste, and its binary, up to date under `target/submit/`.

use super::{built::Built, error::BuildError, origins::Origins, request::Request};
use crate::files::{read, save, save_executable};
use crate::target;
use anyhow::{Context, Result};
use std::fs;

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

/// It may lie ready in an open tab. Returns whether it has gone.
pub fn remove_if_stale(problem: &str) -> bool {
    let file = target::submission(problem);
    file.exists()
        && !Origins::are_unchanged(&target::origins(problem))
        && fs::remove_file(file).is_ok()
}

/// A file that is up to date keeps its date.
fn publish(problem: &str, built: &Built) -> Result<()> {
    let paste = built.remarks.paste.as_ref().context("Rust makes a file to paste")?;
    built.origins.save(&target::origins(problem))?;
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
