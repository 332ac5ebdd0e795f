//! `make run BIN=`: feeds one input to the user's program, with no limits and no verdict.

use crate::{cases::loading::Fed, compile::attempt, scratch::Scratch};
use crate::{run::limits::Limits, settings::Settings, trial::diagnosis::diagnosis};
use anyhow::{Context, Result};
use std::io::{stdin, stdout, IsTerminal, Read, Write};
use std::{fs, process::Stdio};

pub fn run(settings: &Settings) -> Result<bool> {
    let problem = &settings.problems()?[0];
    let settings = &mut settings.clone();
    settings.time_limit = None;
    let settings = &*settings;
    let attempt = attempt::of_user(problem, settings)?.context("name your program with BIN=")?;
    attempt.notes.iter().for_each(|note| eprintln!("note: {note}"));
    let saved = settings
        .input
        .as_ref()
        .map_or_else(read_stdin, |name| settings.tools.places.read_input(name))?;
    let Fed { bytes: fed, broken_rule } = Fed::of(problem, &saved);
    if let Some(rule) = broken_rule {
        eprintln!("warning: the input breaks the statement: {rule}");
    }
    let folder = Scratch::new()?;
    let input = folder.file("in");
    fs::write(&input, fed)?;

    let mut run = attempt.program_for(&input)?.run_with(&input, Limits::NONE, Stdio::inherit)?;
    stdout().write_all(&run.stdout)?; // What it wrote to output.txt.
    let crate::run::ending::Ending::Exited(status) = run.ending else {
        anyhow::bail!("the program was stopped")
    };
    if !status.success() {
        diagnosis(&attempt, &input, &mut run).iter().flatten().for_each(|line| eprintln!("{line}"));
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
