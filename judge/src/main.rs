//! The program behind the make targets: `judge <target>`, with make's variables in the environment.

use anyhow::{bail, Result};
use judge::commands::{bench, run, stress, submit, test};
use judge::settings::{Settings, Variables};
use judge::{run::warden, scratch};
use std::io::{stdout, IsTerminal};
use std::{env, ffi::OsString, process::ExitCode};

/// Exits with 1 when a program fails, and with 2 when the judging itself cannot be done.
fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let settings = Settings::new(Variables(&|name| env::var_os(name)), stdout().is_terminal());
    match dispatch(&arguments, &settings) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(why) => {
            eprintln!("error: {why:#}");
            ExitCode::from(2)
        }
    }
}

/// Returns whether the program on trial passed, if there is one.
fn dispatch(arguments: &[OsString], settings: &Settings) -> Result<bool> {
    let command = arguments.first().and_then(|command| command.to_str());
    if command != Some(warden::COMMAND) {
        scratch::sweep();
    }
    match command {
        Some("run") => return run::run(settings),
        Some("test") => return test::run(settings),
        Some("stress") => return stress::run(settings),
        Some("submit") => submit::run(settings)?,
        Some("bench") => bench::run(settings)?,

        // These serve a script, and the judge itself.
        Some("feed") => run::feed(&arguments[1..], settings)?,
        Some(warden::COMMAND) => warden::main(&arguments[1..])?,
        _ => bail!("use the make targets; make help lists them"),
    }
    Ok(true)
}
