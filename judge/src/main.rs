//! The program behind the make targets: `judge <target>`, with make's variables in the environment.

use anyhow::{bail, ensure, Result};
use judge::commands::test::Builds;
use judge::commands::{bench, clean, code_of, exit_code, run, stress, submit, test};
use judge::{options::Options, run::warden, scratch};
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
    scratch::sweep();
    let has_passed = match command {
        Some("run") => return run::run(options),
        Some("test") => test::run(options, Builds::Cargo),
        Some("check") => test::run(options, Builds::Both),
        Some("stress") => stress::run(options),
        Some("submit") => submit::run(options),
        Some("bench") => bench::run(options),
        Some("clean") => clean::run(options),
        Some("watch") => check_watch(options),
        _ => bail!("use the make targets; make help lists them"),
    };
    has_passed.map(code_of)
}

/// `make-watch` does the rest, and will start this program for each save.
fn check_watch(options: &Options) -> Result<bool> {
    options.time_limit()?;
    ensure!(
        options.bin.is_none(),
        "make watch takes no BIN=; it judges an a.cpp or a.py that is saved beside a.rs"
    );
    Ok(true)
}
