//! `make submit` warns of a source that fails, and hands it over all the same.

use super::submit::YOURS;
use crate::harness::{everyday, Checkout, Outcome, DCOV, INPUT, MADOKA};

/// Right on dcov-quarantine, with `extra` as the fourth line, in its `main`.
fn right_cpp(extra: &str) -> String {
    let solves = r#"
        std::map<int, std::vector<int>> rooms;
        for (int& flag : ill) scanf("%d", &flag);
        for (int who = 0, k, room; who < n; who++)
            for (scanf("%d", &k); k--; rooms[room].push_back(who)) scanf("%d", &room);
        for (auto& [_, room] : rooms) {
            int any = 0;
            for (int who : room) any |= ill[who];
            for (int who : room) ill[who] = any;
        }
        for (int flag : ill) printf("%d ", flag);
    }"#;
    format!(
        "#include <cstdio>\n#include <map>\n#include <vector>\n\
         int main() {{ int n; scanf(\"%d\", &n); std::vector<int> ill(n); {extra}{solves}"
    )
}

fn submit_cpp(source: &str) -> Outcome {
    Checkout::new().write("a.cpp", source).make("submit", &["BIN=a.cpp", "TL=20"])
}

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
fn a_crate_is_judged_like_any_source() {
    let outcome = Checkout::new().with_crate("fn main() { println!(\"1 1 0\") }").submit("");
    outcome.succeeds().shows(&[
        "warning: dcov-quarantine/src/main.rs gets WA on full/random",
        "to see it: make test P=dcov-quarantine BIN=dcov-quarantine/src/main.rs CASE=full/random\n",
    ]);
}

#[test]
fn a_crate_gets_its_judges_time() {
    let outcome = Checkout::new().with_crate("fn main() { loop {} }").submit("");
    outcome.succeeds().shows(&["gets TLE on small: more than 2 s", "main.rs CASE=small\nPaste "]);
}

#[test]
fn a_longer_limit_does_not_excuse_a_slow_source() {
    let slow = "import time\nwhile time.process_time() < 2.1: pass\nprint(1, 1, 0)";
    let outcome = Checkout::new().write("a.py", slow).make("submit", &["BIN=a.py", "TL=20"]);
    outcome.succeeds().shows(&["a.py gets TLE on small: more than 2 s"]);
}

#[test]
fn a_crash_on_a_full_size_case_is_found_with_or_without_a_cause() {
    let checkout = Checkout::new();
    let outcome = checkout.write("a.py", "print(1, 1, [0, 0, 0, 0][int(input())])").submit("a.py");
    outcome.succeeds().shows(&["a.py gets RE on full/random", "IndexError", "Paste"]);
    submit_cpp(&right_cpp("if (n > 9) return 1;")).succeeds().shows(&["gets RE on full/random"]);
}

#[test]
fn a_module_that_only_its_own_folder_has_is_missed() {
    let source = "import os, sys
sys.path.append(os.path.dirname(__file__) + '/lib')
import helper";
    let checkout = Checkout::new();
    checkout.write("a.py", source).write("lib/helper.py", "print(1, 1, 0)").test("a.py").passes();
    let warning = ["gets RE on small", "No module named 'helper'"];
    checkout.submit("a.py").succeeds().shows(&warning);
    checkout.write("a.py", "import helper");
    let module_path = format!("PYTHONPATH={}", checkout.path("lib").display());
    checkout.make("submit", &["BIN=a.py", &module_path]).succeeds().shows(&warning);
}

#[test]
fn what_another_machine_may_do_otherwise_is_found_on_the_checked_build() {
    for (fault, cause) in [
        ("static int row[200000]; row[2 * n] = 1;", "on full/random: index 200000 out of bounds"),
        ("int* p = new int; delete p; volatile int gone = *p;", "on small: heap-use-after-free"),
        ("volatile int big = 2147483647; big = big + n;", "on small: signed integer overflow"),
    ] {
        submit_cpp(&right_cpp(fault)).succeeds().shows(&[
            "warning: the checked build gets RE ",
            cause,
            "\n         a.cpp:4: int main",
            " DEBUG=1 CASE=",
            "\nPaste a.cpp",
        ]);
    }
}

