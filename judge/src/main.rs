//! The program behind the make targets: `judge <target>`, with make's variables in the environment.

use anyhow::{bail, Result};
use judge::commands::{bench, clean, code_of, exit_code, run, stress, submit, test, watch};
use judge::compile::request::Builder;
use judge::{folder, options::Options, run::warden};
use std::{env, ffi::OsString, process::ExitCode};

fn main() -> ExitCode {
    exit_code(dispatch(&Vec::from_iter(env::args_os().skip(1))))
}

fn dispatch(arguments: &[OsString]) -> Result<ExitCode> {
    let command = arguments.first().and_then(|command| command.to_str());
    if command == Some(warden::COMMAND) {
        return warden::main(&arguments[1..]).map(|()| ExitCode::SUCCESS);
    }

    let options = &Options::from_make()?;
    folder::sweep();
    let has_passed = match command {
        Some("run") => return run::run(options),
        Some("test") => test::run(options, &[Builder::Cargo]),
        Some("check") => test::run(options, &[Builder::Cargo, Builder::Compiler]),
        Some("stress") => stress::run(options),
        Some("submit") => submit::run(options),
        Some("bench") => bench::run(options),
        Some("clean") => clean::run(options),
        Some("watch") => watch::run(options),
        _ => bail!("use the make targets; make help lists them"),
    };
    has_passed.map(code_of)
}
