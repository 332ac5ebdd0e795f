//! A crate with several binaries is a contest, and one problem's trouble is its own.

use crate::harness::Checkout;
use std::time::{Duration, SystemTime};
use std::{fs::File, thread};

pub fn printing(word: &str) -> String {
    format!("fn main() {{ println!({word:?}) }}")
}

/// Adds a problem that is right on its one case.
pub fn add_problem(checkout: &Checkout, contest: &str, stem: &str) {
    let word = format!("{contest}-{stem}");
    checkout.write(&format!("contests/{contest}/src/bin/{stem}.rs"), printing(&word));
    checkout.write(&format!("testdata/{contest}/{stem}/1.in"), "");
    checkout.write(&format!("testdata/{contest}/{stem}/1.out"), word);
}

/// With the problems `a`, `b` and `c`.
pub fn contest(manifest: &str) -> Checkout {
    let checkout = Checkout::with_contest(manifest);
    for stem in ["a", "b", "c"] {
        add_problem(&checkout, "cf", stem);
    }
    checkout
}

#[test]
fn p_takes_a_problem_a_contest_or_a_path() {
    let checkout = contest("");
    for (p, passed) in [
        ("cf/b", 1),
        ("cf", 3),
        ("contests/cf/", 3),
        ("./contests/cf/src/bin/b.rs", 1),
        ("cf/a cf/c cf/a", 2),
    ] {
        checkout
            .make_for(p, "test")
            .succeeds()
            .shows(&[&format!("\n{passed} passed, 0 failed")])
            .lacks("note");
    }
    let started_in = format!("STARTED_IN={}", checkout.path("contests/cf/src/bin").display());
    checkout.make("test", &["P=c.rs", "BIN=", &started_in]).passes().shows(&["cf/c/1"]);
    checkout.make_for("cf/d", "test").is_refused().shows(&["choose one of: cf/a cf/b cf/c\n"]);
    checkout.make_for("cf", "run").is_refused().shows(&["name one problem with P=, one of: cf/a"]);
}

#[test]
fn a_problem_that_does_not_compile_or_has_a_bad_setting_stops_no_other() {
    let checkout = contest("[package.metadata.judge.problems.b]\ntime-limit = 'long'");
    checkout.write("contests/cf/src/bin/a.rs", "fn main() {");
    checkout.make_for("cf/c", "test").passes();
    let faults = [
        "FAIL cf/a: contests/cf/src/bin/a.rs does not compile",
        "FAIL cf/b: contests/cf/Cargo.toml: problems.b: time-limit is",
    ];
    checkout
        .make_for("cf", "test")
        .fails()
        .shows(&faults)
        .shows(&["AC   cf/c/1", "1 passed, 2 failed"]);
    checkout
        .make_for("cf", "submit")
        .is_refused()
        .shows(&["Paste target/submit/cf/c/main.rs"])
        .shows_times("Paste", 1);
    checkout.make_for("cf", "bench").is_refused().shows(&[
        "| cf/c ",
        "a.rs does not compile",
        "time-limit is",
    ]);
}

#[test]
fn a_checker_that_does_not_build_stops_no_other_problem() {
    let checkout = contest("[package.metadata.judge.problems.a]\nchecker = 'check.c'");
    checkout.write("contests/cf/check.c", "not C");
    checkout.make_for("cf", "test").fails().shows(&[
        "FAIL cf/a: ",
        "check.c does not compile",
        "2 passed, 1 failed",
    ]);
}

#[test]
fn two_contests_never_run_each_others_binary() {
    let checkout = contest("");
    checkout.add_crate("contests/other", "");
    add_problem(&checkout, "other", "a");
    thread::scope(|scope| {
        for problem in ["cf/a", "other/a", "cf/a", "other/a"] {
            let checkout = &checkout;
            scope.spawn(move || {
                for _ in 0..4 {
                    checkout.make_for(problem, "test").passes();
                }
            });
        }
    });
}

#[test]
fn a_crate_may_have_any_name_for_itself_its_folder_and_its_binary() {
    let checkout = Checkout::with_contest("");
    let manifest = "[package]\nname = 'either'\nversion = '0.1.0'\nedition = '2021'\n\
        [[bin]]\nname = 'sol'\npath = 'src/main.rs'\n[dependencies]\nreal = { package = 'either', version = '1' }";
    checkout.write("contests/my problem/Cargo.toml", manifest);
    checkout
        .write("contests/my problem/src/main.rs", printing("7") + "#[test] fn runs() { main() }");
    checkout.write("testdata/either/1.in", "").write("testdata/either/1.out", "7");
    for p in ["either", "contests/my problem"] {
        checkout.make_for(p, "test").passes().shows(&["ok   either: cargo test"]);
    }
    checkout.make_for("either", "submit").succeeds().lacks("warning");
    checkout.make_for("either", "clean").succeeds();
    assert!(!checkout.path("target/submit/either").exists());
}

