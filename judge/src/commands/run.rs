//! `make run BIN=`: feeds one input to the user's program, with no limits and no verdict.

use crate::cases::{choosing, loading::Fed};
use crate::compile::error::BuildError;
use crate::run::{ending::Ending, limits::Limits, program::Output};
use crate::trial::checked::InputSize;
use crate::trial::{attempt::Attempt, diagnosis::diagnose};
use crate::{
    files::read, problems::Problem, scratch::Scratch, settings::Settings, terminal::print,
};
use anyhow::{bail, Context, Result};
use std::fs;
use std::io::{stdin, IsTerminal, Read};

/// Returns whether the program ended well.
pub fn run(settings: &Settings) -> Result<bool> {
    let problem = &settings.problems()?[0];
    let bin = settings.bin.as_ref().context("name your program with BIN=")?;

    // Standard input is read after the build, so that nobody types it for a source with errors.
    let named = named_input(problem, settings)?;
    let size = InputSize::of_len(named.as_ref().map_or(0, |bytes| bytes.len() as u64));
    let attempt = Attempt::of_user(bin, problem, &settings.tools, settings.debug.then_some(size));
    let attempt = attempt.map_err(BuildError::shown)?;
    for note in attempt.notes() {
        eprintln!("note: {note}");
    }

    let fed = Fed::of(problem, &named.map_or_else(read_stdin, Ok)?);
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

/// For `make run` without BIN=, whose script feeds it to the crate.
pub fn print_input(settings: &Settings) -> Result<()> {
    print(&named_input(&settings.problems()?[0], settings)?.context("name a case with CASE=")?)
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
