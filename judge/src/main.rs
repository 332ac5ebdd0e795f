//! The program behind the make targets: `judge <target>`, with make's variables in the environment.

use anyhow::{bail, Result};
use judge::commands::{bench, run, stress, submit, test::Tally};
use judge::problems::{dcov_quarantine, emigration, madoka_seating, Problem};
use judge::{settings, warden};
use std::{env, ffi::OsString, process::ExitCode};

/// Exits with 1 when a program fails, and with 2 when the judging itself cannot be done.
fn main() -> ExitCode {
    match dispatch(&env::args_os().skip(1).collect::<Vec<_>>()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(why) => {
            eprintln!("error: {why:#}");
            ExitCode::from(2)
        }
    }
}

fn dispatch(arguments: &[OsString]) -> Result<bool> {
    let command = arguments.first().and_then(|command| command.to_str()).unwrap_or_default();
    if command == warden::COMMAND {
        return warden::main(&arguments[1..]).map(|()| true);
    }
    let mut tally = Tally::default();
    for problem in settings::problems() {
        let went_well = match problem.as_str() {
            emigration::Input::NAME => on::<emigration::Input>(command, &mut tally)?,
            madoka_seating::Input::NAME => on::<madoka_seating::Input>(command, &mut tally)?,
            dcov_quarantine::Input::NAME => on::<dcov_quarantine::Input>(command, &mut tally)?,
            _ => bail!("unknown problem {problem:?}"),
        };
        if !went_well {
            return Ok(false);
        }
    }
    Ok(command != "test" || tally.sum_up()?)
}

/// Returns whether to go on to the next problem.
fn on<P: Problem>(command: &str, tally: &mut Tally) -> Result<bool> {
    match command {
        "run" => return run::run::<P>(),
        "stress" => return stress::run::<P>(),
        "test" => tally.judge::<P>()?,
        "submit" => submit::run::<P>()?,
        "bench" => bench::run::<P>()?,
        _ => bail!("use the make targets; make help lists them"),
    }
    Ok(true)
}
