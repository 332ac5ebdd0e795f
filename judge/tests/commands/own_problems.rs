//! A problem of the user's own: a crate, its cases, and perhaps some settings.

use crate::harness::{Checkout, Outcome};
use itertools::Itertools;
use std::io::{BufRead, BufReader, Write};
use std::{fs, process::Stdio};

const MINE: &str = "mine";

/// A workspace with a fourth crate.
fn own_problem(settings: &str, source: &str) -> Checkout {
    let checkout = Checkout::without_cases(MINE);
    let members = checkout.read("Cargo.toml").replace("members = [", "members = ['mine', ");
    checkout.write("Cargo.toml", members).write("mine/src/main.rs", source);
    set(&checkout, settings);
    checkout
}

fn set(checkout: &Checkout, settings: &str) {
    let package = "[package]\nname = 'mine'\nversion = '0.1.0'\nedition = '2021'";
    checkout.write("mine/Cargo.toml", format!("{package}\n[package.metadata.judge]\n{settings}"));
}

fn add_case(checkout: &Checkout, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
    checkout.write(&format!("testdata/mine/{name}.in"), input);
    checkout.write(&format!("testdata/mine/{name}.out"), answer);
}

/// For the crate itself.
fn make(checkout: &Checkout, target: &str) -> Outcome {
    checkout.make(target, &["BIN="])
}

const REVERSES_LINES: &str = "fn main() {
    let bytes = std::io::read_to_string(std::io::stdin()).unwrap().into_bytes();
    let text = unsafe { String::from_utf8_unchecked(bytes) };
    for line in text.split_terminator('\\n') {
        println!(\"{}\", String::from_iter(line.chars().rev()).replace([' ', '\\r'], \"_\"));
    }
}";

fn on_text() -> Checkout {
    let checkout = own_problem("", REVERSES_LINES);
    let utf16: Vec<u8> = "дом  кот\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    add_case(&checkout, "words", utf16, "\u{feff}ток__мод\r\n");
    add_case(
        &checkout,
        "grid",
        "\u{feff}.# \r\n-100000000000000000000",
        "_#.\n000000000000000000001-",
    );
    add_case(&checkout, "more/empty", "", "");
    checkout
}

#[test]
fn a_crate_and_its_cases_are_enough() {
    let checkout = on_text();
    make(&checkout, "test")
        .succeeds()
        .shows(&["mine/grid", "3 passed, 0 failed"])
        .lacks("cargo test");
    let paste = "Paste target/submit/mine/main.rs             into Codeforces, as Rust 2021\n";
    let on_crlf = "warning: mine/src/main.rs gets WA on grid if its lines end in CRLF: token 1";
    make(&checkout, "submit").succeeds().shows(&[on_crlf, paste]);
    checkout
        .write("mine/src/main.rs", REVERSES_LINES.replace("split_terminator('\\n')", "lines()"));
    assert_eq!(make(&checkout, "submit").succeeds().stdout, paste);
    make(&checkout, "bench").succeeds().shows(&["| grid ", "| words ", "2000 ms, 256 MB"]);
    checkout.make("test", &["BIN=", "DEBUG=1", "CASE=words"]).passes();
}

#[test]
fn text_reaches_every_language_whatever_the_locale() {
    let java = "public class Main { public static void main(String[] arguments) {
        var line = new StringBuilder(new java.util.Scanner(System.in).nextLine());
        System.out.println(line.reverse().toString().replace(' ', '_'));
    } }";
    let checkout = on_text();
    checkout.write("a.java", java).write("a.py", "print(input()[::-1].replace(' ', '_'))");
    for bin in ["BIN=a.java", "BIN=a.py"] {
        checkout.make("test", &[bin, "CASE=words", "TL=20", "LC_ALL=C"]).passes();
    }
}

#[test]
fn a_crate_that_is_run_on_a_file_gets_it_as_a_judge_would_send_it() {
    let checkout = on_text();
    checkout.write(
        "mine/src/main.rs",
        "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }",
    );
    fs::remove_file(checkout.path("testdata/mine/words.out")).unwrap();
    for variable in ["CASE=words", "IN=testdata/mine/words.in"] {
        assert_eq!(checkout.make("run", &["BIN=", variable]).succeeds().stdout, "дом  кот\n");
    }
}

