//! Runs both builds of a solution, and insists that they behave alike.

use crate::runner::cases::root;
use crate::runner::problem::NAME;
use crate::runner::process;
use crate::runner::settings::HANG_GUARD;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, sync::OnceLock};
use tempfile::NamedTempFile;

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn answer(numbers: &str) -> Outcome {
    Outcome { code: Some(0), stdout: format!("{numbers}\n"), stderr: String::new() }
}

pub fn warned(numbers: &str, warning: &str) -> Outcome {
    Outcome { stderr: format!("warning: {warning}\n"), ..answer(numbers) }
}

pub fn refusal(error: &str) -> Outcome {
    Outcome { code: Some(2), stdout: String::new(), stderr: format!("error: {error}\n") }
}

/// What both builds do with this input.
pub fn feed(input: impl AsRef<[u8]>) -> Outcome {
    let file = saved(input);
    on_both(|build| {
        let mut command = Command::new(build);
        command.stdin(file.reopen().unwrap());
        command
    })
}

/// What both builds do as `$0` in a bash script, where `$1` is a file that holds `input`.
pub fn script(script: &str, input: impl AsRef<[u8]>) -> Outcome {
    let file = saved(input);
    on_both(|build| {
        let mut command = Command::new("bash");
        command.args(["-c", script]).args([build, file.path()]).current_dir(root());
        command
    })
}

pub fn on_both(command: impl Fn(&Path) -> Command) -> Outcome {
    let outcomes = builds().iter().map(|build| {
        let run = process::run(&mut command(build), 3 * HANG_GUARD).unwrap();
        let [stdout, stderr] =
            [run.stdout, run.stderr].map(|text| String::from_utf8(text).unwrap());
        Outcome { code: run.status.expect("it hangs").code(), stdout, stderr }
    });
    let (cargo, submission) = outcomes.collect_tuple().unwrap();
    assert_eq!(cargo, submission, "the cargo build and the submission differ");
    submission
}

fn saved(input: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    file
}

/// Makes the submission too, so that a bare `cargo test` never meets a stale one.
fn builds() -> &'static [PathBuf; 2] {
    static BUILDS: OnceLock<[PathBuf; 2]> = OnceLock::new();
    BUILDS.get_or_init(|| {
        let submission = format!("target/submit/{NAME}/main");
        let mut make = Command::new("make");
        make.arg(&submission).env_remove("MAKEFLAGS").current_dir(root());
        assert!(make.status().unwrap().success());
        [env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))).into(), root().join(submission)]
    })
}
