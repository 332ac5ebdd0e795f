//! The program behind the make targets: `judge <target>`, with make's variables in the environment.

use anyhow::{bail, Result};
use judge::commands::test::Builds;
use judge::commands::{bench, clean, exit_code, run, stress, submit, test};
use judge::{run::warden, scratch, settings::Settings};
use std::{env, ffi::OsString, process::ExitCode};

fn main() -> ExitCode {
    exit_code(dispatch(&Vec::from_iter(env::args_os().skip(1))))
}

/// Returns whether the program on trial passed, if there is one.
fn dispatch(arguments: &[OsString]) -> Result<bool> {
    let command = arguments.first().and_then(|command| command.to_str());
    if command == Some(warden::COMMAND) {
        return warden::main(&arguments[1..]).map(|()| true);
    }

    let settings = &Settings::from_make()?;
    scratch::sweep();
    match command {
        Some("run") => run::run(settings),
        Some("test") => test::run(settings, Builds::Cargo),
        Some("check") => test::run(settings, Builds::Both),
        Some("stress") => stress::run(settings),
        Some("submit") => submit::run(settings),
        Some("bench") => bench::run(settings),
        Some("clean") => clean::run(settings),
        _ => bail!("use the make targets; make help lists them"),
    }
}
