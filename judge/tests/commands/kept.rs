//! A build is kept, and never stale. These tests count compiles, and time nothing.

use super::languages::C;
use super::verdicts::interrupt;
use crate::harness::{Checkout, Outcome};
use nix::sys::signal::Signal;
use std::path::PathBuf;
use std::{fs, thread};
use walkdir::WalkDir;

/// Prints `ANSWER`, which comes from elsewhere.
const PRINTS_MACRO: &str = "#include <stdio.h>\nint main() { puts(ANSWER); }";
const RIGHT: &str = "#define ANSWER \"1 1 0\"";
const WRONG: &str = "#define ANSWER \"1 1 7\"";

/// Its compilers write each of their commands to a log.
struct Logged {
    checkout: Checkout,
}

impl Logged {
    fn new() -> Self {
        let checkout = Checkout::new();
        let log = checkout.path("log").display().to_string();
        let wrapper = format!(
            "#!/bin/sh
            echo \"$*\" >>'{log}'
            PATH=${{PATH#*:}}
            case $* in *-isystem*) \"${{0##*/}}\" \"$@\" -H -fsyntax-only 2>>'{log}'; esac
            exec \"${{0##*/}}\" \"$@\""
        );
        for compiler in ["gcc", "g++", "rustc", "javac"] {
            checkout.executable(compiler, &wrapper);
        }
        checkout.write("log", "");
        Logged { checkout }
    }

    fn test(&self, file: &str, variables: &[&str]) -> Outcome {
        let path = self.checkout.first_in_path();
        self.checkout.test_with(file, &[&[path.as_str()], variables].concat())
    }

    fn commands_with(&self, part: &str) -> usize {
        self.checkout.read("log").lines().filter(|command| command.contains(part)).count()
    }

    /// Of a source into a program.
    fn compiles(&self) -> usize {
        self.commands_with("/main -lm")
            + self.commands_with("--emit=link")
            + self.commands_with("-encoding")
    }

    /// With `-H`, GCC marks a precompiled header that it takes with "!", and any other with "x".
    fn uses_of_precompiled_header(&self) -> usize {
        self.checkout.read("log").lines().filter(|line| line.starts_with("! ")).count()
    }

    /// The kept files of this name.
    fn kept(&self, name: &str) -> Vec<PathBuf> {
        let files = WalkDir::new(self.checkout.path("target/kept")).into_iter().flatten();
        files.filter(|file| file.file_name() == name).map(|file| file.into_path()).collect()
    }
}

#[test]
fn each_compiled_language_is_compiled_once_for_the_same_contents() {
    let java =
        "class Main { public static void main(String[] a) { System.out.println(\"1 1 0\"); } }";
    let rust = "fn main() { println!(\"1 1 0\") }";
    for (file, source) in [("a.c", C), ("a.cpp", C), ("a.rs", rust), ("Main.java", java)] {
        let logged = Logged::new();
        for _ in 0..2 {
            logged.checkout.write(file, source);
            logged.test(file, &[]).passes();
        }
        assert_eq!(logged.compiles(), 1, "{file}");
    }
}

#[test]
fn a_checked_build_is_kept_with_its_warnings() {
    let logged = Logged::new();
    logged.checkout.write("a.c", C.replace("main() {", "main() { int unused;"));
    for _ in 0..2 {
        logged.test("a.c", &["DEBUG=1"]).passes().shows(&["note a.c:2:", "unused"]);
    }
    assert_eq!(logged.compiles(), 1);
}

#[test]
fn a_mended_rust_source_is_kept_with_its_note() {
    let logged = Logged::new();
    logged.checkout.write("a.rs", "use rand::Rng; fn main() { println!(\"1 1 0\") }");
    logged.test("a.rs", &[]).passes();
    let compiles = logged.compiles();
    logged.test("a.rs", &[]).passes().shows(&["leaves out the unused imports of rand"]);
    assert_eq!(logged.compiles(), compiles);
}

#[test]
fn an_edit_of_a_nested_header_is_compiled() {
    let logged = Logged::new();
    logged.checkout.write("a.c", format!("#include \"outer.h\"\n{PRINTS_MACRO}"));
    logged.checkout.write("outer.h", "#include \"inner.h\"").write("inner.h", RIGHT);
    logged.test("a.c", &[]).passes();
    logged.test("a.c", &[]).passes();
    assert_eq!(logged.compiles(), 1);

    logged.checkout.write_under_same_date("inner.h", WRONG);
    logged.test("a.c", &[]).fails().shows(&["got 7"]);
}

#[test]
fn a_new_header_that_hides_an_old_one_is_compiled() {
    let logged = Logged::new();
    logged.checkout.write("a.c", format!("#include <answer.h>\n{PRINTS_MACRO}"));
    logged.checkout.write("second/answer.h", RIGHT);
    logged.test("a.c", &["CC=gcc -I first -I second"]).passes();
    logged.checkout.write("first/answer.h", WRONG);
    logged.test("a.c", &["CC=gcc -I first -I second"]).fails().shows(&["got 7"]);
}

#[test]
fn another_flag_in_cxx_is_compiled() {
    let logged = Logged::new();
    logged.checkout.write("a.cpp", C);
    for compiler in ["CXX=g++ -fwrapv", "CXX=g++ -ftrapv", "CXX=g++ -fwrapv"] {
        logged.test("a.cpp", &[compiler]).passes();
    }
    assert_eq!(logged.compiles(), 2);
}

#[test]
fn a_compiler_behind_a_launcher_is_watched_too() {
    let logged = Logged::new();
    logged.checkout.write("a.c", C);
    logged.test("a.c", &["CC=env gcc"]).passes();
    logged.test("a.c", &["CC=env gcc"]).passes();
    assert_eq!(logged.compiles(), 1);

    logged.checkout.executable("gcc", &format!("{}\n# Updated.", logged.checkout.read("gcc")));
    logged.test("a.c", &["CC=env gcc"]).passes();
    assert_eq!(logged.compiles(), 2);
}

#[test]
fn a_build_that_depends_on_the_clock_is_not_kept() {
    let logged = Logged::new();
    logged.checkout.write("a.c", format!("{C}\nconst char* built = __TIME__;"));
    logged.test("a.c", &[]).passes();
    assert!(logged.kept("main").is_empty());
}

#[test]
fn an_edit_of_what_the_assembler_includes_is_compiled() {
    let checkout = Checkout::new();
    let assembles = r#"asm(".data\nANSWER: .include \"answer.s\"\n.text"); extern char ANSWER[];"#;
    checkout.write("a.c", format!("{assembles}\n{PRINTS_MACRO}"));
    checkout.write("answer.s", ".asciz \"1 1 0\"\n").test("a.c").passes();
    checkout.write("answer.s", ".asciz \"1 1 7\"\n").test("a.c").fails().shows(&["got 7"]);
}

#[test]
fn an_edit_of_what_rust_includes_or_reads_from_the_environment_is_compiled() {
    let logged = Logged::new();
    let included = logged.checkout.path("answer");
    logged.checkout.write("a.rs", format!("fn main() {{ print!(include_str!({included:?})) }}"));
    logged.checkout.write("answer", "1 1 0");
    logged.test("a.rs", &[]).passes();
    logged.checkout.write_under_same_date("answer", "1 1\t0");
    logged.test("a.rs", &[]).passes();
    assert_eq!(logged.compiles(), 2);

    logged.checkout.write("a.rs", "fn main() { print!(env!(\"ANSWER\")) }");
    logged.test("a.rs", &["ANSWER=1 1 0"]).passes();
    logged.test("a.rs", &["ANSWER=1 1 7"]).fails().shows(&["got 7"]);
}

#[test]
fn a_source_that_is_saved_during_its_build_is_not_kept_under_the_old_contents() {
    let checkout = Checkout::new();
    let saves =
        "#!/bin/sh\ncase $* in *-lm*) [ ! -e next.c ] || mv next.c a.c; esac; exec gcc \"$@\"";
    checkout.executable("cc", saves).write("a.c", C).write("next.c", C.replace('0', "7"));
    checkout.test_with("a.c", &["CC=./cc"]).fails();
    checkout.write("a.c", C).test_with("a.c", &["CC=./cc"]).passes();
}

#[test]
fn a_damaged_build_is_made_anew() {
    let logged = Logged::new();
    logged.checkout.write("a.c", C);
    logged.test("a.c", &[]).passes();
    fs::write(&logged.kept("main")[0], "cut").unwrap();
    logged.test("a.c", &[]).passes();
    logged.test("a.c", &[]).passes();
    assert_eq!(logged.compiles(), 2);
}

#[test]
fn an_interrupted_build_leaves_nothing_to_trust() {
    let checkout = Checkout::new();
    let hangs_once = "#!/bin/sh
        case $* in *-lm*) [ -e pid ] || { echo cut >\"$TMPDIR/main\"; echo $$ >pid; sleep 100; } esac
        exec gcc \"$@\"";
    checkout.executable("cc", hangs_once).write("a.c", C);
    interrupt(&checkout, "test", &["BIN=a.c", "CC=./cc"], Signal::SIGINT);
    checkout.test_with("a.c", &["CC=./cc"]).passes();
}

#[test]
fn several_makes_may_build_the_same_source_at_once() {
    let checkout = Checkout::new();
    checkout.write("a.c", C);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert!(checkout.test("a.c").passes().stderr.is_empty()));
        }
    });
}

