//! Keeps a crate's file to paste, and its binary, up to date under `target/submit/`.

use super::error::BuildError;
use super::request::{Built, Job};
use super::{source::Source, tries};
use crate::files::{read, save, save_executable};
use crate::{problems::Problem, settings::Tools, target};
use anyhow::{Context, Result};
use std::fs;

/// Only what compiles is left in the folder. The program that is returned is the kept build, which
/// no other make will replace while it runs.
pub fn build(problem: &Problem, tools: &Tools) -> Result<Built, BuildError> {
    let source = Source::of_crate(problem);
    let progress = format!("   Compiling {}", target::submission(problem.name).display());
    let job = Job { progress: Some(&progress), ..Job::new(&source, problem.host, tools) };
    let built = tries::build(job);
    match &built {
        Ok(built) => publish(problem, built)?,
        Err(_) => {
            _ = fs::remove_file(target::submission(problem.name));
            _ = fs::remove_file(target::submission_binary(problem.name));
        }
    }
    built
}

/// A file that is up to date keeps its date.
fn publish(problem: &Problem, built: &Built) -> Result<()> {
    let paste = built.remarks.paste.as_ref().context("Rust makes a file to paste")?;
    let paste_file = target::submission(problem.name);
    if !read(&paste_file).is_ok_and(|old| old == paste.as_bytes()) {
        save(&paste_file, paste)?;
    }

    let binary = read(built.program.executable())?;
    let binary_file = target::submission_binary(problem.name);
    if !read(&binary_file).is_ok_and(|old| old == binary) {
        save_executable(&binary_file, &binary)?;
    }
    Ok(())
}
