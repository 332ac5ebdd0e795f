//! The runner's verdicts, settings, cases and shrinking, tried on small shell scripts.

use crate::problem::Input;
use crate::runner::cases::stored;
use crate::runner::problem::Problem;
use crate::runner::process::OUTPUT_LIMIT;
use crate::runner::settings::{Settings, HANG_GUARD};
use crate::runner::stress::search;
use crate::runner::verdict::judge;
use std::path::{Path, PathBuf};
use std::{fs, process::Command, time::Duration};
use tempfile::{tempdir, TempDir};

const SHORT: Duration = Duration::from_millis(300);

/// A child writes the file: if we held it open, another test's fork could make it unrunnable.
fn script(body: &str) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("my attempt");
    let write = r#"printf '#!/usr/bin/env bash\n%s\n' "$1" >"$0"; chmod +x "$0""#;
    assert!(Command::new("sh")
        .args(["-c", write])
        .arg(&path)
        .arg(body)
        .status()
        .unwrap()
        .success());
    (folder, path)
}

fn verdict(body: &str, limit: Duration) -> String {
    let (_folder, path) = script(body);
    let (verdict, run) = judge(&path, Path::new("/dev/null"), "1 20 \r\n", limit).unwrap();
    assert!(run.stdout.len() < 2 * OUTPUT_LIMIT);
    format!("{}: {verdict}", verdict.code())
}

fn settings(variables: &[(&str, &str)]) -> Result<Settings, String> {
    let variable = |name: &str| variables.iter().find(|set| set.0 == name).map(|set| set.1.into());
    Settings::read(Duration::from_secs(2), variable).map_err(|why| why.to_string())
}

#[test]
fn compares_tokens_and_exit_status() {
    for (body, expected) in [
        (r"printf ' 1\r\n20'", "AC: right answer"),
        ("echo 1 20; echo debugging >&2", "AC: right answer"),
        ("echo 1 2", "WA: token 2: expected 20, got 2"),
        ("echo 1 020", "WA: token 2: expected 20, got 020"),
        ("echo 1", "WA: token 2: expected 20, got the end"),
        ("echo 1 20 3", "WA: token 3: expected the end, got 3"),
        (r"printf '\033[2J'", r"WA: token 1: expected 1, got \u{1b}[2J"),
        ("echo 1 20; yes '' | head -c 40000000", "WA: more than 32 MB of output"),
        ("echo 1 20; echo oops >&2; exit 3", "RE: exit status: 3\n     | oops"),
        ("echo 1 20; kill -KILL $$", "RE: signal: 9 (SIGKILL)"),
    ] {
        assert_eq!(verdict(body, HANG_GUARD), expected, "{body}");
    }
}

#[test]
fn stops_hangs_and_floods() {
    for body in ["echo 1 20; trap '' TERM; sleep 100", "yes", "yes >&2"] {
        assert_eq!(verdict(body, SHORT), "TLE: stopped after 0.3 s", "{body}");
    }
}

#[test]
fn leaves_no_child_running() {
    // `set -m` gives the child a process group of its own.
    for body in
        ["sleep 100 & echo $!", "sleep 100 & echo $!; wait", "set -m; sleep 100 & echo $!; wait"]
    {
        let (_folder, path) = script(body);
        let run = |limit| judge(&path, Path::new("/dev/null"), "", limit).unwrap().1.stdout;
        let pid = [SHORT, HANG_GUARD].into_iter().map(run).find(|pid| !pid.is_empty()).unwrap();
        let pid = String::from_utf8(pid).unwrap();
        let is_gone = |_| {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
            matches!(state.stdout.into_iter().find(u8::is_ascii_alphabetic), None | Some(b'Z'))
        };
        assert!((0..200).any(is_gone), "{body}");
    }
}

#[test]
fn only_your_program_gets_the_judges_limit() {
    let limit = |variables| settings(variables).unwrap().time_limit;
    assert_eq!(limit(&[("BIN", ""), ("TL", "")]), HANG_GUARD);
    assert_eq!(limit(&[("BIN", "cat")]), Duration::from_secs(2));
    assert_eq!(limit(&[("BIN", "cat"), ("TL", "0.3")]), SHORT);
}

#[test]
fn explains_wrong_settings() {
    for (name, value, start) in [
        ("BIN", "python3 a.py", "BIN=python3 a.py: no such file"),
        ("BIN", "src", "BIN=src: no such file"),
        ("BIN", "Cargo.toml", "BIN=Cargo.toml is not executable"),
        ("TL", "2s", r#"TL is "2s", expected seconds"#),
        ("TL", "0", r#"TL is "0", expected seconds"#),
        ("TL", "-1", r#"TL is "-1", expected seconds"#),
        ("SEED", "x", r#"SEED is "x", expected a number from 0"#),
        ("CASES", "0", r#"CASES is "0", expected a number from 1"#),
    ] {
        let why = settings(&[(name, value)]).err().unwrap();
        assert!(why.starts_with(start), "{why}");
    }
}

#[test]
fn reports_incomplete_cases() {
    let folder = tempdir().unwrap();
    let found = || {
        let cases = stored(folder.path()).into_iter();
        let cases = cases.map(|case| case.map_or_else(|why| why.to_string(), |case| case.name));
        cases.map(|text| text.replace(folder.path().to_str().unwrap(), "")).collect::<Vec<_>>()
    };
    assert_eq!(found(), [": no cases"]);
    for file in ["a b.in", "a b.out", "c.in", "d.out", "e.in.txt", "e.out.txt", "notes.txt"] {
        fs::write(folder.path().join(file), "1").unwrap();
    }
    let missing = |file| format!("/{file} is missing; a case is an .in and an .out");
    assert_eq!(found(), ["a b".into(), missing("c.out"), missing("d.in"), missing("e.in")]);
}

/// The verdict and the shrunk input for a program that is right until there are three countries.
fn shrunk(misdeed: &str, limit: &str) -> (&'static str, String) {
    let solution = env!("CARGO_BIN_EXE_emigration");
    let body = format!("read -r n; [ $n -lt 3 ] || {misdeed}; (echo $n; cat) | '{solution}'");
    let (_folder, path) = script(&body);
    let settings =
        settings(&[("BIN", path.to_str().unwrap()), ("CASES", "50"), ("TL", limit)]).unwrap();
    let fault = search::<Input>(&settings.on_trial().unwrap(), &settings).unwrap().1.unwrap();
    (fault.verdict.code(), fault.input.text())
}

const THREE_COUNTRIES: &str = "3\n0 0 0\n0 0 0\n0 0 0\n1\n0\n0\n0\n";

#[test]
fn stress_shrinks_wrong_answers_and_crashes() {
    assert_eq!(shrunk("echo 9", "20"), ("WA", THREE_COUNTRIES.into()));
    assert_eq!(shrunk("exit 1", "20"), ("RE", THREE_COUNTRIES.into()));
}

#[test]
#[ignore = "slow"]
fn stress_shrinks_hangs() {
    assert_eq!(shrunk("sleep 100", "2"), ("TLE", THREE_COUNTRIES.into()));
}

#[test]
fn stress_passes_a_right_program() {
    let bin = ("BIN", env!("CARGO_BIN_EXE_emigration"));
    let settings = settings(&[bin, ("CASES", "40"), ("TL", "20")]).unwrap();
    let (tried, fault) = search::<Input>(&settings.on_trial().unwrap(), &settings).unwrap();
    assert_eq!((tried, fault.is_none()), (40, true));
}
