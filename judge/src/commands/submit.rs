//! `make submit`: names the file to paste, once it is known to suit the judge.

use crate::compile::job::{check_size, Built, Job};
use crate::compile::source::{extensions, Source};
use crate::compile::{cargo, error::BuildError, languages, newer_std, submission};
use crate::files::{read, save};
use crate::problems::{hosts::Language, Problem};
use crate::{places::Places, settings::Settings, target, terminal::say, terminal::shell_word};
use anyhow::{bail, Context, Result};
use std::{ffi::OsStr, fs, path::Path};

pub fn run(settings: &Settings) -> Result<()> {
    for problem in &settings.problems()? {
        match &settings.bin {
            Some(bin) => submit_yours(bin, problem, settings)?,
            None => submit_crate(problem, settings)?,
        }
    }
    Ok(())
}

fn submit_crate(problem: &Problem, settings: &Settings) -> Result<()> {
    let built = submission::build(problem, &settings.tools).map_err(BuildError::shown)?;
    let source = Source::of_crate(problem);
    remark(Job::new(&source, problem.host, &settings.tools), &built)?;
    for file in cargo::attempts_beside(problem).iter().map(shell_word) {
        say(&format!("note: {file} is not in the file to paste; for that, add BIN={file}"))?;
    }
    say_paste(&target::submission(problem.name), problem, source.language_name(built.standard))
}

/// The only writer of `yours.rs`. It leaves no earlier attempt there to be pasted by mistake.
fn submit_yours(bin: &OsStr, problem: &Problem, settings: &Settings) -> Result<()> {
    let source = find_source(bin, &settings.tools.places)?;
    let yours = target::yours(problem.name);
    let is_yours_itself = fs::canonicalize(&source.file).ok() == fs::canonicalize(&yours).ok();
    if source.language == Language::Rust && !is_yours_itself {
        _ = fs::remove_file(&yours);
    }

    let job = Job::new(&source, problem.host, &settings.tools);
    let built = languages::build(job).map_err(BuildError::shown)?;
    if let Some(why) = &built.remarks.why_not_submittable {
        bail!("{why}");
    }
    let file = match &built.remarks.paste {
        Some(paste) => {
            save(&yours, paste)?;
            &yours
        }
        None => {
            check_size(&source, read(&source.file)?.len())?;
            Path::new(bin)
        }
    };
    remark(job, &built)?;
    say_paste(file, problem, source.language_name(built.standard))
}

fn find_source(bin: &OsStr, places: &Places) -> Result<Source> {
    let shown = bin.to_string_lossy();
    let Some(file) = places.file_or_command(bin) else {
        bail!("BIN={shown}: no such file; {}", places.looked());
    };
    Source::of(&file).with_context(|| {
        format!("BIN={shown}: a judge takes a source; name one ending in {}", extensions())
    })
}

/// Prints the notes on a build, and the warnings about the judge's older Rust.
fn remark(job: Job, built: &Built) -> Result<()> {
    for note in &built.remarks.notes {
        say(&format!("note: {note}"))?;
    }
    if let Some(paste) = &built.remarks.paste {
        for warning in newer_std::warnings(Job { standard: built.standard, ..job }, paste)? {
            say(&warning)?;
        }
    }
    Ok(())
}

fn say_paste(file: &Path, problem: &Problem, language: &str) -> Result<()> {
    let file = file.to_string_lossy();
    say(&format!("Paste {file:38} into {} {}, as {language}", problem.host.name, problem.number))
}
