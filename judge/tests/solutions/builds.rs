//! Runs both builds of a solution, and insists that they behave alike.

use judge::builds;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{mpsc, Mutex};
use std::{env, fs, thread, time::Duration};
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

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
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
    let [cargo, submission] = both(problem).map(|build| {
        let (mut command, (ended, end)) = (command(&build), mpsc::channel());
        thread::spawn(move || ended.send(command.output().unwrap()));
        let run = end.recv_timeout(Duration::from_secs(60)).expect("it hangs");
        let [stdout, stderr] =
            [run.stdout, run.stderr].map(|text| String::from_utf8(text).unwrap());
        Outcome { code: run.status.code(), stdout, stderr }
    });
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
        env::set_current_dir(root()).unwrap();
        [builds::cargo(problem).unwrap(), builds::submission(problem).unwrap()]
    };
    BUILT.lock().unwrap().entry(problem.into()).or_insert_with(build).clone()
}
