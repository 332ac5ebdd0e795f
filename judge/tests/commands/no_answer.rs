//! On a problem of one's own, an input needs no answer.

use crate::harness::Checkout;

/// Counts up to its input, and fails on 0.
const COUNTS: &str = "read -r n; [ $n -gt 0 ] && seq $n";

fn counting() -> Checkout {
    let mut checkout = Checkout::with_contest("");
    checkout.problem = "cf/a";
    checkout.script(COUNTS).write("testdata/cf/a/big.in", "1000");
    checkout.write("testdata/cf/a/1.in", "2").write("testdata/cf/a/1.out", "1 2");
    checkout
}

#[test]
fn an_input_alone_is_run_and_counted_as_not_judged() {
    let checkout = counting();
    checkout.make("test", &[]).succeeds().shows(&[
        "AC   cf/a/1",
        "ran  cf/a/big",
        " MB not judged\n     output:   1\n",
        "5\n               ... 995 more lines\n",
        "1 passed, 0 failed, 0 skipped, 1 not judged\n",
    ]);
    checkout.make("test", &["CASE=big"]).succeeds().shows(&["0 passed, 0 failed"]);
    checkout.write("testdata/cf/a/big.in", "0").make("test", &[]).fails().shows(&["RE   cf/a/big"]);
}

#[test]
fn an_answer_alone_fails_the_run_and_so_do_inputs_alone() {
    let checkout = counting();
    std::fs::remove_file(checkout.path("testdata/cf/a/1.in")).unwrap();
    let faults = ["1.in is missing", "no case has an answer", "2 failed"];
    checkout.make("test", &[]).fails().shows(&faults);
}

#[test]
fn a_checker_gets_the_output_as_the_answer_and_may_reject_it() {
    let checkout = counting();
    let checker =
        "import sys\n_, output, answer = (open(file).read().split() for file in sys.argv[1:])
assert output == answer\nif len(output) > 1000: sys.exit('too long')";
    checkout.write("contests/cf/src/bin/a_checker.py", checker);
    checkout.make("test", &[]).succeeds().shows(&["1 passed", "1 not judged"]);
    checkout
        .write("testdata/cf/a/big.in", "1001")
        .make("test", &[])
        .fails()
        .shows(&["WA", "too long"]);
}

#[test]
fn one_input_is_run_and_timed_without_a_reference() {
    let checkout = counting();
    checkout.write("largest", "3");
    checkout.make("test", &["IN=largest"]).succeeds().shows(&["ran  largest", "1 not judged"]);
    checkout.make("bench", &["IN=largest"]).succeeds().shows(&["| largest ", " MB"]).lacks("| big");
    checkout.make("bench", &["IN=largest", "P=", "BIN="]).is_refused().shows(&["name one problem"]);
}

#[test]
fn a_generator_alone_makes_a_stress_test() {
    let checkout = counting();
    checkout.write("contests/cf/src/bin/a_gen.py", "import sys; print(3 - int(sys.argv[-1]))");
    let passed = checkout.make("stress", &["CASES=2"]);
    let last = passed.succeeds().stdout.lines().last().unwrap();
    assert!(
        last.starts_with("cf/a: 2 cases end with no crash")
            && last.contains("nothing was compared")
    );

    checkout.make("stress", &["CASES=3"]).fails().shows(&["RE on case 3", "input:\n0\n"]);
    assert_eq!(std::fs::read_dir(checkout.path("target/stress/cf/a")).unwrap().count(), 1);
}

#[test]
fn a_checker_that_finds_that_answer_invalid_has_rejected_the_output() {
    let checkout = counting();
    let checker =
        "import sys\nif len(open(sys.argv[3]).read()) > 9: print('too long'); sys.exit(3)";
    let outcome = checkout.write("contests/cf/src/bin/a_checker.py", checker).make("test", &[]);
    outcome.fails().shows(&["WA   cf/a/big", "too long"]).lacks("at fault");
}

#[test]
fn a_cases_name_cannot_steer_the_terminal() {
    let checkout = counting();
    checkout.write("testdata/cf/a/\x1b[2J.in", "0").write("testdata/cf/a/\x1b[1m.out", "");
    for target in ["test", "bench"] {
        checkout.make(target, &[]).shows(&[r"\u{1b}[2J"]).lacks("\x1b");
    }
}
