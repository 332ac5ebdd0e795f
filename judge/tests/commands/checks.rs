//! The checked build: by DEBUG=1, and after a first failure.

use crate::harness::{Checkout, Outcome};
use std::fs;

const WRAPS: &str = "fn main() {
    let big = [std::hint::black_box(200_u8), 56];
    println!(\"1 1 {}\", big.iter().sum::<u8>());
}";

fn debug(checkout: &Checkout, target: &str, bin: &str, case: &str) -> Outcome {
    checkout.make(target, &[("BIN", bin), ("CASE", case), ("DEBUG", "1"), ("TYPED", "DEBUG")])
}

#[test]
fn a_first_failure_names_its_cause_and_line() {
    let checkout = Checkout::new();
    for (file, line, cause) in [
        ("a.cpp", "std::set<int> s; n = *s.end();", "dereference a past-the-end iterator"),
        ("a.cpp", "int* p = new int[2]; delete[] p; n = p[n];", "heap-use-after-free"),
        ("a.cpp", "std::string().at(n);", "nothing catches 'std::out_of_range'"),
        ("a.c", "n += 2147483647;", "signed integer overflow"),
    ] {
        let source = if file == "a.c" { "\n\n" } else { "#include <set>\n#include <string>\n" };
        checkout.write(
            file,
            format!("{source}int main(int n, char** v) {{\n{line}\nreturn n == 77; }}"),
        );
        checkout.test(file).is(1, &["checked:", cause, &format!("{file}:4: {line}")]).lacks("#0");
    }
    checkout.write("a.rs", WRAPS.replace("56", "57"));
    let parts = ["WA", "checked:  attempt to add with overflow\n", "a.rs:3: println!"];
    let outcome = checkout.make("test", &[("BIN", "a.rs")]);
    assert_eq!(outcome.is(1, &parts).stdout.matches("checked:").count(), 1);
    checkout.make("stress", &[("BIN", "a.rs")]).is(1, &parts);
}

#[test]
fn debug_stops_what_passes_by_luck() {
    let checkout = Checkout::new();
    let overrun = "#include <cstdio>\nint a[3], b[9];\nint main(int n, char**) { int unused; a[n + 2] = 1; puts(\"1 1 0\"); }";
    let java = "class Main { public static void main(String[] a) { assert false; System.out.println(\"1 1 0\"); } }";
    for (file, source, parts) in [
        ("a.rs", WRAPS, &["RE", "overflow", "DEBUG=1 CASE=small"][..]),
        ("a.cpp", overrun, &["note a.cpp:3:", "unused", "RE", "out of bounds", "a.cpp:3: "]),
        ("Main.java", java, &["RE", "checked:  java.lang.AssertionError", "Main.java:1: "]),
    ] {
        checkout
            .write(file, source)
            .make("test", &[("BIN", file), ("CASE", "small"), ("DEBUG", "1")])
            .passes();
        debug(&checkout, "test", file, "small").is(1, parts).lacks("stderr:");
        debug(&checkout, "run", file, "").is(1, &["error: the program ended"]);
    }
}

#[test]
fn debug_checks_a_crate_and_leaves_the_file_to_paste_alone() {
    let checkout = Checkout::new();
    checkout.with_crate(WRAPS).test("").passes();
    let built = || fs::read(checkout.path("target/submit/dcov-quarantine/main")).unwrap();
    let before = built();
    debug(&checkout, "test", "", "small")
        .is(1, &["RE", "overflow", "dcov-quarantine/src/main.rs:3: "]);
    debug(&checkout, "submit", "", "").is(0, &["Paste"]);
    assert!(built() == before);
}

#[test]
fn a_right_program_passes_with_debug() {
    let source = "#include <algorithm>\n#include <cstdio>\n#include <vector>
        int main() { int n; scanf(\"%d\", &n); auto& leak = *new std::vector<int>(n); int ill;
        for (int i = 0; i < n; i++) scanf(\"%d\", &ill),
            printf(\"%d \", ill + int(leak.end() - std::upper_bound(leak.begin(), leak.end(), 0))); }";
    debug(Checkout::new().write("a.cpp", source), "test", "a.cpp", "full/no-meetings").passes();
}

#[test]
fn goes_on_quietly_without_sanitizers_and_costs_a_passing_run_nothing() {
    let checkout = Checkout::new();
    checkout.executable(
        "cc",
        "#!/bin/sh\ncase $* in *sanitize*) touch tried; exit 1; esac; exec gcc \"$@\"",
    );
    let test = |answer: &str| {
        checkout.write("a.c", format!("#include <stdio.h>\nint main() {{ puts({answer:?}); }}"));
        checkout.make("test", &[("BIN", "a.c"), ("CASE", "small"), ("CC", "./cc"), ("TYPED", "CC")])
    };
    test("1 1 0").passes();
    assert!(!checkout.path("tried").exists());
    test("7").is(1, &["WA"]).lacks("checked:").lacks("sanitiz");
    assert!(checkout.path("tried").exists());
}

#[test]
fn run_warns_of_an_input_that_breaks_the_statement() {
    let outcome =
        Checkout::madoka().write("in", "2 2 1 1 2").make("run", &[("BIN", "cat"), ("IN", "in")]);
    outcome.is(0, &["2 2 1 1 2", "warning: the input breaks the statement: p is a permutation"]);
}