#[test]
fn what_right_programs_do_gets_no_warning() {
    let own_new = "char pool[1 << 26], *end = pool;
        void* operator new(unsigned long size) { return (end += size) - size; }
        void operator delete(void*) {}";
    let deep = "int dive(int depth) {
            volatile char a[1], b[1], c[1], d[1], e[1], f[1], g[1], h[1];
            volatile char* volatile all[] = {a, b, c, d, e, f, g, h};
            return depth && dive(depth - 1) + (all[0] != all[1]);
        }";
    let library_frees = "std::vector<int>(n).swap(ill); std::vector<int>(n).swap(ill);";
    for source in [
        right_cpp(library_frees)
            + &own_new
                .replace(
                    "return (end += size) - size",
                    "size += -size % 16; return (end += size) - size",
                )
                .replace("char pool", "alignas(16) char pool"),
        right_cpp("int none[n - n];"),
        right_cpp("") + own_new,
        right_cpp("int dive(int); if (n == 3) dive(1000000);") + deep,
    ] {
        assert_eq!(submit_cpp(&source).succeeds().stdout.lines().count(), 1, "{source}");
    }
}

#[test]
fn a_case_that_cannot_be_judged_leaves_the_check_unfinished() {
    let checkout = Checkout::new();
    checkout.write("testdata/dcov-quarantine/lone.in", INPUT).write("a.rs", everyday(DCOV));
    checkout.submit("a.rs").succeeds().shows(&["not finished: ", "lone.out is missing", "Paste"]);
}

#[test]
fn hundreds_of_cases_need_few_open_files() {
    let checkout = Checkout::new();
    for number in 0..300 {
        checkout.write(&format!("testdata/{DCOV}/{number}.in"), INPUT.replace('\n', "\r\n"));
        checkout.write(&format!("testdata/{DCOV}/{number}.out"), "1 1 0");
    }
    checkout.write("a.rs", everyday(DCOV));
    let few_files = ["bash", "-c", r#"ulimit -n 256; "$0" "$1""#];
    let outcome = Outcome::of(&mut checkout.wrapped(&few_files, "submit", &["BIN=a.rs"]));
    assert_eq!(outcome.succeeds().stdout.lines().count(), 1, "{}", outcome.stdout);
}

#[test]
fn sanitizers_that_do_not_start_are_no_fault_of_the_source() {
    let checkout = Checkout::new();
    let broken =
        "#!/bin/sh\ncase $* in *sanitize*) exec g++ -DBROKEN \"$@\"; esac; exec g++ \"$@\"";
    checkout.executable("cxx", broken);
    checkout.write("a.cpp", right_cpp("\n#ifdef BROKEN\nreturn 1;\n#endif\n"));
    let outcome = checkout.make("submit", &["BIN=a.cpp", "CXX=./cxx"]);
    outcome.succeeds().shows(&["the last check was not finished", "Paste"]).lacks("warning");
}

#[test]
fn an_overflow_in_rust_is_found_on_the_checked_build() {
    let wraps = "fn main() { std::hint::black_box(std::hint::black_box(255_u8) + 1);";
    let source = everyday(DCOV).replace("fn main() {", wraps);
    Checkout::new().write("a.rs", source).submit("a.rs").succeeds().shows(&[
        "warning: the checked build gets RE on small: attempt to add with overflow",
        "a.rs:7: fn main",
        "Paste",
    ]);
}

#[test]
fn a_forgotten_print_and_a_loose_comparison_are_pointed_at() {
    let checkout = Checkout::with_contest("");
    checkout.write("testdata/cf/a/1.in", "").write("testdata/cf/a/1.out", "YES");
    let source = "fn main() { dbg!(7); println!(\"YES\") }";
    checkout.submit_a(source).succeeds().shows(&[
        "a.rs writes to standard error on 1: [",
        "] 7 = 7",
        "Paste",
    ]);
    checkout.make_for("cf/a", "test").passes().shows(&["stderr:   [", "] 7 = 7"]);
    checkout.submit_a(&source.replace("YES", "Yes")).shows(&["gets WA", "ignore-case = true"]);
}

#[test]
fn a_wrong_limit_is_refused() {
    let outcome = Checkout::new().write("a.py", "").make("submit", &["BIN=a.py", "TL=abc"]);
    outcome.is_refused().shows(&["TL is \"abc\""]).lacks("Paste");
}
