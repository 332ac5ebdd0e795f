//! Runs both builds of a solution, and insists that they behave alike.

use crate::harness::{root, solution, Outcome, JUDGE};
use judge::target::submission_binary;
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, fs, process::Command, sync::Mutex};
use tempfile::NamedTempFile;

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
pub fn feed(problem: &str, input: impl AsRef<[u8]>) -> Outcome {
    let file = saved(input);
    on_both(problem, |build| {
        let mut command = Command::new(build);
        command.stdin(file.reopen().unwrap());
        command
    })
}

/// What both builds do as `$0` in a bash script, where `$1` is a file that holds `input`.
pub fn script(problem: &str, script: &str, input: impl AsRef<[u8]>) -> Outcome {
    let file = saved(input);
    on_both(problem, |build| {
        let mut command = Command::new("bash");
        command.args(["-c", script]).args([build, file.path()]);
        command
    })
}

pub fn on_both(problem: &str, command: impl Fn(&Path) -> Command) -> Outcome {
    let builds = builds(problem);
    let cargo = Outcome::of(&mut command(&builds.cargo));
    let submission = Outcome::of(&mut command(&builds.submission));
    assert_eq!(cargo, submission, "the cargo build and the submission differ");
    submission
}

fn saved(input: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    file
}

#[derive(Clone)]
struct Builds {
    cargo: PathBuf,
    submission: PathBuf,
}

/// Builds them once, so that a bare `cargo test` never meets a stale one.
fn builds(problem: &str) -> Builds {
    static BUILT: Mutex<BTreeMap<String, Builds>> = Mutex::new(BTreeMap::new());
    BUILT.lock().unwrap().entry(problem.into()).or_insert_with(|| build(problem)).clone()
}

fn build(problem: &str) -> Builds {
    let mut submit = Command::new(JUDGE);
    submit.arg("submit").current_dir(root()).env("P", problem).env_remove("BIN");
    Outcome::of(&mut submit).succeeds();
    Builds { cargo: solution(problem).into(), submission: root().join(submission_binary(problem)) }
}
