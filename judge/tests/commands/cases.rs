//! Which cases are judged, and what a program is fed.

use crate::harness::{soon, Checkout, INPUT, SCRIPT};
use std::thread;

const LONE: &str = "testdata/dcov-quarantine/lone.in";
const LACKS_ITS_ANSWER: &str = "lone.out is missing; a case is an .in and an .out; to see the \
    crate's answer: make run P=dcov-quarantine IN=testdata/dcov-quarantine/lone.in";

/// With a program that is right on the case `small` alone.
fn checkout() -> Checkout {
    let checkout = Checkout::new();
    checkout.script("echo 1 1 0");
    checkout
}

#[test]
fn what_is_not_judged_is_counted_and_explained() {
    let checkout = checkout();
    checkout.write("testdata/dcov-quarantine/input1.txt", INPUT).write(LONE, INPUT);
    checkout.write("testdata/dcov-quarantine/two.in", "2 0 0 0 0");
    checkout.write("testdata/dcov-quarantine/two.out", "0 0");
    checkout.make("test", &["TL=20"]).fails().shows(&[
        "skip dcov-quarantine/two: n is 2, the statement needs 3 or more\n",
        "FAIL",
        LACKS_ITS_ANSWER,
        "note testdata/dcov-quarantine/input1.txt is not judged",
        "2 passed, 16 failed, 1 skipped",
    ]);
}

#[test]
fn a_run_in_which_nothing_passes_fails() {
    let checkout = Checkout::with_case("dcov-quarantine", "2 0 0 0 0", "0 0");
    checkout.test("true").fails().shows(&["0 passed, 0 failed, 1 skipped"]);
}

#[test]
fn an_unknown_case_is_refused_with_a_suggestion() {
    for target in ["test", "run"] {
        let outcome = checkout().make(target, &["CASE=random"]);
        outcome.is_refused().shows(&["CASE=random: no such case; did you mean full/random?"]);
    }
}

#[test]
fn half_a_case_is_refused_by_name() {
    let outcome = checkout().write(LONE, INPUT).make("test", &["CASE=lone"]);
    outcome.is_refused().shows(&[LACKS_ITS_ANSWER]);
}

#[test]
fn one_input_is_judged_against_the_reference() {
    let checkout = checkout();
    checkout.write("in", INPUT).make("test", &["IN=in"]).passes();
    let outcome = checkout.write("in", "3 0 0 1 0 1 4 1 4").make("test", &["IN=in"]);
    outcome.fails().shows(&["WA ", "expected: 0 1 1", " IN=in\n", "0 passed, 1 failed"]);
}

#[test]
fn test_refuses_an_input_that_breaks_the_statement() {
    let outcome = checkout().write("bad", "2").make("test", &["IN=bad"]);
    outcome.is_refused().shows(&["IN=bad breaks the statement: n is 2"]);
}

#[test]
fn run_only_warns_of_an_input_that_breaks_the_statement() {
    let outcome = Checkout::madoka().write("in", "2 2 1 1 2").make("run", &["BIN=cat", "IN=in"]);
    let warning = "warning: the input breaks the statement: p is a permutation";
    outcome.succeeds().shows(&["2 2 1 1 2", warning]);
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn a_program_is_fed_the_statements_layout_however_the_case_was_saved() {
    let checkout = Checkout::new();
    checkout.script("[ -f /dev/stdin ] && cmp - clean && echo 1 1 0").write("clean", INPUT);
    let answer = utf16("\u{feff}1\u{a0}1 0\r\n", u16::to_le_bytes);
    checkout.write("testdata/dcov-quarantine/small.out", answer);
    for saved in [
        INPUT.replace(' ', "\u{a0}").into_bytes(),
        format!("\u{feff}{}\x1a\r\n", INPUT.replace('\n', "\r\n\r\n")).into(),
        "3 1 0 0 +1 05 1 5 0".into(),
        utf16(&format!("\u{feff}{INPUT}"), u16::to_le_bytes),
        utf16(INPUT, u16::to_be_bytes),
    ] {
        checkout.write("testdata/dcov-quarantine/small.in", saved).test(SCRIPT).passes();
        let run = checkout.make("run", &["IN=testdata/dcov-quarantine/small.in"]);
        run.succeeds().shows(&["1 1 0\n"]);
    }
}

/// The first run has laid out its input, and its compiler waits until the second run is over.
#[test]
fn two_inputs_judged_at_once_do_not_mix() {
    let checkout = Checkout::new();
    checkout.write("first", INPUT).write("second", "3 0 0 0 0 0 0");
    let waits = "#!/bin/sh\ntouch started; until [ -e go ]; do sleep 0.01; done; exec gcc \"$@\"";
    let echoes = "#include <stdio.h>\nint main() { int n, ill; scanf(\"%d %d\", &n, &ill); \
                  printf(\"%d %d 0\", ill, ill); }";
    checkout.executable("cc", waits).write("a.c", echoes);
    thread::scope(|scope| {
        let first = scope.spawn(|| checkout.make("test", &["BIN=a.c", "CC=./cc", "IN=first"]));
        assert!(soon(|| checkout.path("started").exists()));
        checkout.make("test", &["BIN=a.c", "IN=second"]).passes();
        checkout.write("go", "");
        first.join().unwrap().passes();
    });
}

#[test]
fn run_feeds_a_case_that_is_named_on_the_command_line() {
    let checkout = Checkout::new();
    assert_eq!(checkout.make("run", &["BIN=cat", "CASE=small"]).succeeds().stdout, INPUT);
    assert_eq!(checkout.make("run", &["BIN=cat", "CASE=small", "TYPED="]).succeeds().stdout, "");
}

#[test]
fn run_lists_the_cases_of_a_group() {
    let outcome =
        Checkout::with_stored_cases("madoka-seating").make("run", &["BIN=cat", "CASE=sample"]);
    outcome.is_refused().shows(&["CASE=sample is a group; choose one of: sample-1, sample-2"]);
}

#[test]
fn run_adds_nothing_to_a_crates_own_refusal() {
    let checkout = Checkout::with_contest("");
    let refusing = r#"fn main() { eprintln!("error: no"); std::process::exit(3) }"#;
    let outcome = checkout.write("contests/cf/src/bin/a.rs", refusing).make_for("cf/a", "run");
    assert_eq!(outcome.shows(&["error: no"]).lacks("the program ended").code, Some(3));
}
