//! Each problem's judge has rules of its own.

use crate::harness::{root, Checkout, Outcome};

const NEEDS_RUST_2024: &str = "fn main() { if let Some(n) = Some(1) && n > 0 {} }";

/// Judges a program that prints `answer` only if `ONLINE_JUDGE` is defined.
fn if_defined(checkout: Checkout, answer: &str) -> Outcome {
    let source = format!(
        "#include <cstdio>\nint main() {{\n#ifdef ONLINE_JUDGE\nputs({answer:?});\n#endif\n}}"
    );
    checkout.write("a.cpp", source).test("a.cpp")
}

#[test]
fn online_judge_is_defined_as_the_host_does() {
    let undefined = if_defined(Checkout::emigration(), "1");
    undefined.fails().shows(&["Yandex Contest does not define", "got the end"]);
    if_defined(Checkout::new(), "1 1 0").passes().shows(&["whether CodeRun does is not known"]);
    if_defined(Checkout::madoka(), "1 2").passes().lacks("note");
}

#[test]
fn the_shorter_limit_for_cpp_is_named_in_a_tle_and_under_a_longer_limit() {
    let source = "#include <stdio.h>\n#include <time.h>
        int main() { while (clock() < 1.5 * CLOCKS_PER_SEC) {} puts(\"1\"); }";
    let checkout = Checkout::emigration();
    checkout.write("a.cpp", source).test("a.cpp").passes().shows(&["slower than the judge's 1s"]);
    let outcome = checkout.test_with("a.cpp", &["TL="]);
    outcome.fails().shows(&["TLE", "more than 1 s", "Yandex Contest gives C++20 only 1 s"]);
}

#[test]
fn the_latest_standard_is_taken_only_where_it_is_offered() {
    let cpp = "#include <string>\nint main() { return std::string().contains('a'); }";
    for (file, source, latest) in [("a.cpp", cpp, "C++23"), ("a.rs", NEEDS_RUST_2024, "Rust 2024")]
    {
        let needs = format!("{file} needs {latest}");
        let offered = Checkout::madoka().write(file, source).submit(file);
        offered.succeeds().shows(&[&needs, &format!("1647E, as {latest}\n")]);
        let elsewhere = Checkout::emigration().write(file, source).submit(file);
        elsewhere.is_refused().shows(&[&needs, "Yandex Contest is not known to offer"]);
        elsewhere.lacks("crates");
    }
}

#[test]
fn a_slip_in_a_source_of_the_latest_standard_is_the_only_error() {
    let source = NEEDS_RUST_2024.replace("{}", "{ m }");
    let outcome = Checkout::madoka().write("a.rs", source).submit("a.rs");
    outcome.is_refused().shows(&["cannot find value `m`"]).lacks("2024");
}

const JAVA: &str = r#"class Main { public static void main(String[] arguments) {
    var flags = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
    if (flags.contains("-XX:TieredStopAtLevel=1")) System.out.println("1 2");
} }"#;

#[test]
fn java_gets_the_flags_of_codeforces() {
    Checkout::madoka().write("a.java", JAVA).test("a.java").passes();
}

#[test]
fn javas_heap_starts_small_on_a_machine_with_much_memory() {
    let source = r#"class Main { public static void main(String[] arguments) {
        if (Runtime.getRuntime().totalMemory() <= 8 << 20) System.out.println("1 1 0");
    } }"#;
    let much_memory = "JDK_JAVA_OPTIONS=-XX:MaxRAM=16g";
    Checkout::new().write("a.java", source).test_with("a.java", &[much_memory]).passes();
}

#[test]
fn only_codeforces_demands_a_public_class() {
    let checkout = Checkout::madoka();
    let outcome = checkout.write("a.java", JAVA).submit("a.java");
    outcome.is_refused().shows(&["a.java has no public class, and Codeforces demands one"]);
    let outcome = checkout.write("a.java", format!("public {JAVA}")).submit("a.java");
    outcome.succeeds().shows(&[", as Java\n"]);
    let outcome = Checkout::new().write("a.java", JAVA).submit("a.java");
    outcome.succeeds().shows(&["CodeRun 282, as Java\n"]);
}

