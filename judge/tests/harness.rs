//! The judge as its user meets it: each test runs the binary in a folder of its own.

mod cases;
mod languages;
mod rust;
mod stress;
mod verdicts;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

const DCOV: &str = "dcov-quarantine";
const MADOKA: &str = "madoka-seating";
const INPUT: &str = "3\n1 0 0\n1 5\n1 5\n0\n";

/// Stands for the repository, with the one case `small` for one problem.
struct Checkout {
    folder: TempDir,
    problem: &'static str,
}

/// The exit code, and standard output followed by standard error.
#[derive(Debug)]
struct Report(i32, String);

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn cargo_binary(arguments: &[&str]) -> String {
    env::set_current_dir(root()).unwrap(); // CARGO_TARGET_DIR may be relative.
    judge::builds::cargo_build(arguments).unwrap().to_str().unwrap().into()
}

impl Checkout {
    fn new() -> Self {
        Self::with_case(DCOV, INPUT, "1 1 0 \r\n")
    }

    fn with_case(problem: &'static str, input: &str, answer: &str) -> Self {
        let checkout = Checkout { folder: TempDir::with_prefix("my solutions").unwrap(), problem };
        checkout.write(&format!("testdata/{problem}/small.in"), input);
        checkout.write(&format!("testdata/{problem}/small.out"), answer);
        checkout
    }

    fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(file)
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
        self
    }

    /// A child writes the file: if we held it open, another test's fork could make it unrunnable.
    fn executable(&self, file: impl AsRef<[u8]>, text: &str) -> &Self {
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$1" >"$0"; chmod +x "$0""#]);
        assert!(write
            .arg(self.path(OsStr::from_bytes(file.as_ref())))
            .arg(text)
            .status()
            .unwrap()
            .success());
        self
    }

    fn script(&self, body: &str) -> &Self {
        self.executable("my attempt", &format!("#!/usr/bin/env bash\n{body}\n"))
    }

    /// Adds the problem's crate, with no dependencies.
    fn with_crate(&self, source: &str) -> &Self {
        let problem = self.problem;
        self.write("Cargo.toml", format!("workspace.members = [{problem:?}]"));
        self.write(
            &format!("{problem}/Cargo.toml"),
            format!("package = {{ name = {problem:?}, version = '0.1.0' }}"),
        );
        self.write(&format!("{problem}/src/main.rs"), source)
    }

    fn command(&self, target: &str, variables: &[(&str, &str)]) -> Command {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
        for name in ["IN", "TL", "SEED", "CASES", "CASE", "CARGO_TARGET_DIR"] {
            judge.env_remove(name);
        }
        judge.arg(target).current_dir(&self.folder).env("P", self.problem).env("BIN", "my attempt");
        judge.envs(variables.iter().copied());
        judge
    }

    fn make(&self, target: &str, variables: &[(&str, &str)]) -> Report {
        Report::of(&mut self.command(target, variables))
    }

    /// Judges `bin` on the case `small`, with time to spare.
    fn test(&self, bin: &str) -> Report {
        self.make("test", &[("BIN", bin), ("CASE", "small"), ("TL", "20")])
    }
}

impl Report {
    fn of(command: &mut Command) -> Self {
        let run = command.output().unwrap();
        let text = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into();
        Report(run.status.code().unwrap(), text)
    }

    #[track_caller]
    fn is(&self, code: i32, parts: &[&str]) -> &Self {
        let Report(actual, text) = self;
        let mut rest = text.as_str();
        for part in parts {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in\n{text}")).1;
        }
        assert_eq!(*actual, code, "{text}");
        self
    }

    #[track_caller]
    fn passes(&self) {
        self.is(0, &["AC ", "1 passed, 0 failed, 0 skipped"]);
    }
}