#[test]
fn an_interactive_problem_is_not_judged_without_an_interactor() {
    let checkout = contest(
        "[package.metadata.judge.problems.b]\ninteractive = true\nurl = 'https://example.org/b'",
    );
    let why = "cf/b is interactive, so it cannot be judged here until you write the interactor contests/cf/src/bin/b_interactor.rs";
    checkout
        .make_for("cf", "test")
        .succeeds()
        .shows(&[&format!("skip {why}"), "2 passed, 0 failed, 1 skipped"]);
    for target in ["test", "stress", "bench"] {
        checkout.make_for("cf/b", target).is_refused().shows(&[why]);
    }
    checkout.make_for("cf/b", "run").succeeds().shows(&["cf-b"]);
    checkout
        .make_for("cf/b", "submit")
        .succeeds()
        .shows(&["nothing was judged", "as Rust 2021, at https://example.org/b\n"]);
}

#[test]
fn cases_of_no_problem_fail_a_run_on_all() {
    let checkout = contest("");
    checkout
        .write("Cargo.toml", "workspace.members = ['contests/*']")
        .write("testdata/cf/d/1.in", "");
    checkout.add_crate("contests/library", "").write("contests/library/src/lib.rs", "");
    checkout
        .make_for("", "test")
        .fails()
        .shows(&["FAIL testdata/cf/d/: unknown problem", "3 passed, 1 failed"]);
}

const ON_ATCODER: &str =
    "edition = '2024'\n[package.metadata.judge]\nhost = 'atcoder'\n[dependencies]\n";

#[test]
fn atcoder_gets_a_source_as_it_is_and_then_only_what_it_lacks() {
    let checkout = contest(&format!(
        "{ON_ATCODER}maplit = '1'\nitertools = '0.13'\nfastrand = '2'\nmine.path = '../../mine'"
    ));
    checkout.add_crate("mine", "[dependencies]\nmaplit = '1'");
    checkout.write(
        "mine/src/lib.rs",
        "#[macro_use] extern crate maplit;\npub fn len() -> usize { btreeset! {1, 2}.len() }",
    );
    let (source, paste) = ("contests/cf/src/bin/a.rs", "target/submit/cf/a/main.rs");

    let as_written = "#[macro_use] extern crate maplit;\r\n#[cfg(atcoder)] fn main() { hashset! {1}; println!(\"cf-a\") }";
    let outcome = checkout.write(source, as_written).make_for("cf/a", "submit");
    assert_eq!(outcome.succeeds().stdout, format!("Paste {paste:38} into AtCoder, as Rust 2024\n"));
    assert_eq!(checkout.read(paste), as_written);
    checkout.write("sol.rs", as_written).make("test", &["P=cf/a", "BIN=sol.rs"]).passes();

    checkout.write(source, "fn main() { assert_eq!(mine::len(), 2); println!(\"cf-a\") }");
    checkout.make_for("cf/a", "submit").succeeds().lacks("warning");
    assert!(
        checkout.read(paste).contains("pub fn len()")
            && !checkout.read(paste).contains("macro_rules")
    );

    checkout.write(source, "fn main() { itertools::join([fastrand::Rng::with_seed(1).bool()], \"\"); println!(\"cf-a\") }");
    let warnings = [
        "warning: AtCoder lacks fastrand",
        "warning: AtCoder has itertools 0.14.0, but this was built with 0.13.0",
    ];
    checkout.make_for("cf/a", "submit").succeeds().shows(&warnings).shows_times("warning:", 2);
}

#[test]
fn cpp_gets_atcoders_flags_and_its_library_and_no_other_header() {
    let checkout = contest(ON_ATCODER);
    let source = "#include <atcoder/io>\n#if defined(ATCODER) && __cplusplus > 202002\nint main() { puts(\"cf-a\"); }\n#endif";
    checkout
        .write("acl/atcoder/io", "#include <cstdio>")
        .write("acl/mine.h", "")
        .write("a.cpp", source);
    let variables = ["P=cf/a", "BIN=a.cpp", "CXX=g++ -I acl"];
    checkout.make("test", &variables).passes().lacks("note");
    checkout
        .make("submit", &variables)
        .succeeds()
        .shows(&["into AtCoder, as C++23"])
        .lacks("warning");
    checkout
        .write("a.cpp", format!("#include <mine.h>\n{source}"))
        .make("submit", &variables)
        .is_refused()
        .shows(&["mine.h"]);
}

