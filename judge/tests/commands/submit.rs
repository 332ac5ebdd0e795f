//! What `make submit` hands over, and what it refuses to.

use super::languages::C;
use crate::harness::{Checkout, SCRIPT};

pub const YOURS: &str = "target/submit/dcov-quarantine/yours.rs";
pub const RIGHT_RUST: &str = "fn main() { println!(\"1 1 0\") }";

#[test]
fn a_source_that_needs_no_bundling_is_itself_the_file_to_paste() {
    Checkout::new().write("sol.c", C).submit("sol.c").succeeds().shows(&["Paste sol.c "]);
}

#[test]
fn an_executable_cannot_be_submitted() {
    Checkout::new().script("").submit(SCRIPT).is_refused().shows(&["a judge takes a source"]);
}

/// `submit` refuses it, and `test` passes it with a note.
fn assert_needs(checkout: &Checkout, file: &str, needed: &str) {
    let why = format!("{file} needs {needed}, but a judge gets one file");
    checkout.submit(file).is_refused().shows(&[&why]).lacks("Paste");
    checkout.test(file).passes().shows(&["note", &why]);
}

const NOT_ALONE: &str = "a.cpp does not compile alone, with only its judge's flags";

#[test]
fn a_local_header_is_a_second_file() {
    let checkout = Checkout::new();
    checkout.write("my lib.h", "int mine;");
    let if_there =
        "#if __has_include(\"my lib.h\")\n#include \"my lib.h\"\n#endif\nint* used = &mine;";
    let by_path = format!("#include {:?}", checkout.path("my lib.h"));
    for (include, why) in [
        ("#include \"my lib.h\"", NOT_ALONE),
        (if_there, NOT_ALONE),
        (&by_path, "a.cpp needs my lib.h, but a judge gets one file"),
    ] {
        checkout.write("a.cpp", format!("{include}\n{C}"));
        checkout.submit("a.cpp").is_refused().shows(&[why]).lacks("Paste");
        checkout.test("a.cpp").passes().shows(&["note a.cpp includes my lib.h"]);
    }
}

#[test]
fn the_users_macros_and_standard_count_except_in_a_submission() {
    let source = format!("#if __cplusplus != 201703 || !defined(MINE)\n#error\n#endif\n{C}");
    let compiler = "CXX=g++ -std=c++17 -D MINE";
    let checkout = Checkout::new();
    checkout.write("a.cpp", source).test_with("a.cpp", &[compiler]).passes();
    checkout.make("submit", &["BIN=a.cpp", compiler]).is_refused().shows(&[NOT_ALONE]);
}

#[test]
fn a_crate_that_does_not_compile_leaves_no_file_and_does_not_stop_the_others() {
    let checkout = Checkout::new();
    checkout.with_crate(RIGHT_RUST).write("emigration/src/main.rs", RIGHT_RUST);
    let both = ["BIN=", "P=emigration dcov-quarantine"];
    checkout.make("submit", &both).succeeds().shows_times("Paste", 2);

    let outcome = checkout.write("emigration/src/main.rs", "not Rust").make("submit", &both);
    outcome.is_refused().shows(&["Paste target/submit/dcov", "main.rs does not compile"]);
    assert!(!checkout.path("target/submit/emigration/main.rs").exists());
}

#[test]
fn each_judge_has_its_own_size_limit() {
    let long = format!("{C} // {}", "x".repeat(100_000));
    Checkout::new().write("a.c", &long).submit("a.c").succeeds();
    Checkout::madoka().write("a.c", &long).submit("a.c").is_refused().shows(&["judge's 64 KB"]);
}

#[test]
fn a_local_python_module_is_a_second_file() {
    let checkout = Checkout::new();
    checkout.write("helper.py", "").write("tools/io.py", "").write("math/notes", "");
    checkout.write("a.py", "import math, tools.io\ndef f(): from helper import x\nprint(1, 1, 0)");
    checkout.submit("a.py").succeeds().shows(&["warning: a.py may import helper, tools, but"]);
}

