//! The program behind the make targets: `judge <target>`, with make's variables in the environment.

use anyhow::{bail, Result};
use judge::commands::{bench, run, stress, submit, test};
use judge::settings::{Settings, Variables};
use judge::{
    files::read, problems, run::warden, scratch, terminal::print, terminal::say, text::plain,
};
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
    match (command, arguments.get(1)) {
        (Some("run"), _) => return run::run(settings),
        (Some("test"), _) => return test::run(settings),
        (Some("stress"), _) => return stress::run(settings),
        (Some("submit"), _) => submit::run(settings)?,
        (Some("bench"), _) => bench::run(settings)?,

        // These serve the scripts, and the judge itself.
        (Some("decode"), Some(file)) => print(&plain(&read(file.as_ref())?))?,
        (Some("input"), _) => run::print_input(settings)?,
        (Some("problems"), _) => {
            for problem in problems::all() {
                say(problem.name)?;
            }
        }
        (Some(warden::COMMAND), _) => warden::main(&arguments[1..])?,
        _ => bail!("use the make targets; make help lists them"),
    }
    Ok(true)
}
