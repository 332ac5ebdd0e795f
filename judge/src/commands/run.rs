//! `make run`: feeds one input to a program, with no limits and no verdict.

use crate::building::attempt::Attempt;
use crate::building::checked::InputSize;
use crate::cases::choosing;
use crate::cases::loading::{text_of, Fed};
use crate::compile::error::BuildError;
use crate::judging::diagnosis::diagnose;
use crate::run::{ending::Ending, limits::Limits, program::Output};
use crate::{
    files::read, problems::Problem, scratch::Scratch, settings::Settings, terminal::print,
};
use anyhow::{bail, ensure, Context, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{stdin, IsTerminal, Read};
use std::{os::unix::process::CommandExt, path::Path, process::Command};

/// Runs what BIN names, and returns whether it ended well.
pub fn run(settings: &Settings) -> Result<bool> {
    let problem = &one_problem(settings)?;
    let bin = settings.bin.as_ref().context("name your program with BIN=")?;

    // Standard input is read after the build, so that nobody types it for a source with errors.
    let named = named_input(problem, settings)?;
    let size = InputSize::of_len(named.as_ref().map_or(0, |bytes| bytes.len() as u64));
    let attempt = Attempt::of_user(bin, problem, &settings.tools, settings.debug.then_some(size));
    let attempt = attempt.map_err(BuildError::shown)?;
    for note in attempt.notes() {
        eprintln!("note: {note}");
    }

    let fed = Fed::of(problem, name_of_input(settings), &named.map_or_else(read_stdin, Ok)?)?;
    if let Some(rule) = fed.broken_rule {
        eprintln!("warning: the input breaks the statement: {rule}");
    }
    let folder = Scratch::new()?;
    let input = folder.file("in");
    fs::write(&input, fed.bytes)?;

    let program = attempt.program_for(&input)?;
    let run = attempt.place.run(&program, &input, Limits::NONE, Output::Shown)?;
    print(&run.stdout)?; // What it wrote to output.txt.
    let Ending::Exited(status) = run.ending else { bail!("the program was stopped") };
    if !status.success() {
        if let Some(diagnosis) = diagnose(&attempt, &input, &run) {
            eprintln!("{}", diagnosis.lines().join("\n"));
        }
        eprintln!("error: the program ended with {status}");
    }
    Ok(status.success())
}

/// Without BIN=: becomes the `command` that runs the crate, with the named input to read. That keeps
/// its layout, so that the crate's messages name the user's own lines.
pub fn feed(command: &[OsString], settings: &Settings) -> Result<()> {
    let saved = named_input(&one_problem(settings)?, settings)?.context("name an input")?;
    let folder = Scratch::new()?;
    fs::write(folder.file("in"), text_of(name_of_input(settings), &saved)?)?;
    let input = File::open(folder.file("in"))?;
    drop(folder);

    let (executable, arguments) = command.split_first().context("name a command")?;
    Err(Command::new(executable).args(arguments).stdin(input).exec().into())
}

fn one_problem(settings: &Settings) -> Result<Problem> {
    let mut problems = settings.problems()?;
    ensure!(problems.len() == 1, "name one problem with P=");
    Ok(problems.remove(0))
}

fn name_of_input(settings: &Settings) -> &Path {
    settings.case_to_run().or(settings.input.as_deref()).unwrap_or("the input".as_ref())
}

/// The input that CASE or IN names, if either does.
fn named_input(problem: &Problem, settings: &Settings) -> Result<Option<Vec<u8>>> {
    if let Some(name) = settings.case_to_run() {
        let case = choosing::one(problem, name)?;
        Ok(Some(read(&case.input.fed())?))
    } else if let Some(file) = &settings.input {
        Ok(Some(settings.tools.places.read_input(file)?))
    } else {
        Ok(None)
    }
}

fn read_stdin() -> Result<Vec<u8>> {
    if stdin().is_terminal() {
        eprintln!("Waiting for input: type or paste it, then press Enter and Ctrl-D.");
    }
    let mut input = Vec::new();
    stdin().read_to_end(&mut input).context("input")?;
    Ok(input)
}