#[test]
fn a_second_file_that_is_switched_off_on_the_judge_is_not_needed() {
    let checkout = Checkout::new();
    checkout.write("lib.h", "").write("helper.py", "");
    for (file, source) in [
        ("a.c", format!("#ifndef ONLINE_JUDGE\n#include \"lib.h\"\n#endif\n{C}")),
        ("a.c", format!("#if __has_include(\"lib.h\")\n#include \"lib.h\"\n#endif\n{C}")),
        ("a.py", "try: import helper\nexcept ImportError: pass".into()),
    ] {
        checkout.write(file, source).submit(file).succeeds().shows(&["Paste"]);
    }
}

#[test]
fn only_submit_writes_the_file_to_paste() {
    let checkout = Checkout::new();
    checkout.with_crate(RIGHT_RUST).write("mine.rs", RIGHT_RUST).write("other.rs", "fn main() {}");
    checkout.submit("mine.rs").succeeds().shows(&["Paste ", YOURS]);

    checkout.make("run", &["BIN=other.rs"]).succeeds();
    checkout.test("other.rs").fails().shows(&["got the end"]);
    checkout.make("stress", &["BIN=other.rs"]).fails().shows(&["got the end"]);
    assert_eq!(checkout.read(YOURS), RIGHT_RUST);

    checkout.write("other.rs", "not Rust");
    for target in ["run", "test", "stress", "bench"] {
        checkout.make(target, &["BIN=other.rs"]).is_refused().shows(&["other.rs does not compile"]);
    }
    assert_eq!(checkout.read(YOURS), RIGHT_RUST);
}

#[test]
fn a_source_that_cannot_be_submitted_leaves_no_earlier_file_to_paste() {
    let utf16: Vec<u8> = RIGHT_RUST.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let long = format!("use proconio::input; {RIGHT_RUST} // {}", "x".repeat(260_000));
    let checkout = Checkout::new();
    for (source, why) in [
        (&b"not Rust"[..], "mine.rs does not compile"),
        (b"// \xe4\xee\xec\nfn main() {}", "mine.rs is not UTF-8"),
        (&utf16, "mine.rs is not UTF-8"),
        (long.as_bytes(), "over the judge's 256 KB"),
    ] {
        checkout.write(YOURS, RIGHT_RUST).write("mine.rs", source);
        checkout.submit("mine.rs").is_refused().shows(&[why]);
        assert!(!checkout.path(YOURS).exists());
    }
}

#[test]
fn a_file_whose_path_a_macro_puts_together_is_a_second_file() {
    let checkout = Checkout::new();
    let included = checkout.write("answer", "1 1 0").path("answer");
    checkout.write("a.rs", format!("fn main() {{ print!(include_str!(concat!({included:?}))) }}"));
    assert_needs(&checkout, "a.rs", included.to_str().unwrap());
}

#[test]
fn a_header_that_only_a_flag_or_a_variable_finds_is_a_second_file() {
    let checkout = Checkout::new();
    checkout.write("lib/mine.h", "").write("a.cpp", format!("#include <mine.h>\n{C}"));
    let absolute = format!("CXX=g++ -isystem '{}'", checkout.path("lib").display());
    for variable in ["CXX=g++ -I lib", "CXX=g++ -Ilib", &absolute, "CPLUS_INCLUDE_PATH=lib"] {
        checkout.test_with("a.cpp", &[variable]).passes();
        checkout
            .make("submit", &["BIN=a.cpp", variable])
            .is_refused()
            .shows(&["mine.h", NOT_ALONE]);
    }
}

#[test]
fn a_java_class_from_the_working_folder_is_a_second_file() {
    let source = "class Main { public static void main(String[] arguments) { Helper.answer(); } }";
    let helper = "class Helper { static void answer() { System.out.println(\"1 1 0\"); } }";
    let checkout = Checkout::new();
    checkout.write("Main.java", source).write("Helper.java", helper);
    checkout
        .submit("Main.java")
        .is_refused()
        .shows(&["Helper", "Main.java does not compile alone"]);
    checkout.test("Main.java").passes().shows(&["note Main.java needs the class Helper, but"]);
}

#[test]
fn a_mistyped_name_says_that_the_earlier_file_is_still_there() {
    let checkout = Checkout::new();
    checkout.submit("mien.rs").is_refused().lacks("earlier");
    let outcome = checkout.write(YOURS, RIGHT_RUST).submit("mien.rs");
    outcome.is_refused().shows(&["no such file", "yours.rs still holds an earlier attempt"]);
}
