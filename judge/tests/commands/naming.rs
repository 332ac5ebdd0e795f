//! What `BIN=` and `IN=` name, and where they are looked for.

use super::languages::C;
use crate::harness::{Checkout, Outcome, INPUT, SCRIPT};
use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

#[test]
fn executables_and_commands_run_from_the_root() {
    let checkout = Checkout::new();
    checkout.write("answer", "1 1 0");
    checkout.executable("sol.py", "#!/bin/sh\ncat answer").test("sol.py").passes();
    checkout.test("sh -c 'cat ./answer'").passes();
}

/// On a Windows drive every file has it.
#[test]
fn the_run_bit_alone_makes_no_executable_of_a_source() {
    let checkout = Checkout::new();
    checkout.executable("sol.c", C).test("sol.c").passes();
    checkout.executable("sol.py", "#!/usr/bin/env python3\r\nprint(1, 1, 0)\r\n");
    checkout.test("sol.py").passes();
}

/// As with `make -C`.
fn started_in(start: &Checkout, root: &Checkout, target: &str, bin: &str) -> Outcome {
    let started_in = format!("STARTED_IN={}", start.folder.path().display());
    let what = if target == "run" { "IN=in" } else { "CASE=small" };
    root.make(target, &[&format!("BIN={bin}"), what, &started_in])
}

#[test]
fn a_file_is_found_where_make_was_started() {
    let root = Checkout::new();
    let start = Checkout::new();
    start.write("sol.py", "print(7)").write("in", INPUT);
    for bin in ["sol.py", "./sol.py", "python3 sol.py"] {
        started_in(&start, &root, "test", bin).fails().shows(&["got 7", "repeat:   make -C "]);
        started_in(&start, &root, "run", bin).succeeds().shows(&["7\n"]);
    }
    started_in(&start, &root, "submit", "sol.py").succeeds().shows(&["Paste sol.py"]);
}

#[test]
fn a_name_that_the_root_and_the_start_have_different_files_for_is_refused() {
    let root = Checkout::new();
    let start = Checkout::new();
    root.write("sol.py", "print(1, 1, 0)").write("in", INPUT);
    start.write("sol.py", "print(7)").write("in", "7");
    for bin in ["sol.py", "./sol.py", "python3 sol.py"] {
        started_in(&start, &root, "test", bin).is_refused().shows(&[
            "sol.py may be ",
            " or ",
            "whole path",
        ]);
    }
    start.write("sol.py", root.read("sol.py"));
    started_in(&start, &root, "test", "sol.py").passes();
    started_in(&start, &root, "run", "sol.py").is_refused().shows(&["IN=in may be "]);
}

#[test]
fn a_missing_file_is_refused_with_both_folders() {
    let start = Checkout::new();
    let outcome = started_in(&start, &Checkout::new(), "test", "other.py");
    let folder = start.folder.path().to_str().unwrap();
    outcome.is_refused().shows(&["no such file", "looked in ", " and ", folder]);
}

#[test]
fn what_cannot_be_run_is_refused_with_the_reason() {
    let checkout = Checkout::new();
    checkout.write("notes", "").write("sol.js", "").executable(SCRIPT, "echo 1 1 0");
    for (bin, why) in [
        ("nothing a.py", "BIN=nothing a.py: no such file"),
        ("testdata", "BIN=testdata: no such file"),
        ("it's", "BIN=it's: no such file"),
        (r"n\otes", "no such file"),
        ("notes", "BIN=notes is not executable"),
        ("sol.js", r#"name its interpreter: BIN="node sol.js""#),
        (SCRIPT, "needs a #! line"),
    ] {
        checkout.test(bin).is_refused().shows(&["error: ", why]);
    }
}

#[test]
fn a_name_that_is_not_utf8_is_run_and_repeated_as_it_is() {
    let checkout = Checkout::new();
    checkout.executable(b"sol\xff", "#!/bin/sh\necho 7");
    let mut judge = checkout.wrapped(&[], "test", &["CASE=small"]);
    judge.env("BIN", OsStr::from_bytes(b"sol\xff"));
    Outcome::of(&mut judge).fails().shows(&["got 7", r"BIN=$'sol\xff'"]);
}

#[test]
fn a_wrong_variable_is_refused_only_by_a_target_that_uses_it() {
    let checkout = Checkout::new();
    checkout.script("echo 1 1 0").test_with(SCRIPT, &["SEED=abc", "CASES=0"]).passes();
    checkout.make("stress", &["SEED=abc"]).is_refused().shows(&["error: SEED is \"abc\""]);
}

#[test]
fn a_file_where_make_was_started_comes_before_a_command() {
    let start = Checkout::new();
    start.executable("test", "#!/bin/sh\necho 1 1 0");
    started_in(&start, &Checkout::new(), "test", "test").passes();
}
