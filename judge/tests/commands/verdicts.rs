//! Verdicts, limits and reports, tried on small shell scripts.

use crate::harness::{soon, Checkout, Outcome, INPUT, SCRIPT};
use nix::sys::signal::{kill, killpg, Signal};
use nix::unistd::Pid;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::{fs, process::Stdio};

fn verdict(body: &str) -> Outcome {
    Checkout::new().script(body).test(SCRIPT)
}

fn verdict_within(time_limit: &str, body: &str) -> Outcome {
    Checkout::new().script(body).test_with(SCRIPT, &[time_limit])
}

#[test]
fn standard_error_does_not_count() {
    verdict("echo 1 1 0; echo debugging >&2").passes();
}

#[test]
fn an_exit_code_or_a_signal_is_a_runtime_error() {
    verdict("echo 1 1 0; exit 3").fails().shows(&["RE", "exit status: 3\n", "0 passed, 1 failed"]);
    verdict("echo 1 1 0; kill -KILL $$").fails().shows(&["RE", "signal: 9 (SIGKILL)\n"]);
}

#[test]
fn too_much_output_is_a_wrong_answer() {
    let outcome = verdict("echo 1 1 0; yes '' | head -c 40000000");
    outcome.fails().shows(&["WA", "more than 32 MB of output\n"]);
}

#[test]
fn a_program_that_prints_for_ever_is_stopped_at_the_output_limit() {
    let checkout = Checkout::new();
    checkout
        .write("a.py", "answer = open('output.txt', 'w')\nwhile True: answer.write('1 ' * 9999)");
    for bin in ["yes", "a.py"] {
        checkout.test(bin).fails().shows(&["WA", "more than 32 MB of output\n"]).lacks("TLE");
    }
}

#[test]
fn a_failed_small_case_is_shown_whole() {
    let input = format!("input:\n     {}", INPUT.replace('\n', "\n     "));
    verdict("echo 1 0 0; echo why >&2").fails().shows(&[
        " ms ",
        " MB\n     token 2: expected 1, got 0\n",
        &input,
        "expected: 1 1 0\n",
        "got:      1 0 0\n",
        "stderr:   why\n",
        "repeat:   make test P=dcov-quarantine BIN='my attempt' TL=20 CASE=small\n",
    ]);
}

#[test]
fn only_three_failures_are_detailed_and_a_large_input_only_named() {
    let outcome = Checkout::new().script("echo 7").make("test", &["TL=20"]);
    outcome.fails().shows_times("repeat:", 3).shows(&[
        "got 7",
        "input:    target/cases/dcov-quarantine/random.in\n",
        "CASE=full/random\n",
        "add CASE=",
        "0 passed, 17 failed, 0 skipped",
    ]);
    assert!(outcome.stdout.len() < 4000);
}

#[test]
fn a_busy_program_is_stopped_for_time() {
    for body in ["while :; do :; done", "yes >&2", "(while :; do :; done) & wait"] {
        verdict_within("TL=0.3", body).fails().shows(&["TLE", "more than 0.3 s of processor time"]);
    }
}

#[test]
fn a_sleeping_program_is_stopped_for_idleness() {
    let outcome = verdict_within("TL=0.3", "echo 1 1 0; trap '' TERM; sleep 100");
    outcome.fails().shows(&["TLE", "asleep or waiting for 1.3 s"]);
}

#[test]
fn processor_time_counts_and_not_the_clock() {
    verdict_within("TL=1", "sleep 1.2; echo 1 1 0").passes();
}

#[test]
fn your_program_gets_the_judges_limit() {
    verdict_within("TL=", "while :; do :; done").fails().shows(&["more than 2 s of"]);
}

#[test]
fn a_crate_that_is_over_the_judges_limit_passes_with_a_note() {
    let slow = r#"fn main() {
        let spin = "ulimit -t 3; while :; do :; done";
        std::process::Command::new("bash").args(["-c", spin]).status().unwrap();
        println!("1 1 0");
    }"#;
    let outcome = Checkout::new().with_crate(slow).test_with("", &["TL="]);
    outcome.passes().shows(&["slower than the judge's 2s"]);
}

