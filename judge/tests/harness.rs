//! Runs the judge and other programs, and checks how they end.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, sync::mpsc, thread, time::Duration};
use tempfile::TempDir;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
pub const EMIGRATION: &str = "emigration";
pub const DCOV: &str = "dcov-quarantine";
pub const MADOKA: &str = "madoka-seating";
pub const INPUT: &str = "3\n1 0 0\n1 5\n1 5\n0\n";

/// Stands for the repository, with the one case `small` for one problem.
pub struct Checkout {
    pub folder: TempDir,
    pub problem: &'static str,
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn cargo_binary(arguments: &str) -> String {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--message-format=json-render-diagnostics"]).args(arguments.split(' '));
    judge::compile::cargo::binary(
        Outcome::of(cargo.current_dir(root())).is(0, &[]).stdout.as_bytes(),
    )
    .unwrap()
}

impl Checkout {
    pub fn new() -> Self {
        Self::with_case(DCOV, INPUT, "1 1 0 \r\n")
    }

    pub fn emigration() -> Self {
        Self::with_case(EMIGRATION, "1 5 0 0 1 5 0 0", "1")
    }

    pub fn madoka() -> Self {
        Self::with_case(MADOKA, "2 1 1 1 3", "1 2")
    }

    pub fn with_case(problem: &'static str, input: &str, answer: &str) -> Self {
        let checkout = Checkout { folder: TempDir::with_prefix("my solutions").unwrap(), problem };
        checkout.write(&format!("testdata/{problem}/small.in"), input);
        checkout.write(&format!("testdata/{problem}/small.out"), answer);
        checkout
    }

    pub fn with_stored_cases(problem: &'static str) -> Self {
        let checkout = Checkout { folder: TempDir::new().unwrap(), problem };
        std::os::unix::fs::symlink(root().join("testdata"), checkout.path("testdata")).unwrap();
        checkout
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
        self
    }

    /// A child writes the file: if we held it open, another test's fork could make it unrunnable.
    pub fn executable(&self, file: impl AsRef<[u8]>, text: &str) -> &Self {
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$1" >"$0"; chmod +x "$0""#]);
        Outcome::of(write.arg(self.path(OsStr::from_bytes(file.as_ref()))).arg(text)).is(0, &[]);
        self
    }

    pub fn script(&self, body: &str) -> &Self {
        self.executable("my attempt", &format!("#!/usr/bin/env bash\n{body}\n"))
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Adds the problem's crate, with no dependencies.
    pub fn with_crate(&self, source: &str) -> &Self {
        let (problem, manifest) =
            (self.problem, fs::read_to_string(root().join("Cargo.toml")).unwrap());
        let profiles = &manifest[manifest.find("[profile").unwrap()..];
        self.write("Cargo.toml", format!("workspace.members = [{problem:?}]\n{profiles}"));
        self.write(
            &format!("{problem}/Cargo.toml"),
            format!("package = {{ name = {problem:?}, version = '0.1.0' }}"),
        );
        self.write(&format!("{problem}/src/main.rs"), source)
    }

    /// The judge's command, after the words of `wrapper`.
    pub fn wrapped(&self, wrapper: &[&str], target: &str, variables: &[(&str, &str)]) -> Command {
        let words = [wrapper, &[JUDGE, target]].concat();
        let mut judge = Command::new(words[0]);
        for name in ["IN", "TL", "SEED", "CASES", "CASE", "TYPED", "STARTED_IN", "CARGO_TARGET_DIR"]
        {
            judge.env_remove(name);
        }
        judge
            .args(&words[1..])
            .current_dir(&self.folder)
            .env("P", self.problem)
            .env("BIN", "my attempt");
        judge.envs(variables.iter().copied()).stdin(Stdio::null());
        judge
    }

    pub fn make(&self, target: &str, variables: &[(&str, &str)]) -> Outcome {
        Outcome::of(&mut self.wrapped(&[], target, variables))
    }

    pub fn submit(&self, bin: &str) -> Outcome {
        self.make("submit", &[("BIN", bin)])
    }

    /// Judges `bin` on the case `small`, with time to spare.
    pub fn test(&self, bin: &str) -> Outcome {
        self.make("test", &[("BIN", bin), ("CASE", "small"), ("TL", "20")])
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (ended, end) = mpsc::channel();
        thread::spawn(move || ended.send(child.wait_with_output().unwrap()));
        let run = end.recv_timeout(Duration::from_secs(600)).expect("it hangs");
        let [stdout, stderr] =
            [run.stdout, run.stderr].map(|text| String::from_utf8_lossy(&text).into());
        Outcome { code: run.status.code(), stdout, stderr }
    }

    /// The parts must come in this order, in standard output followed by standard error.
    #[track_caller]
    pub fn is(&self, code: i32, parts: &[&str]) -> &Self {
        let text = self.stdout.clone() + &self.stderr;
        let mut rest = text.as_str();
        for part in parts {
            let Some((_, after)) = rest.split_once(part) else { panic!("no {part:?} in\n{text}") };
            rest = after;
        }
        assert_eq!(self.code, Some(code), "{text}");
        self
    }

    #[track_caller]
    pub fn lacks(&self, part: &str) -> &Self {
        assert!(
            !self.stdout.contains(part) && !self.stderr.contains(part),
            "{part:?} in {self:#?}"
        );
        self
    }

    #[track_caller]
    pub fn passes(&self) -> &Self {
        self.is(0, &["AC ", "1 passed, 0 failed, 0 skipped"])
    }
}
