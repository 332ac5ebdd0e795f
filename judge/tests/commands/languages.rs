//! Sources in each language. These tests need gcc, g++, Python 3 and a JDK.

use crate::harness::Checkout;

/// Both C and C++.
pub const C: &str =
    "#include <stdio.h>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"1 1 0\");\n#endif\n}";

const JAVA: &str = r#"class Reader {}
public class Solution {
    public static void main(String[] arguments) {
        if (System.getProperty("ONLINE_JUDGE") != null) System.out.println("1 1 0");
    }
}"#;

/// A right source in each language, under names that might trip up a compiler.
fn sources() -> [(&'static str, String); 7] {
    [
        ("sol.cpp", C.into()),
        ("-my sol.cc", C.into()),
        ("sol.c", C.into()),
        ("sol.py", "print(1, 1, 0)".into()),
        ("sol.rs", "#[cfg(ONLINE_JUDGE)] fn main() { println!(\"1 1 0\") }".into()),
        ("Main.java", format!("\u{feff}{JAVA}")),
        ("src/Solution.java", format!("package contest.d;\n{JAVA}")),
    ]
}

#[test]
fn an_edit_of_the_same_size_and_date_is_judged_in_each_language() {
    let checkout = Checkout::new();
    for (file, source) in sources() {
        checkout.write(file, &source).test(file).passes();
        checkout.write_under_same_date(file, source.replace('0', "7"));
        checkout.test(file).fails().shows(&["WA", "got 7"]);
    }
}

#[test]
fn a_compile_error_has_the_users_file_and_line_in_each_language() {
    let checkout = Checkout::new();
    for (file, _) in sources() {
        let line = if file.ends_with(".py") { "\", line 3" } else { ":3:" };
        let outcome = checkout.write(file, "\n\nnot ) a program").test(file);
        outcome.is_refused().shows(&[&format!("{file}{line}"), "does not compile"]);
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let checkout = Checkout::new();
    checkout.executable("cargo", &format!("#!/bin/sh\nexec '{}' \"$@\"", env!("CARGO")));
    let only_cargo = format!("PATH={}", checkout.folder.path().display());
    for (file, compiler) in [("a.cpp", "g++"), ("a.py", "python3"), ("a.java", "javac")] {
        let outcome = checkout.write(file, "").test_with(file, &[&only_cargo]);
        let error = format!("error: {file} needs {compiler}, which is not installed");
        outcome.is_refused().shows(&[&error]);
    }
}

#[test]
fn cxx_and_cc_choose_the_compiler_and_may_add_flags() {
    let checkout = Checkout::new();
    for (file, compiler) in [("a.cpp", "CXX=g++ -DFLAG"), ("a.c", "CC=gcc -DFLAG")] {
        checkout
            .write(file, C.replace("ONLINE_JUDGE", "FLAG"))
            .test_with(file, &[compiler])
            .passes();
    }
}

#[test]
fn an_attempt_in_src_bin_is_named_and_does_not_disturb_the_crate() {
    let checkout = Checkout::new();
    checkout.with_crate(r#"fn main() { println!("1 1 0") } #[test] fn runs() { main() }"#);
    checkout.write("dcov-quarantine/src/bin/a.rs", "not Rust");
    let advice = "; for that, add BIN=dcov-quarantine/src/bin/a.rs\n";
    let outcome = checkout.make("test", &["BIN="]);
    outcome.fails().shows(&[
        "a.rs is not judged",
        advice,
        "AC ",
        "ok   dcov-quarantine: cargo test",
    ]);
    checkout.submit("").succeeds().shows(&[advice, "Paste"]);
}

#[test]
fn a_recursion_may_use_200_megabytes_of_stack() {
    let source = r#"#include <cstdio>
        int dive(int depth) {
            volatile char frame[1024] = {};
            return depth ? dive(depth - 1) + frame[depth % 9] : 0;
        }
        int main() { printf("1 1 %d", dive(200 << 10)); }"#;
    Checkout::new().write("deep.cpp", source).test("deep.cpp").passes();
}

#[test]
fn the_memory_limit_is_256_megabytes() {
    let checkout = Checkout::new();
    checkout.write("sol.py", "held = b'1' * (230 << 20)\nprint(1, 1, 0)").test("sol.py").passes();
    for source in
        ["held = b'1' * (300 << 20)", "held = []\nwhile True: held.append(b'1' * (1 << 20))"]
    {
        checkout.write("sol.py", source).test("sol.py").fails().shows(&["MLE", "more than 256 MB"]);
    }
}

#[test]
fn one_command_takes_a_wrong_source_to_a_counter_example() {
    let checkout = Checkout::new();
    for (file, source) in [("sol.py", "print(1, 1, 0)"), ("sol.cpp", C), ("Main.java", JAVA)] {
        let outcome =
            checkout.write(file, source).make("stress", &[&format!("BIN={file}"), "TL=20"]);
        outcome.fails().shows(&["WA on case", "input:\n3\n", "got:      1 1 0\n", "keep: "]);
    }
}

#[test]
fn an_endless_compile_is_stopped_and_not_tried_again() {
    let spins = "#!/bin/sh
        case $1 in -vV) exit; esac
        echo >>tries
        for _ in 1 2 3 4; do while :; do :; done & done; wait";
    let checkout = Checkout::new();
    checkout.executable("rustc", spins).write("a.rs", "use proconio::input;");
    let outcome = checkout.test_with("a.rs", &[&checkout.first_in_path(), "GUARD_SECONDS=1"]);
    outcome.is_refused().shows(&["error: a.rs takes over 1 s of processor time to compile"]);
    assert_eq!(checkout.read("tries"), "\n");
}

#[test]
fn a_python_source_may_have_a_very_long_expression() {
    let zero = ["0"; 1200].join(" + ");
    let source = format!("if {zero} == 0: print(1, 1, {zero})");
    Checkout::new().write("sol.py", source).test("sol.py").passes();
}

#[test]
fn a_source_in_utf16_is_refused_in_one_line() {
    let checkout = Checkout::new();
    for file in ["a.cpp", "a.c", "a.py"] {
        let utf16: Vec<u8> = "\u{feff}a".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let outcome = checkout.write(file, utf16).test(file);
        let error = format!("error: {file} is not UTF-8; save it as UTF-8\n");
        assert_eq!(outcome.is_refused().stderr, error);
    }
}

#[test]
fn c_is_gnu_c11() {
    let source = format!("#if __STDC_VERSION__ == 201112 && !__STRICT_ANSI__\n{C}\n#endif");
    Checkout::new().write("a.c", source).test("a.c").passes();
}

#[test]
fn a_compiler_is_not_asked_to_translate() {
    let checkout = Checkout::new();
    checkout.executable("cc", "#!/bin/sh\n[ $LANGUAGE = C ] && exec gcc \"$@\"").write("a.c", C);
    checkout.test_with("a.c", &["CC=./cc", "LANGUAGE=ru"]).passes();
}
