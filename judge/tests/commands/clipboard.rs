//! `CLIPBOARD=` gets the file to paste.

use crate::harness::{soon, Checkout, Outcome};

const PASTE: &str = "target/submit/cf/a/main.rs";

fn submit(checkout: &Checkout, p: &str, clipboard: &str) -> Outcome {
    checkout.make("submit", &[&format!("P={p}"), "BIN=", &format!("CLIPBOARD={clipboard}")])
}

#[test]
fn the_command_gets_the_file_of_one_problem() {
    let checkout = Checkout::with_contest("");
    submit(&checkout, "cf/a", "tee 'held text'").succeeds().shows(&["Paste", "It is copied"]);
    assert_eq!(checkout.read("held text"), checkout.read(PASTE));

    checkout
        .write("a.py", "print(1)")
        .make("submit", &["P=cf/a", "BIN=a.py", "CLIPBOARD=tee held"]);
    assert_eq!(checkout.read("held"), "print(1)");

    checkout.write("contests/cf/src/bin/b.rs", "fn main() {}");
    submit(&checkout, "cf", "tee other").succeeds().shows(&["nothing was copied"]);
    checkout.write("contests/cf/src/bin/b.rs", "not Rust");
    submit(&checkout, "cf/b", "tee other").is_refused().shows(&["nothing was copied"]);
    assert!(!checkout.path("other").exists());
}

#[test]
fn one_that_fails_is_named_and_the_file_is_still_handed_over() {
    let checkout = Checkout::with_contest("");
    checkout.executable("no display", "#!/bin/sh\ncat; echo 'cannot open it' >&2; exit 1");
    for (command, why) in
        [("no display", "status: 1; cannot open it"), ("missing -x", "no such command")]
    {
        submit(&checkout, "cf/a", command).succeeds().shows(&["Paste", "it was not copied", why]);
    }
}

#[test]
fn one_that_stays_on_is_neither_awaited_nor_ended() {
    let checkout = Checkout::with_contest("");
    checkout.executable(
        "hold",
        "#!/bin/sh\ncat; while [ ! -e go ] && [ -e hold ]; do sleep 0.1; done; touch gone",
    );
    submit(&checkout, "cf/a", "./hold").succeeds().shows(&["It is copied"]);
    checkout.write("go", "");
    assert!(soon(|| checkout.path("gone").exists()));
}

#[test]
fn what_needs_a_shell_is_refused_and_what_would_be_garbled_is_not_copied() {
    let checkout = Checkout::with_contest("");
    submit(&checkout, "cf/a", "tee | held").is_refused().shows(&["and no |"]);
    assert!(!checkout.path("|").exists());
    submit(&checkout, "cf/a", "sh -c 'cat | cat >held'").succeeds().shows(&["It is copied"]);

    checkout.executable("clip.exe", "#!/bin/sh\ncat >clipped");
    checkout.write("contests/cf/src/bin/a.rs", "fn main() {} // Ω");
    submit(&checkout, "cf/a", "./clip.exe").succeeds().shows(&["not copied", "garbles", "xclip"]);
    assert!(!checkout.path("clipped").exists());
}
