//! What `make new` makes, and what it leaves alone.

use super::listener::{make_new, problem, Listener};
use crate::harness::{Checkout, Outcome};
use itertools::Itertools;
use jzon::JsonValue;
use std::{fs, io::Write};
use walkdir::WalkDir;

const A: &str = "https://codeforces.com/contest/9001/problem/A";
const MANIFEST: &str = "contests/cf9001/Cargo.toml";

fn by_name(checkout: &Checkout, names: &str) -> Outcome {
    Outcome::of(&mut make_new(checkout, &[&format!("P={names}")]))
}

fn listen(checkout: &Checkout) -> Listener {
    Listener::start(&mut make_new(checkout, &["PORT=0"]))
}

fn receive(checkout: &Checkout, problem: &JsonValue) -> Outcome {
    let listener = listen(checkout);
    listener.send(problem);
    listener.outcome()
}

/// Outside `target/`.
fn files(checkout: &Checkout) -> Vec<String> {
    let files = WalkDir::new(checkout.path(""))
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    let names = files
        .map(|file| file.path().strip_prefix(checkout.path("")).unwrap().display().to_string());
    names.filter(|name| !name.starts_with("target/")).sorted().collect()
}

#[test]
fn problems_are_started_by_name_from_the_users_template() {
    let checkout = Checkout::without_cases("");
    let workspace = checkout.read("Cargo.toml");
    by_name(&checkout, "cf/a")
        .succeeds()
        .shows(&["write contests/cf/src/bin/a.rs", "testdata/cf/a/1.in"]);
    assert_eq!(checkout.read("Cargo.toml"), workspace.replacen("\"]", "\", \"contests/*\"]", 1));
    assert!(checkout.read("contests/cf/src/bin/a.rs").contains("input!"));
    assert!(checkout
        .read("contests/cf/Cargo.toml")
        .ends_with("itertools.workspace = true\nproconio.workspace = true\n"));

    checkout
        .write("contests/template.rs", "fn main() {}")
        .write("contests/cf/src/bin/a.rs", "// Mine.");
    by_name(&checkout, "cf/a cf/b abc/a").succeeds();
    assert_eq!(
        ["cf/src/bin/a", "cf/src/bin/b", "abc/src/bin/a"]
            .map(|file| checkout.read(&format!("contests/{file}.rs"))),
        ["// Mine.", "fn main() {}", "fn main() {}"]
    );
    assert!(checkout.path("testdata/abc/a").is_dir());

    for contest in ["cf", "abc"] {
        fs::remove_dir_all(checkout.path("contests").join(contest)).unwrap();
        checkout.make_for("emigration", "submit").succeeds();
    }
}

#[test]
fn a_name_that_would_break_the_workspace_is_refused() {
    let checkout = Checkout::without_cases("");
    let before = files(&checkout);
    for (names, why) in [
        ("cf", "names no problem"),
        ("cf/a 2000/a", "starts with a digit"),
        ("../x/a", "Latin letters"),
    ] {
        by_name(&checkout, names).is_refused().shows(&[why]);
    }
    assert_eq!(files(&checkout), before);
    by_name(&checkout, "emigration/a")
        .is_refused()
        .shows(&["emigration is a crate, but no contest"]);
}

#[test]
fn receiving_a_problem_again_adds_only_what_is_missing() {
    let checkout = Checkout::without_cases("");
    receive(&checkout, &problem(A, "A. One", 1))
        .succeeds()
        .shows(&["cf9001/a: write contests/cf9001/src/bin/a.rs; it has 2 samples"]);
    let manifest = checkout.read(MANIFEST);
    let settings = format!("host = \"codeforces\"\n\n[package.metadata.judge.problems.a]\nurl = \"{A}\"\ntime-limit = 1.5\n");
    assert!(manifest.contains(&format!("{settings}memory-limit = 64\n")), "{manifest}");

    let edited = manifest.replace("1.5", "9 # A slow machine.");
    checkout
        .write(MANIFEST, edited.replace("memory-limit = 64\n", ""))
        .write("contests/cf9001/src/bin/a.rs", "// Mine.");
    checkout.write("testdata/cf9001/a/sample-1.out", "corrected");
    fs::remove_file(checkout.path("testdata/cf9001/a/sample-2.out")).unwrap();
    receive(&checkout, &problem(A, "A. One", 1)).succeeds();
    assert_eq!(checkout.read(MANIFEST), edited);
    let files = [
        "contests/cf9001/src/bin/a.rs",
        "testdata/cf9001/a/sample-1.out",
        "testdata/cf9001/a/sample-2.out",
    ];
    assert_eq!(files.map(|file| checkout.read(file)), ["// Mine.", "corrected", "22\n"]);
}