#[test]
fn a_build_that_cannot_be_kept_still_runs() {
    Checkout::new().write("target/kept", "no folder").write("a.c", C).test("a.c").passes();
}

#[test]
fn a_syntax_error_is_compiled_once_for_each_standard() {
    let logged = Logged::new();
    logged.checkout.write("a.cpp", "int main() { return }");
    logged.test("a.cpp", &["DEBUG=1"]).is_refused();
    assert_eq!(logged.compiles(), 2);
}

#[test]
fn a_large_case_needs_only_the_light_checked_build() {
    let logged = Logged::new();
    logged.checkout.write("a.cpp", "int main() {}");
    logged.test("a.cpp", &["DEBUG=1", "CASE=full/no-meetings"]).fails();
    assert_eq!(logged.compiles(), 1);
    assert_eq!(logged.commands_with("_GLIBCXX_DEBUG"), 0);
}

/// A `<bits/stdc++.h>` of its own, as the real one would take many seconds to precompile.
fn with_small_header() -> Logged {
    let logged = Logged::new();
    logged.checkout.write("system/bits/stdc++.h", format!("#include <stdio.h>\n{RIGHT}"));
    logged
}

/// Judges a source that opens with the header, and differs from any other `edit`.
fn test_edit(logged: &Logged, edit: u32) -> Outcome {
    let includes = "#include <bits/stdc++.h>\n".repeat(2);
    logged.checkout.write("a.cpp", format!("{includes}int main() {{ puts(ANSWER); }} // {edit}"));
    logged.test("a.cpp", &["CPLUS_INCLUDE_PATH=system"])
}

