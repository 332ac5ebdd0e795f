//! Every target finds the same file that the user is on.

use super::contests::{add_problem, contest};
use crate::harness::{Checkout, Outcome};
use std::fs::File;
use std::time::{Duration, SystemTime};

const RUST: &str = "contests/cf/src/bin/a.rs";
const PYTHON: &str = "contests/cf/src/bin/a.py";

/// With its date so many milliseconds after that of all that was there.
fn save(checkout: &Checkout, file: &str, text: &str, millis: u64) {
    let file = File::open(checkout.write(file, text).path(file)).unwrap();
    file.set_modified(SystemTime::now() + Duration::from_millis(60_000 + millis)).unwrap();
}

fn submit(checkout: &Checkout, p: &str) -> Outcome {
    checkout.make("submit", &[&format!("P={p}"), "BIN=", "CLIPBOARD=tee copied"])
}

#[test]
fn a_letter_is_the_file_that_was_saved_last_and_a_full_name_is_the_source() {
    let checkout = contest("");
    save(&checkout, PYTHON, "print('cf-a')", 0);
    for target in ["run", "test", "bench"] {
        checkout.make_for("a", target).succeeds().shows(&[&format!("P=a is cf/a, {PYTHON}\n")]);
    }
    for p in ["a", "a.py", PYTHON] {
        submit(&checkout, p).succeeds().shows(&[&format!("Paste {PYTHON}")]);
        assert_eq!(checkout.read("copied"), "print('cf-a')");
    }
    for p in ["cf/a", "a.rs", RUST] {
        let newer = format!("{PYTHON} is newer than {RUST}; for that: make submit P={PYTHON}");
        submit(&checkout, p).succeeds().shows(&[&newer, "Paste target/submit/cf/a/main.rs"]);
    }

    save(&checkout, RUST, &checkout.read(RUST), 60_000);
    submit(&checkout, "a").succeeds().shows(&["Paste target/submit/cf/a/main.rs"]).lacks("newer");
    submit(&checkout, "a.cpp").is_refused().shows(&["a.cpp, but there is no such file"]);
}

#[test]
fn the_template_gives_way_to_an_attempt_or_is_skipped_among_several() {
    let checkout = contest("");
    checkout.write("contests/template.rs", "not Rust");
    save(&checkout, RUST, "not Rust", 0);
    let skipped = ["skip cf/a is not started", "2 passed, 0 failed, 1 skipped"];
    checkout.make_for("cf", "test").succeeds().shows(&skipped);
    checkout.make_for("cf", "submit").succeeds().shows(&["note: cf/a is not started"]);
    checkout.make_for("cf/a", "test").is_refused().shows(&["a.rs does not compile"]);

    checkout.write(PYTHON, "print('cf-a')");
    checkout.make_for("cf", "test").succeeds().shows(&["3 passed", PYTHON]);
    checkout.make_for("a", "test").passes();
    checkout.make_for("a.rs", "test").is_refused();
}

#[test]
fn a_letter_is_refused_where_the_dates_do_not_tell() {
    let checkout = contest("");
    add_problem(checkout.add_crate("contests/old", ""), "old", "a");
    let date = SystemTime::now() + Duration::from_secs(60);
    for (other, day) in [(PYTHON, 1), ("contests/old/src/bin/a.rs", 2)] {
        for (file, millis) in [(RUST, 0), (other, 20)] {
            let file = File::open(checkout.write(file, "").path(file)).unwrap();
            file.set_modified(date + Duration::from_millis(day * 86_400_000 + millis)).unwrap();
        }
        submit(&checkout, "a").is_refused().shows(&[
            "nothing was copied",
            "all but at once",
            RUST,
            other,
        ]);
        assert!(!checkout.path("copied").exists());
    }
}

#[test]
fn an_attempt_is_timed_although_the_source_does_not_compile() {
    let checkout = contest("");
    checkout.write(RUST, "not Rust").write(PYTHON, "print('cf-a')");
    let timed = checkout.make("bench", &["P=", &format!("BIN={PYTHON}")]);
    timed.succeeds().shows(&["a.rs does not compile", "yours", " MB"]);
}
