//! `make submit` warns of a source that fails, and hands it over all the same.

use super::submit::YOURS;
use crate::harness::{everyday, Checkout, DCOV, MADOKA};

#[test]
fn a_right_source_gets_no_warning() {
    let checkout = Checkout::with_stored_cases(MADOKA);
    let outcome = checkout.write("a.rs", everyday(MADOKA)).submit("a.rs");
    assert_eq!(outcome.succeeds().stdout.lines().count(), 1, "{}", outcome.stdout);
}

#[test]
fn the_first_failed_case_is_a_warning_with_its_command() {
    let wrong = "fn main() { println!(\"7\") }";
    let checkout = Checkout::with_stored_cases(DCOV);
    checkout.write("a.rs", wrong).submit("a.rs").succeeds().shows_times("warning", 1).shows(&[
        "warning: a.rs gets WA on sample: token 1: expected 1, got 7\n",
        "to see it: make test P=dcov-quarantine BIN=a.rs CASE=sample\nPaste ",
    ]);
    assert_eq!(checkout.read(YOURS), wrong);
}

#[test]
fn a_python_source_is_tried_on_the_stored_cases_only() {
    let checkout = Checkout::new();
    checkout.write("a.py", "print(1, 1, 0)").submit("a.py").succeeds().lacks("warning");
    checkout.write("a.py", "exit(3)").submit("a.py").succeeds().shows(&["a.py gets RE on small"]);
}

#[test]
fn an_overrun_at_the_upper_bound_is_found_on_the_checked_build() {
    let one_short = r#"#include <cstdio>
        int ill[100000];
        int main() {
            int n;
            scanf("%d", &n);
            for (int i = 1; i <= n; i++) ill[i] = i < n;
            for (int i = 1; i <= n; i++) printf("%d ", ill[i]);
        }"#;
    Checkout::new().write("a.cpp", one_short).submit("a.cpp").succeeds().shows(&[
        "warning: the checked build gets RE on full/random: index 100000 out of bounds",
        "\n         a.cpp:6: for (",
        "to see it: make test P=dcov-quarantine BIN=a.cpp DEBUG=1 CASE=full/random\nPaste a.cpp",
    ]);
}

#[test]
fn sanitizers_that_do_not_start_are_no_fault_of_the_source() {
    let checkout = Checkout::new();
    let broken =
        "#!/bin/sh\ncase $* in *sanitize*) exec gcc -DBROKEN \"$@\"; esac; exec gcc \"$@\"";
    let source =
        "#include <stdio.h>\nint main() {\n#ifdef BROKEN\nreturn 1;\n#endif\nputs(\"1 1 0\"); }";
    checkout.executable("cc", broken).write("a.c", source);
    checkout.make("submit", &["BIN=a.c", "CC=./cc"]).succeeds().shows(&["Paste"]).lacks("warning");
}

#[test]
fn a_print_that_only_a_debug_build_has_is_no_fault() {
    let debug_print = r#"fn main() { if cfg!(debug_assertions) { println!("debug") }"#;
    let source = everyday(DCOV).replace("fn main() {", debug_print);
    Checkout::new().write("a.rs", source).submit("a.rs").succeeds().lacks("warning");
}
