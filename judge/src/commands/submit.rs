//! `make submit`: names the file to paste, once it is known to suit the judge.

use crate::compile::request::{check_size, Built, Job};
use crate::compile::source::{extensions, Source};
use crate::compile::{builder::Builder, cargo, error::BuildError, newer_std, submission};
use crate::files::{read, save};
use crate::problems::{hosts::Language, Problem};
use crate::trial::{last_check::last_check, runner::Runner};
use crate::{places::Places, settings::Settings, target, terminal::say, terminal::shell_word};
use anyhow::{anyhow, bail, Context, Result};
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
    let yours = target::yours(problem.name);
    let source =
        find_source(bin, &settings.tools.places).map_err(|why| with_reminder(why, &yours))?;
    let is_yours_itself = fs::canonicalize(&source.file).ok() == fs::canonicalize(&yours).ok();
    if source.language == Language::Rust && !is_yours_itself {
        _ = fs::remove_file(&yours);
    }

    let builder = Builder { problem, tools: &settings.tools, checked_for: None };
    let attempt = builder.of_source(source.clone()).map_err(BuildError::shown)?;
    let runner = Runner::new(problem, vec![attempt], settings.time_limit().unwrap_or(None));
    let built = &runner.attempts[0].built;
    if let Some(why) = &built.remarks.why_not_submittable {
        bail!("{why}");
    }
    if built.remarks.paste.is_none() {
        check_size(&source, read(&source.file)?.len())?;
    }
    remark(Job::new(&source, problem.host, &settings.tools), built)?;
    warn_if_wrong(&source, &runner, settings)?;

    // Last of all, so that it is this make's file even if another has finished meanwhile.
    let mut file = Path::new(bin);
    if let Some(paste) = &built.remarks.paste {
        save(&yours, paste)?;
        file = &yours;
    }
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

/// After a mistyped name `yours.rs` stays, as it may be the very file that was meant.
fn with_reminder(why: anyhow::Error, yours: &Path) -> anyhow::Error {
    if !yours.exists() {
        return why;
    }
    anyhow!("{why:#}; {} still holds an earlier attempt", yours.display())
}

/// Whatever the last check finds, or if it cannot be done, the source is still handed over.
fn warn_if_wrong(source: &Source, runner: &Runner, settings: &Settings) -> Result<()> {
    match last_check(runner) {
        Ok(None) => Ok(()),
        Ok(Some(finding)) => say(&finding.warning(source, runner.problem, settings).join("\n")),
        Err(why) => say(&format!("note: the last check was not finished: {why:#}")),
    }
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
