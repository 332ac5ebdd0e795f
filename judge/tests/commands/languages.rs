//! What `BIN=` takes. These tests need gcc, g++, Python 3 and a JDK.

use crate::harness::{Checkout, Outcome, INPUT};
use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};

const C: &str =
    "#include <stdio.h>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"1 1 0\");\n#endif\n}";
const JAVA: &str = r#"// public class Old
class Reader { public class Inner { char brace = '}'; String quote = "\"}"; } } /* { */
public final
class Solution {
    public static void main(String[] a) {
        if (System.getProperty("ONLINE_JUDGE") != null) System.out.println("1 1 0");
    }
}"#;
const FILES: &str = "assert open('input.txt').read() == open(0).read()
print('debugging')
print(1, 1, 0, file=open('output.txt', 'w'))";

#[test]
fn builds_each_language_as_the_judge_does() {
    let checkout = Checkout::new();
    for (file, source) in [
        ("sol.cpp", C),
        ("-my sol.cc", C),
        ("sol.c", C),
        ("sol.py", "print(1, 1, 0)"),
        ("sol.rs", "#[cfg(ONLINE_JUDGE)] fn main() { println!(\"1 1 0\") }"),
        ("Main.java", &format!("\u{feff}{JAVA}")),
        ("src/Solution.java", &format!("package contest.d;\n{JAVA}")),
    ] {
        checkout.write(file, source).test(file).passes();
        // An older copy moved back into place is built anew.
        let date = fs::metadata(checkout.path(file)).unwrap().modified().unwrap();
        checkout.write(file, source.replace('0', "7"));
        fs::File::open(checkout.path(file)).unwrap().set_modified(date).unwrap();
        checkout.test(file).is(1, &["WA", "got 7"]);
        let place =
            if file == "sol.py" { format!("{file}\", line 3") } else { format!("{file}:3:") };
        checkout.write(file, "\n\nnot ) a program").test(file).is(2, &[&place, "does not compile"]);
    }
}

#[test]
fn names_a_missing_compiler() {
    let checkout = Checkout::new();
    for (file, compiler) in [("a.cpp", "g++"), ("a.py", "python3"), ("a.java", "javac")] {
        let report = checkout.write(file, "").make("test", &[("BIN", file), ("PATH", "")]);
        report.is(2, &[&format!("error: {file} needs {compiler}, which is not installed")]);
    }
}

#[test]
fn offers_files_where_the_judge_does() {
    let checkout = Checkout::new();
    checkout.write("my sol.py", FILES).test("my sol.py").passes();
    checkout.test("python3 -B 'my sol.py'").passes();
    let small = [("BIN", "my sol.py"), ("IN", "testdata/dcov-quarantine/small.in")];
    checkout.make("run", &small).is(0, &["debugging\n1 1 0\n"]);
    assert!(!checkout.path("output.txt").exists());

    let codeforces = Checkout::madoka();
    codeforces.write("sol.py", FILES).test("sol.py").is(1, &["RE", "input.txt"]);
    let writes = "print(1, 2, file=open('output.txt', 'w'))";
    codeforces.write("sol.py", writes).test("sol.py").is(1, &["WA", "got the end"]);
}

#[test]
fn runs_executables_and_commands_from_the_root() {
    let checkout = Checkout::new();
    checkout
        .write("answer", "1 1 0")
        .executable("sol.py", "#!/bin/sh\ncat answer")
        .test("sol.py")
        .passes();
    checkout.test("sh -c 'cat ./answer'").passes();
    // On a Windows drive every file has the run bit.
    checkout.executable("sol.cpp", C).test("sol.cpp").passes();
    checkout
        .executable("sol.py", "#!/usr/bin/env python3\r\nprint(1, 1, 0)\r\n")
        .test("sol.py")
        .passes();
}

#[test]
fn looks_in_the_root_and_then_where_make_was_started() {
    let (checkout, start) = (Checkout::new(), Checkout::new());
    let folder = start.folder.path().to_str().unwrap();
    let make = |target, bin| {
        checkout
            .make(target, &[("BIN", bin), ("IN", "in"), ("CASE", "small"), ("STARTED_IN", folder)])
    };
    start.write("sol.py", "print(7)").write("in", INPUT);
    for bin in ["sol.py", "./sol.py", "python3 sol.py"] {
        make("test", bin).is(1, &["got 7", "repeat:   make -C "]);
        make("run", bin).is(0, &["7\n"]);
    }
    make("submit", "sol.py").is(0, &["Paste sol.py"]);
    make("test", "other.py").is(2, &["no such file", "looked in ", " and ", folder]);
    checkout.write("sol.py", "print(1, 1, 0)");
    make("test", "sol.py").passes();
}

#[test]
fn takes_a_compiler_only_from_the_command_line() {
    let checkout = Checkout::new();
    for (file, name, compiler) in [("a.cpp", "CXX", "g++ -DFLAG"), ("a.c", "CC", "gcc -DFLAG")] {
        checkout.write(file, C.replace("ONLINE_JUDGE", "FLAG"));
        let test = |typed| {
            checkout.make(
                "test",
                &[("BIN", file), ("CASE", "small"), (name, compiler), ("TYPED", typed)],
            )
        };
        test(name).passes();
        test("").is(1, &["got the end"]);
    }
}

