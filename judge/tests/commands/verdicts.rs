//! Verdicts, limits and reports, tried on small shell scripts.

use crate::harness::{Checkout, Outcome, INPUT};
use nix::sys::signal::{kill, killpg, Signal};
use nix::unistd::Pid;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::{fs, thread, time::Duration};

const SHORT: [(&str, &str); 2] = [("CASE", "small"), ("TL", "0.3")];

fn verdict(body: &str) -> Outcome {
    Checkout::new().script(body).test("my attempt")
}

fn soon(mut condition: impl FnMut() -> bool) -> bool {
    (0..2000).any(|_| condition() || (thread::sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn compares_tokens_and_exit_status() {
    verdict(r"printf ' 1\r\n1 0'").passes();
    verdict("echo 1 1 0; echo debugging >&2").passes();
    for (body, code, why) in [
        ("echo 1 2", "WA", "token 2: expected 1, got 2\n"),
        ("echo 1 01 0", "WA", "token 2: expected 1, got 01\n"),
        ("echo 1", "WA", "token 2: expected 1, got the end\n"),
        ("echo 1 1 0 3", "WA", "token 4: expected the end, got 3\n"),
        (r"printf '\033[2J'", "WA", r"token 1: expected 1, got \u{1b}[2J"),
        ("echo 1 1 0; yes '' | head -c 40000000", "WA", "more than 32 MB of output\n"),
        ("echo 1 1 0; exit 3", "RE", "exit status: 3\n"),
        ("echo 1 1 0; kill -KILL $$", "RE", "signal: 9 (SIGKILL)\n"),
    ] {
        verdict(body).is(1, &[code, why, "0 passed, 1 failed, 0 skipped"]);
    }
}

#[test]
fn shows_a_small_case_whole() {
    let report = verdict("echo 1 0 0; seq 100 >&2");
    let input = format!("input:\n     {}", INPUT.replace('\n', "\n     "));
    let repeat = "repeat:   make test P=dcov-quarantine BIN='my attempt' TL=20 CASE=small\n";
    let stderr = ["stderr:   1\n", " 16\n", "76 more lines", " 100\n", repeat];
    report
        .is(1, &[" ms ", " MB\n", &input, "expected: 1 1 0\n", "got:      1 0 0\n"])
        .is(1, &stderr);
}

#[test]
fn shows_tabs_as_spaces_at_both_ends_of_a_long_text() {
    verdict(r"printf '\tat %s\n' $(seq 100) >&2").is(1, &["    at 1\n", "    at 100\n"]);
}

#[test]
fn names_the_file_of_a_large_case_and_details_three_failures() {
    let checkout = Checkout::new();
    let report = checkout.script("echo 7").make("test", &[("TL", "20")]);
    let large =
        ["got 7", "input:    target/cases/dcov-quarantine/random.in\n", "CASE=full/random\n"];
    report.is(1, &large).is(1, &["add CASE=", "0 passed, 17 failed, 0 skipped"]);
    assert_eq!(report.stdout.matches("repeat:").count(), 3);
    assert!(report.stdout.len() < 4000);
}

#[test]
fn stops_hangs_and_floods() {
    for body in ["while :; do :; done", "yes", "yes >&2", "(while :; do :; done) & wait"] {
        let report = Checkout::new().script(body).make("test", &SHORT);
        report.is(1, &["TLE", "more than 0.3 s of processor time"]);
    }
    let report = Checkout::new().script("echo 1 1 0; trap '' TERM; sleep 100").make("test", &SHORT);
    report.is(1, &["TLE", "asleep or waiting for 1.3 s"]);
}

#[test]
fn counts_processor_time_and_not_the_clock() {
    let limit = [("CASE", "small"), ("TL", "1")];
    Checkout::new().script("sleep 1.2; echo 1 1 0").make("test", &limit).passes();
}

#[test]
fn only_your_program_gets_the_judges_limit() {
    let checkout = Checkout::new();
    let spin = [("CASE", "small"), ("TL", "")];
    checkout.script("while :; do :; done").make("test", &spin).is(1, &["more than 2 s of"]);
    // The crate's own builds have 20 s, and a note when they need more than the judge gives.
    let slow = r#"fn main() {
        std::process::Command::new("bash").args(["-c", "ulimit -t 3; while :; do :; done"]).status().unwrap();
        println!("1 1 0");
    }"#;
    let report = checkout.with_crate(slow).make("test", &[("BIN", ""), ("CASE", "small")]);
    report.is(0, &["AC ", "slower than the judge's 2s"]);
}

#[test]
fn explains_wrong_settings() {
    let checkout = Checkout::new();
    checkout.script("echo 1 1 0").write("notes", "");
    for (name, value, start) in [
        ("BIN", "nothing a.py", "BIN=nothing a.py: no such file"),
        ("BIN", "testdata", "BIN=testdata: no such file"),
        ("BIN", "it's", "BIN=it's: no such file"),
        ("BIN", "notes", "BIN=notes is not executable"),
        ("TL", "2s", r#"TL is "2s", expected seconds"#),
        ("TL", "0", r#"TL is "0", expected seconds"#),
        ("TL", "-1", r#"TL is "-1", expected seconds"#),
        ("SEED", "x", r#"SEED is "x", expected a number from 0"#),
        ("CASES", "0", r#"CASES is "0", expected a number from 1"#),
    ] {
        checkout.make("stress", &[(name, value)]).is(2, &[&format!("error: {start}")]);
    }
    checkout.make("test", &[("CASE", "small"), ("SEED", "abc"), ("CASES", "0")]).passes();
    checkout.executable("my attempt", "echo 1 1 0").test("my attempt").is(2, &["needs a #! line"]);
}

#[test]
fn a_low_hard_limit_on_the_stack_still_holds() {
    let checkout = Checkout::new();
    checkout.script(r#"[ "$(ulimit -s)" = 1024 ] && echo 1 1 0"#).test("my attempt").is(1, &["RE"]);
    let limited = ["bash", "-c", r#"ulimit -s 1024; "$0" "$1""#];
    Outcome::of(&mut checkout.wrapped(&limited, "test", &[("CASE", "small")])).passes();
}

/// The child that the script has started, once it has written the number down.
fn child(checkout: &Checkout) -> Pid {
    let pid = || fs::read_to_string(checkout.path("pid")).ok()?.trim().parse().ok();
    assert!(soon(|| pid().is_some()));
    Pid::from_raw(pid().unwrap())
}

#[test]
fn leaves_no_child_running() {
    // `set -m` gives the child a process group of its own.
    for start in ["sleep 100 &", "set -m; sleep 100 &"] {
        for end in ["exit", "wait"] {
            let checkout = Checkout::new();
            checkout.script(&format!("{start} echo $! >pid; {end}")).make("test", &SHORT);
            assert!(kill(child(&checkout), None).is_err(), "{start} {end}");
        }
    }
}

#[test]
fn leaves_no_child_running_after_an_interrupt() {
    for (target, signal) in
        [("test", Signal::SIGINT), ("test", Signal::SIGQUIT), ("run", Signal::SIGINT)]
    {
        let checkout = Checkout::new();
        checkout.script("set -m; sleep 100 & echo $! >pid; wait");
        // A shell starts its background jobs deaf to these signals, and this test might be one.
        let hearing = "import os, signal, sys
for name in signal.SIGINT, signal.SIGQUIT: signal.signal(name, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])";
        let variables = [("TL", "100"), ("IN", "/dev/null")];
        let mut judge = checkout
            .wrapped(&["python3", "-c", hearing], target, &variables)
            .process_group(0)
            .spawn()
            .unwrap();
        let (child, group) = (child(&checkout), Pid::from_raw(judge.id() as i32));
        killpg(group, signal).unwrap();
        assert_eq!(judge.wait().unwrap().signal(), Some(signal as i32));
        assert!(soon(|| kill(child, None).is_err()), "{signal}");
    }
}