#[test]
fn a_case_in_another_encoding_is_named() {
    let checkout = on_text();
    add_case(&checkout, "old-input", b"\xe4\xee\xec", "мод");
    add_case(&checkout, "old-answer", "дом", b"\xec\xee\xe4");
    let why = "is neither UTF-8 nor UTF-16";
    make(&checkout, "test").fails().shows(&[
        "old-answer.out",
        why,
        "old-input.in",
        why,
        "2 failed",
    ]);
}

#[test]
fn the_limits_hold_for_the_crate_too() {
    let source = "fn main() {
        let megabytes: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        while std::hint::black_box(vec![1_u8; megabytes << 20]).is_empty() {}
    }";
    let checkout = own_problem("time-limit = 0.5\nmemory-limit = 16\nhost = 'coderun'", source);
    add_case(&checkout, "a", "40", "");
    add_case(&checkout, "b", "0", "");
    make(&checkout, "test").fails().shows(&["MLE", "than 16 MB", "TLE", "than 0.5 s"]);
    make(&checkout, "submit").succeeds().shows(&["gets MLE on a", "into CodeRun, as"]);
}

#[test]
fn without_a_setting_or_a_case_a_command_says_what_to_add() {
    let checkout = own_problem("", "fn main() {}");
    let advice = "write the generator mine/src/main_gen.rs";
    make(&checkout, "stress").is_refused().shows(&[advice]);
    make(&checkout, "test").fails().shows(&["testdata/mine: no cases"]);
    make(&checkout, "bench").is_refused().shows(&["testdata/mine: no cases"]);
    make(&checkout, "submit").succeeds().shows(&["not finished", "no cases", "Paste"]);

    checkout.write("Cargo.toml", "workspace.members = ['mine']");
    checkout.make("stress", &["BIN=", "P="]).succeeds().shows(&["note: ", advice]);
}

#[test]
fn a_wrong_setting_gets_one_line_and_leaves_no_file_to_paste() {
    let checkout = on_text();
    make(&checkout, "submit").succeeds();
    set(&checkout, "timelimit = 1");
    for target in ["test", "submit"] {
        let outcome = make(&checkout, target);
        outcome.is_refused().shows(&["error: mine/Cargo.toml: \"timelimit\" is no setting"]);
        assert_eq!(outcome.stderr.lines().count(), 1);
    }
    assert!(!checkout.path("target/submit/mine/main.rs").exists());
}

#[test]
fn real_numbers_are_judged_within_the_tolerance() {
    let checkout = own_problem("", "fn main() {}");
    add_case(&checkout, "small", "2", "YES 1.414214");
    checkout.write("a.py", "print('YES', int(input()) ** 0.5)");
    checkout.test("a.py").fails().shows(&["only the last digits differ", "tolerance = 1e-6"]);

    set(&checkout, "tolerance = 1e-6");
    checkout.test("a.py").passes();
    checkout.write("a.py", "print('YES 1.4142')").test("a.py").fails().shows(&["got 1.4142\n"]);
}

/// Any two positive numbers with the given sum are right.
const CHECKER: &str = r#"#include <stdio.h>
#include <verdicts.h>
int main(int count, char** files) {
    int sum, a, b, known;
    fscanf(fopen(files[1], "r"), "%d", &sum);
    if (fscanf(fopen(files[3], "r"), "%d", &known) != 1) return BROKEN;
    if (fscanf(fopen(files[2], "r"), "%d %d", &a, &b) != 2) return 2;
    if (a > 0 && b > 0 && a + b == sum) return 0;
    fprintf(stderr, "%d and %d do not\nmake %d\n", a, b, sum);
    return 1;
}"#;

fn with_many_answers() -> Checkout {
    let settings = "checker = 'check.c'\ngenerator = 'gen'\nreference = 'brute.py'";
    let halves = "fn main() {
        let sum: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        println!(\"{} {}\", sum / 2, sum - sum / 2);
    }";
    let checkout = own_problem(settings, halves);
    checkout.write("mine/check.c", CHECKER).write("mine/verdicts.h", "#define BROKEN 3");
    checkout.write("mine/brute.py", "print(1, int(input()) - 1)");
    checkout.executable(
        "mine/gen",
        "#!/bin/sh\necho 0 1001 20 31 8 501 77 | cut -d ' ' -f $(($1 + 1))",
    );
    add_case(&checkout, "small", "10", "1 9");
    checkout
}

