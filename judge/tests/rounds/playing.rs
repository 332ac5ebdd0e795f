//! A whole round through the real Makefile, in a copy of the repository.

use super::listener::{problem, Listener};
use crate::harness::{cargo_binary, root, Checkout, Outcome};
use std::{fs, os::unix::fs::symlink, process::Command};

pub fn command(checkout: &Checkout, words: &str) -> Command {
    let mut make = Command::new("make");
    for name in
        ["MAKEFLAGS", "MAKELEVEL", "P", "BIN", "IN", "TL", "SEED", "CASES", "CASE", "CLIPBOARD"]
    {
        make.env_remove(name);
    }
    make.args(words.split(' ')).current_dir(&checkout.folder).env("PWD", checkout.folder.path());
    make
}

pub fn with_makefile(checkout: Checkout) -> Checkout {
    for name in ["Makefile", "judge"] {
        symlink(root().join(name), checkout.path(name)).unwrap();
    }
    checkout
}

/// Gives the checkout a judge that is built once for all tests, from the real repository. Cargo
/// remembers the paths of included files, so one built in a temporary checkout would not stay fresh.
pub fn share_the_judge(checkout: &Checkout) {
    let shared = format!("{}/judge", env!("CARGO_TARGET_TMPDIR"));
    let manifest = "judge/Cargo.toml";
    for program in ["judge", "make-new"] {
        cargo_binary(&["--manifest-path", manifest, "--package", program, "--target-dir", &shared]);
    }
    fs::create_dir_all(checkout.path("target")).unwrap();
    symlink(format!("{shared}/debug"), checkout.path("target/debug")).unwrap();
}

fn receive_two_contests(checkout: &Checkout) {
    let listener = Listener::start(&mut command(checkout, "new PORT=0"));
    for letter in ["A", "B1", "C"] {
        let mut problem =
            problem(&format!("https://codeforces.com/contest/9001/problem/{letter}"), "X", 3);
        problem["interactive"] = (letter == "C").into();
        listener.send(&problem);
    }
    listener.outcome().succeeds().shows(&["cf9001/a: ", "cf9001/b1: ", "cf9001/c is interactive"]);

    let listener = Listener::start(&mut command(checkout, "new PORT=0"));
    listener.send(&problem("https://atcoder.jp/contests/abc900/tasks/arc1_1", "A - X", 1));
    listener.outcome().succeeds().shows(&["abc900/a: "]);
}

#[test]
#[ignore = "slow"]
fn a_round_is_received_tested_and_submitted() {
    let checkout = with_makefile(Checkout::without_cases(""));
    let make = |words: &str| Outcome::of(&mut command(&checkout, words));
    make("help").succeeds().shows(&["make new"]);
    assert!(!checkout.path("target").exists());

    share_the_judge(checkout.with_built_crates());
    receive_two_contests(&checkout);
    checkout.write("contests/cf9001/src/bin/b1.rs", "unfinished");
    checkout
        .write("contests/cf9001/src/bin/a.rs", checkout.read("contests/template.rs") + "// Mine.");
    make("test P=cf9001/a").succeeds().shows(&["AC   cf9001/a/sample-2", "2 passed"]);
    make("test P=cf9001").is_refused().shows(&[
        "FAIL cf9001/b1",
        "skip cf9001/c",
        "2 passed, 1 failed, 1 skipped",
    ]);
    make("run P=abc900/a CASE=sample-2").succeeds().shows(&["22\n"]);
    make("submit P=cf9001/a")
        .succeeds()
        .shows(&["into Codeforces, as Rust 2021, at https://codeforces.com/"])
        .lacks("warning");
    make("submit P=abc900/a")
        .succeeds()
        .shows(&["into AtCoder, as Rust 2024"])
        .lacks("warning")
        .lacks("note");
    assert_eq!(
        checkout.read("target/submit/abc900/a/main.rs"),
        checkout.read("contests/template.rs")
    );

    make("bench P=cf9001/a").succeeds().shows(&[
        "submission",
        "cargo",
        "| sample-1 ",
        "1500 ms, 64 MB",
    ]);
    make("stress P=cf9001/a").is_refused().shows(&["contests/cf9001/src/bin/a_gen.rs"]);
    make("check P=cf9001/b1").is_refused().shows(&["b1.rs does not compile"]);
    make("clean cf9001").is_refused().shows(&["you probably meant \"P=cf9001\""]);
    make("clean P=cf9001").succeeds();
    assert!(
        checkout.path("target/submit/abc900/a").exists()
            && !checkout.path("target/submit/cf9001/a").exists()
    );
    make("clean").succeeds();
    assert!(!checkout.path("target").exists());
}
