//! Runs both builds of a solution, and insists that they behave alike.

use crate::harness::{cargo_binary, root, Outcome, JUDGE};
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
    let [cargo, submission] = both(problem).map(|build| Outcome::of(&mut command(&build)));
    assert_eq!(cargo, submission, "the cargo build and the submission differ");
    submission
}

fn saved(input: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    file
}

/// Builds them too, so that a bare `cargo test` never meets a stale one.
fn both(problem: &str) -> [PathBuf; 2] {
    static BUILT: Mutex<BTreeMap<String, [PathBuf; 2]>> = Mutex::new(BTreeMap::new());
    let build = || {
        let mut submit = Command::new(JUDGE);
        submit.arg("submit").current_dir(root()).env("P", problem).env_remove("BIN");
        Outcome::of(&mut submit).is(0, &[]);
        let cargo = cargo_binary(&format!("--release --package {problem} --bin {problem}"));
        [cargo.into(), root().join(format!("target/submit/{problem}/main"))]
    };
    BUILT.lock().unwrap().entry(problem.into()).or_insert_with(build).clone()
}