#[test]
fn a_low_hard_limit_on_the_stack_still_holds() {
    let checkout = Checkout::new();
    checkout.script(r#"[ "$(ulimit -s)" = 1024 ] && echo 1 1 0"#).test(SCRIPT).fails();
    let limited = ["bash", "-c", r#"ulimit -s 1024; "$0" "$1""#];
    Outcome::of(&mut checkout.wrapped(&limited, "test", &["CASE=small"])).passes();
}

fn on_a_terminal(no_colour: &str) -> Outcome {
    let spawn = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
    let checkout = Checkout::new();
    checkout.script("echo 1 1 0");
    Outcome::of(&mut checkout.wrapped(
        &["python3", "-c", spawn],
        "test",
        &["CASE=small", no_colour],
    ))
}

#[test]
fn verdicts_have_colour_only_on_a_terminal_that_wants_it() {
    on_a_terminal("NO_COLOR=").passes().shows(&["\x1b[32mAC  \x1b[0m dcov"]);
    on_a_terminal("NO_COLOR=1").passes().lacks("\x1b");
    verdict("echo 1 1 0").passes().lacks("\x1b");
}

/// The process whose number a script writes to the file `pid`, once it has.
pub fn announced_child(checkout: &Checkout) -> Pid {
    let read = || fs::read_to_string(checkout.path("pid")).ok()?.trim().parse().ok();
    assert!(soon(|| read().is_some()));
    Pid::from_raw(read().unwrap())
}

#[test]
fn no_child_outlives_the_verdict() {
    // `set -m` gives the child a process group of its own.
    for start in ["sleep 100 &", "set -m; sleep 100 &"] {
        for end in ["exit", "wait"] {
            let checkout = Checkout::new();
            checkout.script(&format!("{start} echo $! >pid; {end}"));
            checkout.test_with(SCRIPT, &["TL=0.3"]).fails();
            assert!(kill(announced_child(&checkout), None).is_err(), "{start} {end}");
        }
    }
}

/// Signals the judge as a terminal would, once a child has announced itself, and waits for both.
pub fn interrupt(checkout: &Checkout, target: &str, variables: &[&str], signal: Signal) {
    // A shell starts its background jobs deaf to these signals, and this test might be one.
    let with_hearing = "import os, signal, sys
for name in signal.SIGINT, signal.SIGQUIT: signal.signal(name, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])";
    let mut command = checkout.wrapped(&["python3", "-c", with_hearing], target, variables);
    let mut judge = command.stderr(Stdio::null()).process_group(0).spawn().unwrap();
    let child = announced_child(checkout);

    killpg(Pid::from_raw(judge.id() as i32), signal).unwrap();
    assert_eq!(judge.wait().unwrap().signal(), Some(signal as i32));
    assert!(soon(|| kill(child, None).is_err()), "the child outlives {signal}");
}

#[test]
fn no_child_outlives_an_interrupt() {
    for (target, signal) in
        [("test", Signal::SIGINT), ("test", Signal::SIGQUIT), ("run", Signal::SIGINT)]
    {
        let checkout = Checkout::new();
        checkout.script("set -m; sleep 100 & echo $! >pid; wait");
        interrupt(&checkout, target, &["TL=100"], signal);
    }
}

#[test]
fn a_later_run_sweeps_away_what_an_interrupt_has_left() {
    let checkout = Checkout::new();
    let scratch_folders = || fs::read_dir(checkout.path("target/scratch")).unwrap().count();
    checkout.script("echo $$ >pid; sleep 100");
    interrupt(&checkout, "run", &[], Signal::SIGINT);
    assert_eq!(scratch_folders(), 1);
    checkout.test("echo 1 1 0").passes();
    assert_eq!(scratch_folders(), 0);
}

#[test]
fn a_report_that_nobody_reads_ends_quietly_and_not_well() {
    let checkout = Checkout::new();
    let into_head = ["bash", "-o", "pipefail", "-c", r#""$0" "$1" | head -n 1"#];
    let outcome = Outcome::of(&mut checkout.script("sleep 0.1").wrapped(&into_head, "test", &[]));
    assert_eq!(outcome.shows(&["WA "]).stderr, "");
    assert_eq!(outcome.code, Some(141));
}