#[test]
fn a_checker_accepts_any_right_answer_and_gives_its_reason_for_a_wrong_one() {
    let checkout = with_many_answers();
    checkout.test("").passes();
    make(&checkout, "submit").succeeds().lacks("warning").lacks("note");
    checkout.write("in", "7").make("test", &["BIN=", "IN=in"]).passes();
    checkout.test("echo 1 1").fails().shows(&["WA", "1 and 1 do not; make 10\n"]);
    checkout.test("true").fails().shows(&["WA", "the checker rejects it"]);
}

#[test]
fn a_checker_that_fails_or_crashes_gives_no_verdict() {
    let checkout = with_many_answers();
    add_case(&checkout, "small", "10", "none");
    add_case(&checkout, "then", "10", "1 9");
    let fault = "the checker mine/check.c is at fault: exit status: 3";
    let parts = [
        "FAIL mine/small",
        fault,
        "input:",
        "10",
        "got:      1 9",
        "AC   mine/then",
        "1 passed, 1 failed",
    ];
    checkout.make("test", &["BIN=echo 1 9"]).fails().shows(&parts).lacks("WA");
    let broken = checkout.write("mine/check.c", "not C").test("echo 1 9");
    broken.is_refused().shows(&["mine/check.c:1:", "is at fault: mine/check.c does not compile"]);

    set(&checkout, "checker = 'check.py'");
    checkout.write("mine/check.py", "assert False, 'odd'");
    let fault = "check.py is at fault: exit status: 1; AssertionError: odd";
    checkout.test("echo 1 9").fails().shows(&["FAIL", fault]).lacks("WA");
    let submit = make(&checkout, "submit");
    submit.succeeds().shows(&["not finished", "check.py is at fault"]).lacks("warning");
}

#[test]
fn a_checker_that_hangs_gives_no_verdict() {
    let checkout = with_many_answers();
    checkout.write("mine/check.c", "int main() { for (;;) {} }");
    checkout
        .test_with("echo 1 9", &["GUARD_SECONDS=2"])
        .fails()
        .shows(&["is at fault: more than 2 s"]);
}

#[test]
fn the_stress_test_saves_the_smallest_failing_input() {
    let checkout = with_many_answers();
    let right = checkout.make("stress", &["BIN=", "CASES=6"]);
    right.succeeds().shows(&["mine: 6 cases agree with the reference"]).lacks("note");

    checkout.script("read -r sum; echo $((sum / 2)) $((sum / 2))");
    checkout.make("stress", &["CASES=6"]).fails().shows(&[
        "WA on case 3, the smallest that fails of 6: 15 and 15 do not; make 31\ninput:\n31\n",
        "keep:     cp target/stress/mine/stress-",
        "SEED=1 CASES=3",
    ]);
    let saved = fs::read_dir(checkout.path("target/stress/mine")).unwrap();
    let saved = saved.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    assert_eq!(saved.sorted().collect_vec(), ["1 30\n", "31\n"]);
}

#[test]
fn a_generator_or_a_reference_that_misbehaves_is_named() {
    let checkout = with_many_answers();
    let stress = || checkout.make("stress", &["BIN=", "CASES=3", "SEED=2"]);
    checkout.executable("mine/gen", "#!/bin/sh\necho 5");
    stress().succeeds().shows(&[
        "mine: 1 case agrees",
        "note: 2 of the 3 inputs were repeats",
        "its last argument",
    ]);
    checkout.write("mine/brute.py", "exit(7)");
    stress().is_refused().shows(&["seed 1000001: the reference mine/brute.py is at fault"]);
    checkout.executable("mine/gen", "#!/bin/sh\necho no more >&2; exit 1");
    stress().is_refused().shows(&["the generator mine/gen is at fault: exit status: 1; no more"]);
}

#[test]
fn a_counter_example_outlasts_a_later_crash_of_a_helper() {
    let checkout = with_many_answers();
    checkout.script("echo 0 0");
    for (helper, crashes) in [
        ("mine/brute.py", "n = int(input())\nprint(1, 1 // (n - 20))"),
        ("mine/gen", "#!/bin/sh\n[ $1 = 1 ] && echo 1001"),
    ] {
        _ = fs::remove_dir_all(checkout.path("target/stress"));
        let outcome = checkout.executable(helper, crashes).make("stress", &[]);
        outcome.is_refused().shows(&[
            "WA on case 1",
            "input:\n1001\n",
            "keep: ",
            "seed 2: the ",
            helper,
        ]);
        assert_eq!(fs::read_dir(checkout.path("target/stress/mine")).unwrap().count(), 2);
    }
}

