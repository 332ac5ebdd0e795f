//! `make run BIN=`: feeds one input to the user's program, with no limits and no verdict.

use crate::cases::as_fed;
use crate::files::scratch;
use crate::problems::Problem;
use crate::settings::{expand_home, variable};
use crate::{process::Limits, program};
use anyhow::{Context, Result};
use std::io::{stdin, stdout, IsTerminal, Read, Write};
use std::{fs, process::Stdio};

pub fn run<P: Problem>() -> Result<bool> {
    let program = program::yours::<P>()?.context("name your program with BIN=")?;
    let folder = scratch()?;
    let input = folder.path().join("in");
    fs::write(&input, as_fed::<P>(&read_input()?).0)?;

    let run = program.run_with(&input, Limits::NONE, Stdio::inherit)?;
    stdout().write_all(&run.stdout)?; // What it wrote to output.txt.
    let status = run.status.context("the program was stopped")?;
    if !status.success() {
        eprintln!("error: the program ended with {status}");
    }
    Ok(status.success())
}

fn read_input() -> Result<Vec<u8>> {
    if let Some(file) = variable("IN") {
        let unreadable = || format!("IN={} is not a readable file", file.to_string_lossy());
        return fs::read(expand_home(file.clone().into())).ok().with_context(unreadable);
    }
    if stdin().is_terminal() {
        eprintln!("Waiting for input: type or paste it, then press Enter and Ctrl-D.");
    }
    let mut input = Vec::new();
    stdin().read_to_end(&mut input).context("input")?;
    Ok(input)
}