#[test]
fn an_unknown_judge_gets_cautious_rules() {
    let checkout = contest("[package.metadata.judge]\nhost = 'other'");
    checkout
        .write("contests/cf/src/bin/a.rs", "fn main() { _ = [1].is_sorted(); println!(\"cf-a\") }");
    checkout.make_for("cf/a", "submit").succeeds().shows(&[
        "needs Rust 1.82",
        "your judge may be on Rust 1.75",
        "into your judge",
    ]);
}

#[test]
fn a_letter_is_a_problem_of_the_contest_that_was_saved_last() {
    let checkout = contest("");
    checkout.add_crate("contests/old", "");
    add_problem(&checkout, "old", "a");
    let save_on_day = |file: &str, day: u64| {
        let file = File::options().append(true).create(true).open(checkout.path(file)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400)).unwrap();
    };
    for (stem, day) in
        [("old/src/bin/a", 1), ("cf/src/bin/a", 0), ("cf/src/bin/b", 2), ("cf/src/bin/c", 0)]
    {
        save_on_day(&format!("contests/{stem}.rs"), day);
    }

    checkout.make_for("old/a", "test").passes();
    assert_eq!(
        checkout.make_for("A", "run").shows(&["P=A is cf/a, contests/cf/src/bin/a.rs\n"]).stdout,
        "cf-a\n"
    );
    checkout
        .make_for("d", "test")
        .is_refused()
        .shows(&["\"d\" in cf,", "one of: cf/a cf/b cf/c\n"]);

    save_on_day("contests/old/src/bin/a.py", 3);
    checkout
        .make_for("a", "test")
        .fails()
        .shows(&["WA   old/a/1", "P=a is old/a, contests/old/src/bin/a.py"]);
    checkout.make_for("b", "test").is_refused().shows(&["one of: old/a\n"]);
    checkout.add_crate("contests/a", "").write("contests/a/src/main.rs", printing("whole name"));
    assert_eq!(checkout.make_for("a", "run").stdout, "whole name\n");
}

#[test]
fn an_attempt_beside_a_source_needs_no_p() {
    let checkout = contest("");
    checkout.write("contests/cf/src/bin/b.py", "print('cf-b')");
    checkout.make("test", &["P=", "BIN=contests/cf/src/bin/b.py"]).passes().shows(&["cf/b/1"]);
}

#[test]
fn a_main_that_hides_a_contest_is_named() {
    let checkout = contest("");
    checkout.write("contests/cf/src/main.rs", "fn main() {}");
    for p in ["cf/a", "a"] {
        let why = "contests/cf/src/main.rs makes cf one problem";
        checkout.make_for(p, "test").is_refused().shows(&["unknown problem", why]);
    }
}

#[test]
fn a_folder_that_stops_cargo_is_named_with_the_way_out() {
    let checkout = contest("");
    checkout.write("contests/.vscode/settings.json", "{}");
    checkout
        .make_for("cf/a", "test")
        .is_refused()
        .shows(&["error: contests/.vscode is no crate", "move it"]);
    checkout.add_crate("contests/.vscode", "");
    checkout.make_for("cf/a", "test").is_refused().shows(&["has no source", "restore one in"]);
}

#[test]
fn a_file_to_paste_goes_once_its_source_or_library_has_changed() {
    let checkout = Checkout::with_kit("", "", "pub fn f() {}");
    let source = "fn main() { kit::f() }";
    let is_there = || checkout.path("target/submit/cf/a/main.rs").exists();
    for (file, edited, target) in [
        ("kit/src/lib.rs", "pub fn f() { }", "run"),
        ("contests/cf/src/bin/a.rs", "not Rust", "test"),
    ] {
        checkout.submit_a(source).succeeds();
        checkout
            .write("contests/cf/src/bin/a.rs", source)
            .write("contests/cf/src/bin/b.rs", target);
        checkout.make_for("cf/a", target);
        assert!(is_there());
        checkout.write_under_same_date(file, edited).make_for("cf/a", target).shows(&["Removing"]);
        assert!(!is_there());
    }
}