#[test]
fn two_problems_of_one_title_stay_apart() {
    let checkout = Checkout::without_cases("");
    for (page, name) in
        [("1", "made-up-round/sums:"), ("2", "made-up-round/sums-2:"), ("1", "made-up-round/sums:")]
    {
        receive(&checkout, &problem(&format!("https://example.org/{page}"), "Sums", 1))
            .succeeds()
            .shows(&[name]);
    }
    assert!(checkout.read("contests/made-up-round/Cargo.toml").contains("host = \"other\""));
}

#[test]
fn a_requests_text_stays_text() {
    let checkout = Checkout::without_cases("");
    let before = files(&checkout);
    let mut hostile =
        problem("https://example.org/\"\n[lib]\npath = '\x1b[2J'", "../../x\"\n\x1b[2J", 1);
    hostile["group"] = "/etc/../\u{9b}".into();
    hostile["input"] = jzon::object! { type: "file", fileName: "\x1b[2Jin.txt" };
    receive(&checkout, &hostile).succeeds().shows(&["etc/x-2j reads "]).lacks("\x1b");

    let mut made = files(&checkout);
    made.retain(|file| !before.contains(file) && !file.starts_with("testdata/etc/x-2j/sample-"));
    assert_eq!(
        made,
        ["contests/etc/Cargo.toml", "contests/etc/src/bin/x-2j.rs", "contests/template.rs"]
    );
    assert!(!checkout.read("contests/etc/Cargo.toml").contains("[lib]"));
}

#[test]
fn a_bad_or_stalled_request_is_refused_and_it_listens_on() {
    let checkout = Checkout::without_cases("");
    let listener = listen(&checkout);
    let mut stalled = listener.connect();
    stalled.write_all(b"POST / HTTP/1.1\r\n").unwrap();

    let body = problem("https://codeforces.com/contest/1/problem/A", "A. Forged", 1).dump();
    for (headers, body) in [
        (format!("Origin: https://example.org\r\nContent-Length: {}", body.len()), body.as_str()),
        ("Content-Length: 99999999999".into(), ""),
        ("Content-Length: 3".into(), "<p>"),
        ("Content-Length: 2".into(), "{}"),
    ] {
        assert_eq!(listener.send_raw(&headers, body), 400);
    }
    listener.send(&problem(A, "A. One", 1));
    let outcome = listener.outcome();
    outcome.succeeds().shows(&[
        "cf9001/a",
        "a web page\n",
        "over 16 MB\n",
        "is no JSON\n",
        "no text \"name\"\n",
    ]);
    assert!(!checkout.path("contests/cf1").exists());
}

#[test]
fn a_port_in_use_is_named() {
    let checkout = Checkout::without_cases("");
    let first = listen(&checkout);
    let second = Outcome::of(&mut make_new(&checkout, &[&format!("PORT={}", first.port)]));
    second.is_refused().shows(&[&format!("port {} is in use", first.port), "PORT="]);
}

#[test]
#[ignore = "slow"]
fn a_contest_that_never_arrives_in_full_loses_nothing() {
    let checkout = Checkout::without_cases("");
    receive(&checkout, &problem(A, "A. One", 3))
        .is_refused()
        .shows(&["only 1 of 3 problems have arrived"]);
    assert_eq!(checkout.read("testdata/cf9001/a/sample-2.in"), "22\n");
}
