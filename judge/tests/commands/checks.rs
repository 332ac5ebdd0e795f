//! The checked build: by DEBUG=1, and after a first failure.

use crate::harness::{Checkout, Outcome, INPUT};

/// Right on the case `small`, as long as the sum wraps around.
const WRAPS: &str = "fn main() {
    let big = [std::hint::black_box(200_u8), 56];
    println!(\"1 1 {}\", big.iter().sum::<u8>());
}";

/// A program that has `statements` on its fourth line, and prints nothing.
fn with_fourth_line(includes: [&str; 2], statements: &str) -> String {
    let [first, second] = includes;
    format!(
        "#include <{first}>\n#include <{second}>\nint main(int n, char** v) {{\n\
         {statements}\nreturn n == 77; }}"
    )
}

#[test]
fn a_cpp_failure_is_traced_to_its_cause_and_line() {
    for (line, cause) in [
        ("std::set<int> s; n = *s.end();", "dereference a past-the-end iterator"),
        ("int* p = new int[2]; delete[] p; n = p[n];", "heap-use-after-free"),
        ("std::string().at(n);", "nothing catches 'std::out_of_range'"),
    ] {
        let source = with_fourth_line(["set", "string"], line);
        let outcome = Checkout::new().write("a.cpp", source).test("a.cpp");
        outcome.fails().shows(&["checked:", cause, &format!("a.cpp:4: {line}")]).lacks("#0");
    }
}

#[test]
fn a_c_failure_is_traced_to_its_cause_and_line() {
    let source = with_fourth_line(["limits.h", "stdio.h"], "n += INT_MAX;");
    let outcome = Checkout::new().write("a.c", source).test("a.c");
    outcome.fails().shows(&["checked:  signed integer overflow", "a.c:4: n += INT_MAX;"]);
}

#[test]
fn a_rust_failure_is_traced_once_by_test_and_by_stress() {
    let checkout = Checkout::new();
    checkout.write("a.rs", WRAPS.replace("56", "57"));
    for target in ["test", "stress"] {
        let outcome = checkout.make(target, &["BIN=a.rs"]);
        outcome.fails().shows(&[
            "WA",
            "checked:  attempt to add with overflow\n",
            "a.rs:3: println!",
        ]);
        outcome.shows_times("checked:", 1);
    }
}

/// Passes without DEBUG=1, and with it shows `parts` in place of the runtime's long report.
fn assert_debug_stops(file: &str, source: &str, parts: &[&str]) {
    let checkout = Checkout::new();
    checkout.write(file, source).test(file).passes();
    checkout.test_with(file, &["DEBUG=1"]).fails().shows(parts).lacks("stderr:");
    let run =
        checkout.write("in", INPUT).make("run", &[&format!("BIN={file}"), "IN=in", "DEBUG=1"]);
    run.fails().shows(&["error: the program ended"]);
}

#[test]
fn debug_stops_a_lucky_overflow_in_rust() {
    assert_debug_stops("a.rs", WRAPS, &["RE", "overflow", "DEBUG=1 CASE=small"]);
}

#[test]
fn debug_stops_a_lucky_overrun_in_cpp_and_shows_warnings() {
    let source = "#include <cstdio>
        int a[3], b[9];
        int main(int n, char**) { int unused; a[n + 2] = 1; puts(\"1 1 0\"); }";
    let parts = ["note a.cpp:3:", "unused", "RE", "out of bounds", "a.cpp:3: "];
    assert_debug_stops("a.cpp", source, &parts);
}

#[test]
fn debug_turns_on_javas_assertions() {
    let source = "class Main { public static void main(String[] arguments) {
        assert false;
        System.out.println(\"1 1 0\");
    } }";
    let parts = ["RE", "checked:  java.lang.AssertionError", "Main.java:2: "];
    assert_debug_stops("Main.java", source, &parts);
}

#[test]
fn debug_checks_a_crate_and_never_its_submission() {
    let paste = "target/submit/dcov-quarantine/main.rs";
    let checkout = Checkout::new();
    checkout.with_crate(WRAPS).test("").passes();
    checkout.submit("").succeeds();

    checkout.with_crate(&format!("{WRAPS} // Edited."));
    let outcome = checkout.test_with("", &["DEBUG=1"]);
    outcome.fails().shows(&["RE", "overflow", "dcov-quarantine/src/main.rs:3: "]);
    assert!(!checkout.path(paste).exists());

    checkout.make("submit", &["BIN=", "DEBUG=1"]).succeeds();
    assert!(checkout.read(paste).ends_with("Edited."));
    checkout.test("target/submit/dcov-quarantine/main").passes();
}

#[test]
fn a_right_program_that_leaks_and_searches_passes_a_large_case_with_debug() {
    let source = r#"#include <algorithm>
        #include <cstdio>
        #include <vector>
        int main() {
            int n, ill;
            scanf("%d", &n);
            auto& leak = *new std::vector<int>(n);
            for (int i = 0; i < n; i++) {
                scanf("%d", &ill);
                int zero = leak.end() - std::upper_bound(leak.begin(), leak.end(), 0);
                printf("%d ", ill + zero);
            }
        }"#;
    let checkout = Checkout::new();
    checkout.write("a.cpp", source);
    checkout.make("test", &["BIN=a.cpp", "CASE=full/no-meetings", "DEBUG=1"]).passes();
}

/// Judges a C program that prints `answer`, with a compiler that refuses the sanitizers.
fn without_sanitizers(checkout: &Checkout, answer: &str) -> Outcome {
    let compiler = "#!/bin/sh\ncase $* in *sanitize*) touch tried; exit 1; esac; exec gcc \"$@\"";
    let source = format!("#include <stdio.h>\nint main() {{ puts({answer:?}); }}");
    checkout.executable("cc", compiler).write("a.c", source).test_with("a.c", &["CC=./cc"])
}

#[test]
fn a_passing_run_needs_no_checked_build() {
    let checkout = Checkout::new();
    without_sanitizers(&checkout, "1 1 0").passes();
    assert!(!checkout.path("tried").exists());
}

#[test]
fn a_compiler_without_sanitizers_leaves_the_verdict_as_it_is() {
    let checkout = Checkout::new();
    without_sanitizers(&checkout, "7").fails().shows(&["WA"]).lacks("checked:").lacks("sanitiz");
    assert!(checkout.path("tried").exists());
}

#[test]
fn a_java_exception_in_another_thread_has_its_line_whatever_the_files_name() {
    let source = "public class Main { public static void main(String[] arguments) {
        new Thread(() -> System.out.println(1 / arguments.length), \"solve\").start();
    } }";
    let outcome = Checkout::new().write("sol.java", source).test_with("sol.java", &["DEBUG=1"]);
    outcome.fails().shows(&[
        "WA",
        "checked:  java.lang.ArithmeticException",
        "sol.java:2: new Thread",
    ]);
}
