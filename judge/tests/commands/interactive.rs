//! A guessing game against an interactor.
//!
//! `GAMES=200` plays each solution that often, to see that no verdict varies.

use crate::harness::{soon, Checkout, Outcome};
use std::{env, fs, path::Path, process::Stdio};

const INTERACTOR: &str = "contests/cf/src/bin/a_interactor.py";

const GUESSING: &str = r#"import sys
secret = int(open(sys.argv[1]).read())
print(100, flush=True)
for asked in range(8):
    kind, guess = input().split()
    if kind == "!":
        print(asked, file=open(sys.argv[2], "w"))
        sys.exit(0 if int(guess) == secret else f"{guess} is not the secret")
    print("<" if secret < int(guess) else ">=", flush=True)
sys.exit("too many questions")"#;

const SEARCH: &str = r#"read -r high; low=1
while [ $low -lt $high ]; do
    middle=$(((low + high + 1) / 2)); echo "? $middle"; read -r sign
    if [ "$sign" = "<" ]; then high=$((middle - 1)); else low=$middle; fi
done"#;

const IN_RUST: &str = r#"fn main() {
    proconio::input! { mut high: usize }
    let mut low = 1;
    while low < high {
        let middle = (low + high + 1) / 2;
        println!("? {middle}");
        proconio::input! { sign: String }
        if sign == "<" { high = middle - 1 } else { low = middle }
    }
    println!("! {}", low);
}"#;

fn game(manifest: &str) -> Checkout {
    let mut checkout = Checkout::with_contest(manifest);
    checkout.problem = "cf/a";
    checkout.write(INTERACTOR, GUESSING).write("testdata/cf/a/small.in", "37");
    checkout.script(&format!("{SEARCH}\necho \"! $low\""));
    checkout
}

/// `SEARCH` in the script stands for the questions of a right solution.
#[track_caller]
fn assert_verdict(script: &str, parts: &[&str]) {
    let checkout = game("");
    checkout.script(&script.replace("SEARCH", SEARCH));
    for _ in 0..env::var("GAMES").map_or(1, |games| games.parse().unwrap()) {
        checkout.make("test", &["TL=0.5"]).shows(parts);
    }
}

#[test]
fn a_right_solution_is_accepted() {
    assert_verdict("SEARCH; echo \"! $low\"", &["AC   cf/a/small", "1 passed, 0 failed"]);
}

#[test]
fn a_wrong_one_gets_the_interactors_words_and_the_end_of_the_dialogue() {
    let parts = [
        "WA ",
        "38 is not the secret",
        "input:",
        "37",
        "...\n",
        "interactor: <\n",
        "solution:   ! 38\n",
    ];
    assert_verdict("SEARCH; echo \"! 38\"", &parts);
}

#[test]
fn one_that_is_out_of_questions_is_wrong_although_it_would_crash_next() {
    assert_verdict(
        "while read -r _; do echo '? 1'; done; kill -SEGV $$",
        &["WA ", "too many questions"],
    );
}

#[test]
fn a_crash_counts_before_the_answer_and_after_a_right_one() {
    assert_verdict("SEARCH; kill -SEGV $$", &["RE ", "SIGSEGV"]);
    assert_verdict("SEARCH; echo \"! $low\"; kill -SEGV $$", &["RE ", "SIGSEGV"]);
}

#[test]
fn a_crash_right_after_a_wrong_answer_does_not() {
    assert_verdict("echo '! 1'; kill -SEGV $$", &["WA ", "1 is not the secret"]);
}

#[test]
fn an_interactor_that_dies_of_an_early_end_is_not_at_fault() {
    assert_verdict("SEARCH", &["WA ", "it ended while the interactor was waiting for more"]);
}

#[test]
fn one_that_spins_gets_tle() {
    assert_verdict(
        "read -r _; while :; do :; done",
        &["TLE ", "more than 0.5 s of processor time"],
    );
}

#[test]
fn one_that_does_not_flush_is_told_so() {
    let parts = [
        "TLE ",
        "both waited for 1.5 s",
        "a flush may be missing",
        "#[fastout]",
        "interactor: 100",
    ];
    assert_verdict("{ SEARCH; } | cat -n | tail", &parts);
}

#[test]
fn one_that_prints_without_end_is_stopped() {
    assert_verdict("yes '? 1'", &["WA ", "too many questions"]);
    assert_verdict("SEARCH; echo \"! $low\"; yes", &["WA ", "more than 32 MB of output"]);
}

