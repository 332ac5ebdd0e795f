//! Runs the judge and other programs, and checks how they end.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, sync::mpsc, thread, time::Duration};
use tempfile::TempDir;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
pub const EMIGRATION: &str = "emigration";
pub const DCOV: &str = "dcov-quarantine";
pub const MADOKA: &str = "madoka-seating";
pub const OURS: [&str; 3] = [EMIGRATION, MADOKA, DCOV];
pub const INPUT: &str = "3\n1 0 0\n1 5\n1 5\n0\n";
pub const SCRIPT: &str = "my attempt";

/// The Makefile's variables, and cargo's, which must not leak into a test.
const INHERITED: [&str; 14] = [
    "CARGO_TARGET_DIR",
    "CASE",
    "CASES",
    "CC",
    "CLIPBOARD",
    "CXX",
    "DEBUG",
    "GOALS",
    "IN",
    "PORT",
    "RUST_BACKTRACE",
    "SEED",
    "STARTED_IN",
    "TL",
];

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

/// With the toolchain's own folder first, as rustup would add 10 ms to each of thousands of runs.
pub fn search_path() -> String {
    let toolchain = Path::new(env!("CARGO")).with_file_name("");
    format!("{}:{}", toolchain.display(), env::var("PATH").unwrap())
}

/// Builds a binary of the real repository, and returns its path.
pub fn cargo_binary(arguments: &[&str]) -> String {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--message-format=json-render-diagnostics"]).args(arguments);
    let outcome = Outcome::of(cargo.current_dir(root()));
    let mut messages = outcome.succeeds().stdout.lines().flat_map(jzon::parse);
    messages.find_map(|mut message| message["executable"].take_string()).unwrap()
}

/// Our solution to a problem, as cargo builds it.
pub fn solution(problem: &str) -> String {
    cargo_binary(&["--release", "--package", problem, "--bin", problem])
}

/// A problem's everyday version.
pub fn everyday(problem: &str) -> String {
    fs::read_to_string(root().join(format!("judge/examples/{problem}.rs"))).unwrap()
}

/// A file of `judge/tests/sources`.
pub fn test_source(file: &str) -> String {
    fs::read_to_string(root().join("judge/tests/sources").join(file)).unwrap()
}