const USES_FILES: &str = "assert open('input.txt').read() == open(0).read()
print('debugging')
print(1, 1, 0, file=open('output.txt', 'w'))";

#[test]
fn input_txt_and_output_txt_work_where_the_host_has_them() {
    let checkout = Checkout::new();
    checkout.write("my sol.py", USES_FILES).test("my sol.py").passes();
    checkout.test("python3 -B 'my sol.py'").passes();
    let run = checkout.make("run", &["BIN=my sol.py", "IN=testdata/dcov-quarantine/small.in"]);
    run.succeeds().shows(&["debugging\n1 1 0\n"]);
    assert!(!checkout.path("output.txt").exists());
}

#[test]
fn codeforces_has_neither_file() {
    let checkout = Checkout::madoka();
    checkout.write("sol.py", USES_FILES).test("sol.py").fails().shows(&["RE", "input.txt"]);
    checkout.write("sol.py", "print(1, 2, file=open('output.txt', 'w'))");
    checkout.test("sol.py").fails().shows(&["WA", "got the end"]);
}

const NEEDS_RUST_1_84: &str =
    "use proconio::input;\nfn main() { input! { n: u32 } let _ = (n.isqrt(), [n].is_sorted()); }";
const LAST_SEEN: &str = "Yandex Contest was last seen on Rust 1.80.1";

#[test]
fn submit_warns_of_library_items_newer_than_the_judges_rust() {
    let outcome = Checkout::emigration().write("a.rs", NEEDS_RUST_1_84).submit("a.rs");
    outcome.succeeds().shows(&[
        "`isqrt` on line 2 needs Rust 1.84",
        LAST_SEEN,
        "`is_sorted`",
        "1.82",
    ]);
    Checkout::madoka().write("a.rs", NEEDS_RUST_1_84).submit("a.rs").succeeds().lacks("needs Rust");
}

#[test]
fn without_clippy_submit_only_names_the_judges_rust() {
    let checkout = Checkout::emigration();
    checkout.write("a.rs", NEEDS_RUST_1_84).executable("clippy-driver", "#!/bin/sh\nexit 1");
    let outcome = checkout.make("submit", &["BIN=a.rs", &checkout.first_in_path()]);
    outcome.succeeds().shows(&[LAST_SEEN, "Paste"]).lacks("isqrt");
}

const ON_ATCODER: &str = "[package.metadata.judge]\nhost = 'atcoder'\nmemory-limit = 300";

#[test]
fn atcoder_runs_java_as_main_with_its_stack_and_online_judge() {
    let source = "public class Main { public static void main(String[] none) {
        System.out.print(java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()); } }";
    let checkout = Checkout::with_contest(ON_ATCODER);
    let make = |target, source: &str| {
        checkout.write("a.java", source).make(target, &["P=cf/a", "BIN=a.java"])
    };
    make("run", source).succeeds().shows(&["-Xss300M", "-DONLINE_JUDGE=true"]);
    make("submit", &source.replace("Main", "Other")).is_refused().shows(&["as Main.java"]);
}

#[test]
fn a_crate_of_atcoders_that_is_missing_or_newer_gets_its_command() {
    let checkout = Checkout::with_contest(&format!(
        "edition = '2024'\n[dependencies]\neither = '=1.16.0'\n{ON_ATCODER}"
    ));
    let add = "cargo add -p cf ac-library-rs@=0.2.0";
    checkout.submit_a("use ac_library::Dsu; fn main() { Dsu::new(1); }").is_refused().shows(&[add]);
    checkout.make_for("cf/a", "test").is_refused().shows(&[add]);
    let update = "cargo update -p either@1.16.0 --precise 1.15.0";
    checkout.submit_a("use either::Either; fn main() {}").succeeds().shows(&[update]);
}

#[test]
fn our_lockfile_has_atcoders_versions() {
    let lockfile = std::fs::read_to_string(root().join("Cargo.lock")).unwrap();
    for package in ["either", "itertools", "proconio"] {
        let version = judge::problems::hosts::ATCODER.version_of(package).unwrap();
        assert!(lockfile.contains(&format!("\"{package}\"\nversion = \"{version}\"")), "{package}");
    }
}