#[test]
fn one_that_never_reads_is_at_fault_for_the_full_pipes() {
    let checkout = game("");
    checkout.write(INTERACTOR, "while True: print(input(), flush=True)");
    checkout
        .script("yes")
        .make("test", &["TL=0.5"])
        .fails()
        .shows(&["TLE ", "replies unread"])
        .lacks("flush");
}

#[test]
fn an_interactor_that_crashes_by_itself_gives_no_verdict() {
    let checkout = game("");
    checkout.write(INTERACTOR, "print(100, flush=True)\ninput()\n1 // 0");
    let fault = "a_interactor.py is at fault: exit status: 1; ZeroDivisionError";
    checkout.make("test", &[]).fails().shows(&["FAIL cf/a/small", fault]).lacks("WA");
}

#[test]
fn testlibs_codes_hold_after_an_early_end() {
    let checkout = game("");
    for (code, status) in [(0, "AC "), (3, "FAIL "), (8, "WA ")] {
        checkout.write(INTERACTOR, format!("import sys\nsys.stdin.read()\nsys.exit({code})"));
        checkout.script("true").make("test", &[]).shows(&[status]).lacks("waiting for more");
    }
}

#[test]
fn waiting_for_a_slow_interactor_is_not_idleness() {
    let checkout = game("");
    checkout.write(INTERACTOR, format!("import os\nos.system('sleep 2')\n{GUESSING}"));
    checkout.make("test", &["TL=0.3"]).passes();
}

#[test]
fn a_checker_gets_the_file_that_the_interactor_wrote() {
    let checkout = game("[package.metadata.judge]\ninteractor = 'play.py'");
    checkout.write("contests/cf/play.py", GUESSING).write(INTERACTOR, "not this one");
    let checker = "import sys\nasked, most = (int(open(file).read()) for file in sys.argv[2:])
if asked > most: sys.exit(f'{asked} questions')";
    checkout
        .write("contests/cf/src/bin/a_checker.py", checker)
        .make("test", &[])
        .succeeds()
        .shows(&["0 passed", "1 not judged"]);
    checkout
        .write("testdata/cf/a/small.out", "3")
        .make("test", &[])
        .fails()
        .shows(&["WA", " questions"]);
}

#[test]
fn every_command_plays_it() {
    let checkout = game("");
    checkout.write("contests/cf/src/bin/a_gen.py", "import sys; print(int(sys.argv[-1]) * 7)");
    checkout.make("stress", &["CASES=3"]).succeeds().shows(&["the interactor accepts 3 cases"]);
    checkout.write("one", "99").make("test", &["IN=one"]).passes();
    let dialogue = checkout.make("run", &["CASE=small"]);
    assert!(dialogue.succeeds().stdout.starts_with("interactor: 100\nsolution:   ? 51\n"));
    assert!(dialogue.stdout.ends_with("solution:   ! 37\n"));
    checkout.script("echo '! 1'").make("run", &["CASE=small"]).fails().shows(&["not the secret"]);
    checkout.make("stress", &["CASES=3"]).fails().shows(&["WA on case 1", "solution:   ! 1"]);
}

#[test]
#[ignore = "slow"]
fn input_works_on_the_real_crate_and_on_the_stand_in() {
    let checkout = game("[dependencies]\nproconio.workspace = true");
    checkout.with_built_crates();
    checkout.write("contests/cf/src/bin/a.rs", IN_RUST).make_for("cf/a", "test").passes();
    checkout.make_for("cf/a", "submit").succeeds().lacks("warning").lacks("note");
    checkout.make_for("cf/a", "bench").succeeds().shows(&["| small ", " MB", " MB"]);

    checkout.write("contests/cf/src/bin/a.rs", format!("#[proconio::fastout] {IN_RUST}"));
    checkout
        .make_for("cf/a", "submit")
        .shows(&["warning: #[fastout]", "gets TLE on small: it and the interactor"]);
}