/// Waits up to 20 seconds for the condition, and returns whether it came true.
pub fn soon(mut condition: impl FnMut() -> bool) -> bool {
    for _ in 0..2000 {
        if condition() {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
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
        let checkout = Checkout::without_cases(problem);
        checkout.write(&format!("testdata/{problem}/small.in"), input);
        checkout.write(&format!("testdata/{problem}/small.out"), answer);
        checkout
    }

    pub fn with_stored_cases(problem: &'static str) -> Self {
        let checkout = Checkout::without_cases(problem);
        std::os::unix::fs::symlink(root().join("testdata"), checkout.path("testdata")).unwrap();
        checkout
    }

    /// Our workspace, with crates that do nothing.
    pub fn without_cases(problem: &'static str) -> Self {
        let checkout = Checkout { folder: TempDir::with_prefix("my solutions").unwrap(), problem };
        let members = format!("members = {OURS:?}");
        let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
        let after_members = &manifest[manifest.find("\nexclude").unwrap()..];
        checkout.write("Cargo.toml", format!("[workspace]\n{members}{after_members}"));
        checkout.copy("Cargo.lock");
        for name in OURS {
            checkout.copy(&format!("{name}/Cargo.toml"));
            checkout.write(&format!("{name}/src/main.rs"), "fn main() {}");
        }
        checkout
    }

    /// For a test that needs the real proconio or itertools, which are built once for all.
    pub fn with_built_crates(&self) -> &Self {
        let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join("crates");
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--release", "-p", "proconio", "-p", "itertools", "--target-dir"]);
        Outcome::of(cargo.arg(&shared).current_dir(root())).succeeds();
        Outcome::of(Command::new("cp").arg("-Rp").args([shared, self.path("target")])).succeeds();
        self
    }

    /// Takes a file from the real repository.
    fn copy(&self, file: &str) {
        self.write(file, fs::read(root().join(file)).unwrap());
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
        self
    }

    /// Replaces a file, and gives it its old date back.
    pub fn write_under_same_date(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let date = fs::metadata(self.path(file)).unwrap().modified().unwrap();
        self.write(file, bytes);
        fs::File::open(self.path(file)).unwrap().set_modified(date).unwrap();
        self
    }

    /// A child writes the file: if we held it open, another test's fork could make it unrunnable.
    pub fn executable(&self, file: impl AsRef<[u8]>, text: &str) -> &Self {
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$1" >"$0"; chmod +x "$0""#]);
        write.arg(self.path(OsStr::from_bytes(file.as_ref()))).arg(text);
        Outcome::of(&mut write).succeeds();
        self
    }

    /// The bash script that is judged unless a test names another program.
    pub fn script(&self, body: &str) -> &Self {
        self.executable(SCRIPT, &format!("#!/usr/bin/env bash\n{body}\n"))
    }

    /// The variable that makes this folder's executables hide the machine's own.
    pub fn first_in_path(&self) -> String {
        format!("PATH={}:{}", self.folder.path().display(), search_path())
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Replaces the problem's solution. Its dependencies go, as they would take long to build.
    pub fn with_crate(&self, source: &str) -> &Self {
        let file = format!("{}/Cargo.toml", self.problem);
        let manifest = self.read(&file).replace("itertools.workspace = true", "");
        self.write(&file, manifest.replace("proconio.workspace = true", ""));
        self.write(&format!("{}/src/main.rs", self.problem), source)
    }

    /// Our workspace, with the contest `cf`. `manifest` follows the first lines of its own.
    pub fn with_contest(manifest: &str) -> Self {
        let checkout = Checkout::without_cases("cf");
        checkout.write(
            "Cargo.toml",
            checkout.read("Cargo.toml").replace("members = [", "members = ['contests/*', "),
        );
        checkout
            .add_crate("contests/cf", manifest)
            .write("contests/cf/src/bin/a.rs", "fn main() {}");
        checkout
    }

    /// It is named after its folder, and is in Rust 2021 unless `manifest` opens with another edition.
    pub fn add_crate(&self, folder: &str, manifest: &str) -> &Self {
        let name = folder.rsplit('/').next().unwrap();
        let edition = if manifest.starts_with("edition") { "" } else { "edition = '2021'\n" };
        self.write(
            &format!("{folder}/Cargo.toml"),
            format!("[package]\nname = '{name}'\nversion = '0.1.0'\n{edition}{manifest}"),
        )
    }

    /// For the problem's own source.
    pub fn make_for(&self, problem: &str, target: &str) -> Outcome {
        self.make(target, &[&format!("P={problem}"), "BIN="])
    }

    /// The judge's command, after the words of `wrapper`. Each of `variables`, such as `TL=2`, is
    /// handed over as if it stood on make's command line.
    pub fn wrapped(&self, wrapper: &[&str], target: &str, variables: &[&str]) -> Command {
        let words = [wrapper, &[JUDGE, target]].concat();
        let mut judge = Command::new(words[0]);
        judge.args(&words[1..]).current_dir(&self.folder).stdin(Stdio::null());
        for name in INHERITED {
            judge.env_remove(name);
        }
        judge.env("PATH", search_path());
        judge.env("P", self.problem).env("BIN", SCRIPT).env("TYPED", "CXX CC DEBUG IN CASE");
        judge.envs(variables.iter().map(|variable| variable.split_once('=').unwrap()));
        judge
    }

    pub fn make(&self, target: &str, variables: &[&str]) -> Outcome {
        Outcome::of(&mut self.wrapped(&[], target, variables))
    }

    pub fn submit(&self, bin: &str) -> Outcome {
        self.make("submit", &[&format!("BIN={bin}")])
    }

    /// Judges `bin` on the case `small`, with time to spare.
    pub fn test(&self, bin: &str) -> Outcome {
        self.test_with(bin, &[])
    }

    pub fn test_with(&self, bin: &str, more: &[&str]) -> Outcome {
        let bin = format!("BIN={bin}");
        self.make("test", &[&[&bin, "CASE=small", "TL=20"], more].concat())
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (ended, end) = mpsc::channel();
        thread::spawn(move || ended.send(child.wait_with_output().unwrap()));
        let run = end.recv_timeout(Duration::from_secs(600)).expect("it hangs");
        Outcome {
            code: run.status.code(),
            stdout: String::from_utf8_lossy(&run.stdout).into(),
            stderr: String::from_utf8_lossy(&run.stderr).into(),
        }
    }

    /// Standard output, and then standard error.
    fn text(&self) -> String {
        self.stdout.clone() + &self.stderr
    }

    #[track_caller]
    fn exits_with(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "{}", self.text());
        self
    }

    #[track_caller]
    pub fn succeeds(&self) -> &Self {
        self.exits_with(0)
    }

    /// The one case was accepted.
    #[track_caller]
    pub fn passes(&self) -> &Self {
        self.succeeds().shows(&["AC ", "1 passed, 0 failed, 0 skipped"])
    }

    /// The program on trial has failed.
    #[track_caller]
    pub fn fails(&self) -> &Self {
        self.exits_with(1)
    }

    /// The judging itself could not be done.
    #[track_caller]
    pub fn is_refused(&self) -> &Self {
        self.exits_with(2)
    }

    /// The parts must come in this order.
    #[track_caller]
    pub fn shows(&self, parts: &[&str]) -> &Self {
        let text = self.text();
        let mut rest = text.as_str();
        for part in parts {
            let Some((_, after)) = rest.split_once(part) else { panic!("no {part:?} in\n{text}") };
            rest = after;
        }
        self
    }

    #[track_caller]
    pub fn shows_times(&self, part: &str, times: usize) -> &Self {
        assert_eq!(self.text().matches(part).count(), times, "{part:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&self, part: &str) -> &Self {
        self.shows_times(part, 0)
    }
}
