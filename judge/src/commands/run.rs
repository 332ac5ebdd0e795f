//! `make run BIN=`: feeds one input to the user's program, with no limits and no verdict.

use crate::run::{ending::Ending, limits::Limits, program::Output};
use crate::trial::{diagnosis::diagnose, runner::builder};
use crate::{cases::loading::Fed, compile::attempt::InputSize, compile::error::BuildError};
use crate::{scratch::Scratch, settings::Settings, terminal::print};
use anyhow::{bail, Context, Result};
use std::fs;
use std::io::{stdin, IsTerminal, Read};

/// Returns whether the program ended well.
pub fn run(settings: &Settings) -> Result<bool> {
    let problem = &settings.problems()?[0];
    let bin = settings.bin.as_ref().context("name your program with BIN=")?;
    let file = settings.input.as_ref().map(|name| settings.tools.places.file(name.as_ref()));
    let size = file.as_deref().map_or(InputSize::Small, InputSize::of);
    let attempt = builder(problem, settings, size).of_user(bin).map_err(BuildError::shown)?;
    for note in attempt.notes() {
        eprintln!("note: {note}");
    }

    let saved = match &settings.input {
        Some(file) => settings.tools.places.read_input(file)?,
        None => read_stdin()?,
    };
    let fed = Fed::of(problem, &saved);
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

fn read_stdin() -> Result<Vec<u8>> {
    if stdin().is_terminal() {
        eprintln!("Waiting for input: type or paste it, then press Enter and Ctrl-D.");
    }
    let mut input = Vec::new();
    stdin().read_to_end(&mut input).context("input")?;
    Ok(input)
}