#[test]
fn a_crash_gets_its_cause_and_line() {
    let checkout = game("");
    checkout.write("a.rs", IN_RUST.replace("{}\", low", "{}\", low - high - 1"));
    let parts = ["checked:  attempt to subtract with overflow", "a.rs:10: println!"];
    checkout.test("a.rs").fails().shows(&["WA "]).shows(&parts);
    checkout.test_with("a.rs", &["DEBUG=1"]).fails().shows(&["RE "]).shows(&parts);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_outlives_the_judge() {
    let checkout = game("");
    let [first, second] = ["solution", "interactor"].map(|name| checkout.path(name));
    checkout.script(&format!("echo $$ >{first:?}; sleep 100"));
    checkout.write(
        INTERACTOR,
        format!("import os\nprint(os.getpid(), file=open({second:?}, 'w'))\ninput()"),
    );
    let mut judge =
        checkout.wrapped(&[], "test", &["TL=60"]).stdout(Stdio::null()).spawn().unwrap();

    let pid = |file: &Path| fs::read_to_string(file).unwrap_or_default().trim().to_owned();
    assert!(soon(|| !pid(&first).is_empty() && !pid(&second).is_empty()));
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(soon(|| [&first, &second]
        .iter()
        .all(|file| !Path::new("/proc").join(pid(file)).exists())));
}

/// As testlib's example does, it only records the reply.
const RECORDING: &str = "import sys
print(open(sys.argv[1]).read().strip(), flush=True)
open(sys.argv[2], 'w').write(input())";

#[test]
fn what_the_interactor_has_written_is_compared_with_the_answer() {
    let checkout = game("");
    checkout.write(INTERACTOR, RECORDING).write("testdata/cf/a/small.out", "74");
    checkout.script("read -r n; echo $((2 * n))").make("test", &[]).passes();
    let wrong = ["WA ", "expected 74, got 111", "if they may differ, write the checker"];
    checkout.script("read -r n; echo $((3 * n))").make("test", &[]).fails().shows(&wrong);

    checkout.write("contests/cf/src/bin/a_gen.py", "print(5)");
    checkout.write("contests/cf/src/bin/a_brute.py", "print(2 * int(input()))");
    checkout.make("stress", &["CASES=1"]).fails().shows(&["expected 10, got 15"]);
    let checker = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())";
    checkout.write("contests/cf/src/bin/a_checker.py", checker);
    checkout.make("stress", &["CASES=1"]).fails().shows(&["WA on case 1"]);
}

#[test]
fn either_side_may_open_its_input_by_name() {
    let checkout = game("");
    checkout.write(INTERACTOR, "open('/dev/stdin').readline()");
    checkout.script("exit 9").make("test", &[]).fails().shows(&["RE "]);
    let piped = ["bash", "-c", r#"echo 5 | "$0" "$1""#];
    let run =
        Outcome::of(&mut checkout.script("sleep 0.2; cat /dev/stdin").wrapped(&piped, "run", &[]));
    assert_eq!(run.succeeds().stdout, "5\n");
}

#[test]
fn an_output_that_is_closed_ends_the_others_input() {
    let checkout = game("");
    let sums = "import os\nprint(1, flush=True)\nos.close(1)\nos._exit(input() != '1')";
    checkout.write(INTERACTOR, sums).script("cat | tail -n 1").make("test", &[]).passes();
    let replies = "import sys\nsys.stdin.read()\nprint('bye')";
    checkout.write(INTERACTOR, replies).script("exec >&-; read -r _").make("test", &[]).passes();
}

#[test]
fn the_reason_is_the_interactors_last_line() {
    let checkout = game("");
    checkout.write(
        INTERACTOR,
        "import sys\nprint('turn\\n' * 999, file=sys.stderr)\nsys.exit('too slow')",
    );
    checkout.make("test", &[]).fails().shows(&["MB\n     too slow\n"]);
    checkout.make("run", &["CASE=small"]).fails().shows(&["error: too slow"]);
}

#[test]
fn without_an_interactor_the_advice_and_the_file_to_paste_still_fit() {
    let checkout = Checkout::with_contest("[package.metadata.judge]\ninteractive = true");
    let warning = "warning: #[fastout] at contests/cf/src/bin/a.rs:1 holds the output back";
    checkout.submit_a("#[proconio::fastout] fn main() {}").succeeds().shows(&[warning]);
    checkout
        .write("contests/cf/src/bin/a.rs", "fn main() {}")
        .make_for("cf/a", "test")
        .shows(&["Removing"]);
    checkout.write(INTERACTOR, "").make_for("cf/a", "test").shows(&["such as 1.in\n"]);
}
