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
    receive(&checkout, &problem(A, "A. One", 1))
        .succeeds()
        .shows(&[
            "keeps its time-limit of 9, where the page has 1.5",
            "its sample-1, which differs",
        ])
        .shows_times("note:", 2);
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
fn contests_and_problems_stay_apart_whatever_their_titles() {
    let checkout = Checkout::without_cases("");
    let long = "Judge - An Open Contest with a Name that Goes On, Day";
    let pages = [
        (format!("{long} One"), "1", "A. X", "judge-an-open-contest/a:"),
        (format!("{long} Two"), "2", "A. X", "judge-an-open-contest-2/a:"),
        ("Осень".into(), "all", "Сумма", "example/problem:"),
        ("Осень".into(), "all", "Разность", "example/problem-2:"),
        ("Весна".into(), "task/7", "Сумма", "example-2/7:"),
        ("Emigration".into(), "8", "B - X", "emigration-2/b:"),
    ];
    for (group, path, title, name) in pages.iter().chain(pages.iter().rev()) {
        let mut problem = problem(&format!("https://example.org/{path}"), title, 1);
        problem["group"] = group.as_str().into();
        receive(&checkout, &problem).succeeds().shows(&[name]);
    }
}

#[test]
fn a_problem_is_found_by_its_address_under_any_name() {
    let checkout = Checkout::with_contest(
        "[package.metadata.judge.problems]
        a.url = 'https://codeforces.com/problemset/problem/9001/A'
        b-old-name.url = 'https://codeforces.com/contest/9001/problems'",
    );
    checkout.write("contests/cf/src/bin/b-old-name.rs", "");
    for (title, name) in [("A. X", "cf/a:"), ("B. X", "cf/b-old-name:"), ("C. X", "cf9001/c:")] {
        let page = problem("https://codeforces.com/contest/9001/problems", title, 1);
        receive(&checkout, &page).succeeds().shows(&[name]);
    }
}

#[test]
fn by_hand_it_says_which_judge_it_assumes() {
    let checkout = Checkout::without_cases("");
    by_name(&checkout, "abc441/a abc441/b cf1/a")
        .succeeds()
        .shows(&["abc441 is taken to be on AtCoder", "cf1 is taken to be on Codeforces"])
        .shows_times("note:", 2);
}

#[test]
#[cfg(target_os = "linux")]
fn target_may_be_on_another_file_system() {
    let checkout = Checkout::without_cases("");
    let elsewhere = tempfile::tempdir_in("/dev/shm").unwrap();
    std::os::unix::fs::symlink(&elsewhere, checkout.path("target")).unwrap();
    receive(&checkout, &problem(A, "A. One", 1)).succeeds();
    assert_eq!(checkout.read("testdata/cf9001/a/sample-1.in"), "1\n");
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
fn a_contest_that_never_arrives_in_full_loses_nothing() {
    let checkout = Checkout::without_cases("");
    let listener = Listener::start(&mut make_new(&checkout, &["PORT=0", "GUARD_SECONDS=1"]));
    listener.send(&problem(A, "A. One", 3));
    listener.outcome().is_refused().shows(&["only 1 of 3 problems have arrived"]);
    assert_eq!(checkout.read("testdata/cf9001/a/sample-2.in"), "22\n");
}

#[test]
fn a_deleted_problem_leaves_nothing_to_the_next_of_its_name() {
    let checkout = Checkout::without_cases("");
    let [mut old, new] =
        [1, 2].map(|id| problem(&format!("https://example.org/{id}"), "C. Sums", 1));
    old["interactive"] = true.into();
    let source = |said: &Outcome| {
        said.stdout.split([' ', ';']).find(|word| word.ends_with(".rs")).unwrap().to_owned()
    };
    receive(&checkout, &problem("https://example.org/0", "A. Other", 1)).succeeds();
    let first = source(receive(&checkout, &old).succeeds());
    fs::remove_file(checkout.path(&first)).unwrap();
    fs::remove_dir_all(checkout.path("testdata")).unwrap();

    let second = source(receive(&checkout, &new).succeeds());
    checkout.make_for(&second, "submit").shows(&["at https://example.org/2"]).lacks("interactive");
    assert_eq!(source(&receive(&checkout, &old)), first);
}

#[test]
fn a_second_click_does_not_ask_for_a_solution_that_is_there() {
    let checkout = Checkout::without_cases("");
    receive(&checkout, &problem(A, "A. One", 1)).shows(&["write contests/cf9001/src/bin/a.rs"]);
    checkout.write("contests/cf9001/src/bin/a.rs", "fn main() {}");
    receive(&checkout, &problem(A, "A. One", 1)).shows(&["keeps contests/cf9001/src/bin/a.rs"]);
}