#[test]
fn the_header_is_precompiled_when_it_is_wanted_twice_and_then_used() {
    let logged = with_small_header();
    test_edit(&logged, 1).passes().lacks("Precompiling");
    test_edit(&logged, 1).passes().lacks("Precompiling");
    test_edit(&logged, 2).passes().shows(&["Precompiling <bits/stdc++.h>"]);
    test_edit(&logged, 3).passes().lacks("Precompiling");
    assert_eq!(logged.commands_with("c++-header"), 1);
    assert_eq!(logged.uses_of_precompiled_header(), 2);

    let lacks_include = "int main() { puts(\"1 1 0\"); }";
    logged.checkout.write("a.cpp", lacks_include);
    logged.test("a.cpp", &["CPLUS_INCLUDE_PATH=system"]).is_refused();
}

#[test]
fn a_change_behind_the_precompiled_header_is_seen() {
    let logged = with_small_header();
    test_edit(&logged, 1).passes();
    test_edit(&logged, 2).passes().shows(&["Precompiling"]);
    assert_eq!(logged.uses_of_precompiled_header(), 1);
    logged
        .checkout
        .write_under_same_date("system/bits/stdc++.h", format!("#include <stdio.h>\n{WRONG}"));
    test_edit(&logged, 2).fails().shows(&["got 7"]);
}

#[test]
fn a_damaged_precompiled_header_is_replaced() {
    let logged = with_small_header();
    test_edit(&logged, 1).passes();
    test_edit(&logged, 2).passes();
    let header = &logged.kept("stdc++.h.gch")[0];
    let whole = fs::read(header).unwrap();
    fs::write(header, &whole[..whole.len() / 2]).unwrap();

    test_edit(&logged, 3).passes();
    test_edit(&logged, 4).passes();
    assert_eq!(logged.commands_with("c++-header"), 2);
    assert_eq!(logged.uses_of_precompiled_header(), 2);
}

#[test]
fn a_full_disk_is_not_blamed_on_the_source_and_leaves_nothing_to_trust() {
    let checkout = Checkout::new();
    let compiler = "#!/bin/sh
        case $* in *-lm*) [ ! -e full ] || { echo 'ld: No space left on device' >&2; exit 1; } esac
        exec gcc \"$@\"";
    checkout.executable("cc", compiler).write("a.c", C).write("full", "");
    let outcome = checkout.test_with("a.c", &["CC=./cc"]);
    outcome.is_refused().shows(&["the disk is full"]).lacks("does not compile");
    fs::remove_file(checkout.path("full")).unwrap();
    checkout.test_with("a.c", &["CC=./cc"]).passes();
}