#[test]
fn the_stress_test_saves_the_input_that_a_checker_crashes_on() {
    let checkout = with_many_answers();
    checkout.write("mine/brute.py", "n = int(input())\nprint('none' if n == 20 else 1)");
    let outcome = make(&checkout, "stress");
    outcome.fails().shows(&[
        "FAIL on case 2",
        "check.c is at fault",
        "input:\n20\n",
        "got:      10 10",
        "keep: ",
    ]);
}

#[test]
fn a_generator_gets_its_own_arguments_and_then_the_seed() {
    let checkout =
        own_problem("generator = \"gen 10 'a b'\"\nreference = 'brute.py'", "fn main() {}");
    checkout
        .executable("mine/gen", "#!/bin/sh\necho \"$1/$2/$3\"")
        .write("mine/brute.py", "print(1)");
    checkout.make("stress", &["BIN=", "CASES=1"]).fails().shows(&["input:\n10/a b/1\n"]);
}

#[test]
fn letter_case_is_named_and_can_be_ignored() {
    let checkout = own_problem("", "fn main() {}");
    add_case(&checkout, "small", "", "YES 1");
    checkout
        .test("echo Yes 1")
        .fails()
        .shows(&["only the letter case differs", "ignore-case = true"]);
    checkout.test("echo Yes 2").fails().lacks("letter case");
    set(&checkout, "ignore-case = true");
    checkout.test("echo Yes 1").passes();
}

#[test]
fn a_small_program_fits_a_small_memory_limit() {
    let checkout = own_problem("memory-limit = 4", "fn main() {}");
    add_case(&checkout, "small", "", "");
    let source = "int main() { static volatile char used[MEGABYTES << 20]; for (int i = 0; i < sizeof used; i += 999) used[i] = 1; }";
    checkout.write("a.c", source.replace("MEGABYTES", "1")).test("a.c").passes();
    checkout.write("a.c", source.replace("MEGABYTES", "5")).test("a.c").fails().shows(&["MLE"]);
}

#[test]
fn unit_tests_are_no_case_but_can_fail_the_run() {
    let checkout = own_problem("", "fn main() {} #[test] fn sums() { assert_eq!(1 + 1, 2) }");
    make(&checkout, "test").fails().shows(&[
        "no cases",
        "ok   mine: cargo test",
        "0 passed, 1 failed",
    ]);
    add_case(&checkout, "small", "", "");
    checkout.write("mine/src/main.rs", checkout.read("mine/src/main.rs").replace('2', "3"));
    make(&checkout, "test").fails().shows(&["AC ", "FAIL mine: cargo test", "1 passed, 1 failed"]);
}

#[test]
fn submit_names_what_only_looks_like_a_case_and_settings_that_nobody_reads() {
    let checkout = own_problem("[package.metadata.jugde]\ntolerance = 1", "fn main() {}");
    add_case(&checkout, "small", "", "");
    let outcome = checkout.write("testdata/mine/input2.txt", "1").submit("");
    outcome.succeeds().shows(&["note: testdata/mine/input2.txt is not judged", "Paste"]);
    outcome.shows(&["warning: mine/Cargo.toml: [package.metadata.jugde] is not read"]);
}

#[test]
fn a_program_can_talk_to_an_interactor() {
    let doubles = "fn main() { for line in std::io::stdin().lines() { println!(\"{0}{0}\", line.unwrap()) } }";
    let checkout = own_problem("interactive = true\nhost = 'coderun'", doubles);
    for bin in ["BIN=", "BIN=mine/src/main.rs", "BIN=sed -u s/.*/&&/"] {
        let mut run = checkout.wrapped(&[], "run", &[bin]);
        let mut judge =
            run.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut answers = BufReader::new(judge.stdout.take().unwrap()).lines();
        let mut word = String::from("a");
        for _ in 0..3 {
            writeln!(judge.stdin.as_mut().unwrap(), "{word}").unwrap();
            word = answers.next().unwrap().unwrap();
        }
        assert_eq!(word, "aaaaaaaa");
        assert!(judge.wait().unwrap().success());
    }
}
