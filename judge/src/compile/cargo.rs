//! Builds and tests a crate on the real proconio and itertools.

use super::job::{place, Checks, Mode};
use crate::problems::Problem;
use crate::run::{limits::Limits, process::Run, program::Place, program::Program};
use anyhow::{ensure, Context, Result};
use std::path::Path;

pub fn build(problem: &Problem, mode: Mode) -> Result<Program> {
    let profile = if mode.checks == Checks::None { "release" } else { "checked" };
    let build = format!("build --profile {profile} --message-format=json-render-diagnostics");
    let run = cargo(problem, &build, mode.patience)?;
    ensure!(run.succeeded(), "{}", String::from_utf8_lossy(&run.stderr).trim());
    Ok(Program::new([binary(&run.stdout)?], place(problem)))
}

/// Asks cargo's messages where it put the binary, as that depends on the user's configuration.
pub fn binary(messages: &[u8]) -> Result<String> {
    let binary = |line| jzon::parse(line).ok()?["executable"].take_string();
    String::from_utf8_lossy(messages).lines().find_map(binary).context("cargo built no binary")
}

pub fn test(problem: &Problem) -> Result<Run> {
    cargo(problem, "test", Limits::NONE)
}

fn cargo(problem: &Problem, arguments: &str, limits: Limits) -> Result<Run> {
    // An attempt in `src/bin/` must disturb nothing.
    let has_others = Path::new(problem.name).join("src/bin").exists();
    let only = if has_others { format!("--bin {}", problem.name) } else { String::new() };
    let command = format!("cargo {arguments} --quiet --package {} {only}", problem.name);
    Program::new(command.split_whitespace(), Place::Root).run("/dev/null".as_ref(), limits)
}