#[test]
fn points_the_way() {
    let checkout = Checkout::new();
    checkout.write("sol.js", "").test("sol.js").is(2, &[r#"BIN="node sol.js""#]);
    checkout.write("sol.py", "while True: pass");
    for bin in ["sol.py", "python3 sol.py"] {
        let outcome = checkout.make("test", &[("BIN", bin), ("CASE", "small"), ("TL", "0.3")]);
        outcome.is(1, &["TLE", "BIN='pypy3 sol.py'"]);
    }
    checkout
        .script("echo 1 1 0 >output.txt")
        .test("my attempt")
        .is(1, &["WA", "only for a source"]);
}

#[test]
fn an_attempt_in_src_bin_disturbs_nothing() {
    let checkout = Checkout::new();
    checkout
        .with_crate(r#"fn main() { println!("1 1 0") }"#)
        .write("dcov-quarantine/src/bin/a.rs", "not Rust");
    checkout.make("test", &[("BIN", "")]).is(1, &["AC ", "ok   dcov-quarantine: cargo test"]);
}

#[test]
fn judges_the_very_program_named() {
    let checkout = Checkout::new();
    checkout.executable("sol", "#!/bin/sh\necho 1 1 0").test(r"s\ol").is(2, &["no such file"]);
    checkout.executable(b"sol\xff", "#!/bin/sh\necho 7");
    let mut judge = checkout.wrapped(&[], "test", &[("CASE", "small")]);
    Outcome::of(judge.env("BIN", OsStr::from_bytes(b"sol\xff")))
        .is(1, &["got 7", r"BIN=$'sol\xff'"]);
}

#[test]
fn submits_your_file_or_nothing() {
    let checkout = Checkout::new();
    checkout.write("sol.cpp", C).make("submit", &[("BIN", "sol.cpp")]).is(0, &["Paste sol.cpp "]);
    checkout.script("").make("submit", &[]).is(2, &["a judge takes a source"]);
}

#[test]
fn refuses_to_submit_what_needs_a_second_file() {
    let checkout = Checkout::new();
    checkout
        .write("my lib.h", "")
        .write("helper.py", "")
        .write("tools/io.py", "")
        .write("math/notes", "");
    for (file, source, beside) in [
        ("a.cpp", format!("#include \"my lib.h\"\n{C}"), "my lib.h"),
        (
            "a.py",
            "import math, tools.io\ndef f(): from helper import x\nprint(1, 1, 0)".into(),
            "helper, tools",
        ),
    ] {
        let why = format!("{file} needs {beside}, but a judge gets one file");
        checkout.write(file, source).submit(file).is(2, &[&why]).lacks("Paste");
        checkout.test(file).passes().is(0, &["note", &why]);
    }
    for (file, source) in [
        ("a.cpp", format!("#ifndef ONLINE_JUDGE\n#include \"my lib.h\"\n#endif\n{C}")),
        ("a.cpp", format!("#if __has_include(\"my lib.h\")\n#include \"my lib.h\"\n#endif\n{C}")),
        ("a.py", "try: import helper\nexcept ImportError: pass".into()),
    ] {
        checkout.write(file, source).submit(file).is(0, &["Paste"]);
    }
}

#[test]
fn only_submit_writes_the_file_to_paste() {
    let (checkout, paste) = (Checkout::new(), "target/submit/dcov-quarantine/yours.rs");
    checkout.write("mine.rs", "fn main() {}").submit("mine.rs").is(0, &["Paste ", paste]);
    for other in ["fn main() { println!(\"1 1 0\") }", "not Rust"] {
        for target in ["run", "test", "stress"] {
            checkout
                .write("other.rs", other)
                .make(target, &[("BIN", "other.rs"), ("CASE", "small")]);
            assert_eq!(checkout.read(paste), "fn main() {}");
        }
    }
    checkout.with_crate("fn main() {}").make("bench", &[("BIN", "other.rs")]).is(2, &["other.rs"]);
    assert_eq!(checkout.read(paste), "fn main() {}");
}

#[test]
fn gives_the_judges_stack_and_memory() {
    let checkout = Checkout::new();
    let recursive = |megabytes| {
        format!(
        "#include <cstdio>
        int dive(int depth) {{ volatile char frame[1024] = {{}}; return depth ? dive(depth - 1) + frame[depth % 9] : 0; }}
        int main() {{ printf(\"1 1 %d\", dive({megabytes} << 10)); }}"
    )
    };
    checkout.write("deep.cpp", recursive(200)).test("deep.cpp").passes();
    let holds = |megabytes| format!("held = b'1' * ({megabytes} << 20)\nprint(1, 1, 0)");
    checkout.write("sol.py", holds(230)).test("sol.py").passes();
    checkout.write("sol.py", holds(300)).test("sol.py").is(1, &["MLE", "more than 256 MB"]);
    let endless = "held = []\nwhile True: held.append(b'1' * (1 << 20))";
    checkout.write("sol.py", endless).test("sol.py").is(1, &["MLE"]);
}

#[test]
fn takes_a_wrong_source_to_a_counter_example() {
    let checkout = Checkout::new();
    for (file, source) in [("sol.py", "print(1, 1, 0)"), ("sol.cpp", C), ("Main.java", JAVA)] {
        let report = checkout.write(file, source).make("stress", &[("BIN", file), ("TL", "20")]);
        report.is(1, &["WA on case", "input:\n3\n", "expected: ", "got:      1 1 0\n", "keep: "]);
    }
}
