//! `make run BIN=`: feeds one input to the user's program, with no limits and no verdict.

use crate::{build::attempt, cases::loading::as_fed, files::Scratch};
use crate::{run::limits::Limits, settings::Settings};
use anyhow::{Context, Result};
use std::io::{stdin, stdout, IsTerminal, Read, Write};
use std::{fs, process::Stdio};

pub fn run(settings: &Settings) -> Result<bool> {
    let problem = &settings.problems()?[0];
    let attempt = attempt::of_user(problem, &Settings { time_limit: None, ..settings.clone() })?
        .context("name your program with BIN=")?;
    let folder = Scratch::new()?;
    let input = folder.0.join("in");
    fs::write(&input, as_fed(problem, &settings.read_input().unwrap_or_else(read_stdin)?).0)?;

    let run = attempt.program.run_with(&input, Limits::NONE, Stdio::inherit)?;
    stdout().write_all(&run.stdout)?; // What it wrote to output.txt.
    let status = run.status.context("the program was stopped")?;
    if !status.success() {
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
