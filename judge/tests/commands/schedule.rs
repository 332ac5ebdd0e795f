//! Cases run side by side, and what happens once one is over its time.

use crate::harness::{Checkout, Outcome, INPUT, SCRIPT};
use judge::run::capacity::programs_at_once;

/// Three samples and `small`, all alike but for the meeting's number: 1, 2, 3 and 5.
fn with_samples() -> Checkout {
    let checkout = Checkout::new();
    for number in ["1", "2", "3"] {
        let stem = format!("testdata/dcov-quarantine/sample-{number}");
        checkout.write(&format!("{stem}.in"), INPUT.replace('5', number));
        checkout.write(&format!("{stem}.out"), "1 1 0");
    }
    checkout
}

/// Judges Python code on the samples. It has `case`, their number, and `mark(name)`, a path that
/// all runs share.
fn judge_samples(checkout: &Checkout, code: &str, time_limit: &str) -> Outcome {
    let source = format!(
        "import pathlib, sys, time\n\
         case = int(sys.stdin.read().split()[5])\n\
         def mark(name): return pathlib.Path(__file__).with_name(f'mark-{{name}}')\n\
         {code}\nprint(1, 1, 0)"
    );
    checkout.write("a.py", source).make("test", &["BIN=a.py", "CASE=sample", time_limit])
}

#[test]
fn a_case_that_is_over_its_time_is_run_again_unless_it_was_alone() {
    let checkout = with_samples();
    let slow_once = "is_again = mark(case).exists()
with mark(case).open('a') as runs: runs.write('run ')
while case == 1 and not is_again: pass";
    let outcome = judge_samples(&checkout, slow_once, "TL=2");
    let runs = if programs_at_once(256 << 20) > 1 {
        outcome.succeeds().shows(&["3 passed"]).lacks("TLE");
        "run run "
    } else {
        outcome.fails().shows(&["TLE", "2 passed"]);
        "run "
    };
    assert_eq!([checkout.read("mark-1"), checkout.read("mark-2")], [runs, runs]);
}

#[test]
fn programs_that_share_the_root_never_run_at_once() {
    let checkout = with_samples();
    checkout.script("mkdir busy && sleep 0.2 && rmdir busy && echo 1 1 0");
    checkout.make("test", &["CASE=sample", "TL=20"]).succeeds().shows(&["3 passed"]);
}

/// Judges a program that ends with `ending` after twice its limit.
fn twice_too_slow(ending: &str) -> Outcome {
    let source = format!(
        "#include <stdio.h>\n#include <time.h>\n\
         int main() {{ while (clock() < 0.6 * CLOCKS_PER_SEC) {{}} {ending}; }}"
    );
    Checkout::new().write("a.c", source).test_with("a.c", &["TL=0.3"])
}

#[test]
fn the_first_tle_runs_on_and_tells_how_it_ends() {
    for (ending, told) in [
        ("puts(\"1 1 0\")", "it gave the right answer after 0."),
        ("puts(\"7\")", "it gave a wrong answer after 0."),
        ("return 3", " s: exit status: 3"),
        ("for (;;) {}", "it was still running after 0.9 s"),
    ] {
        twice_too_slow(ending).fails().shows(&["TLE", "more than 0.3 s", "left to run, ", told]);
    }
}

#[test]
fn after_three_tles_the_full_size_cases_are_skipped_and_the_stored_ones_are_not() {
    let outcome = with_samples().script("while :; do :; done").make("test", &["TL=0.1"]);
    outcome.fails().shows_times("left to run", 1).shows(&[
        "TLE  dcov-quarantine/small",
        "skip dcov-quarantine/full/random: after 3 TLEs; to run it, add CASE=full/random\n",
        "0 passed, 4 failed, 16 skipped",
    ]);
}

#[test]
fn cases_that_were_asked_for_are_never_skipped() {
    let outcome =
        Checkout::new().script("while :; do :; done").test_with(SCRIPT, &["TL=0.01", "CASE=full"]);
    outcome.fails().shows(&["0 passed, 16 failed, 0 skipped"]);
}
