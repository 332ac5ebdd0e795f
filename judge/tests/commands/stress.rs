//! The stress test finds a fault and shrinks it.

use crate::harness::{cargo_binary, Checkout, Outcome, MADOKA};

/// A script that has `$solution`, our answer to the problem, to fall back on.
fn stress(problem: &'static str, body: &str, limit: &str) -> Outcome {
    let solution = cargo_binary(&format!("--release --package {problem}"));
    let checkout = Checkout::with_case(problem, "", "");
    checkout.script(&format!("solution='{solution}'; {body}"));
    checkout.make("stress", &[("CASES", "100"), ("TL", limit)])
}

/// For a program that is right until there are three countries.
fn shrunk(misdeed: &str, limit: &str) -> Outcome {
    let body = format!(r#"read -r n; [ $n -lt 3 ] || {misdeed}; (echo $n; cat) | "$solution""#);
    stress("emigration", &body, limit)
}

const THREE_COUNTRIES: &str = "input:\n3\n0 0 0\n0 0 0\n0 0 0\n1\n0\n0\n0\nexpected: 1\n";

#[test]
fn shrinks_wrong_answers_and_crashes() {
    let repeat = "repeat:   make stress P=emigration BIN='my attempt' TL=20 SEED=1 CASES=";
    shrunk("echo 9", "20").is(1, &["WA on case", THREE_COUNTRIES, "keep:", repeat]);
    shrunk("exit 1", "20").is(1, &["RE on case", THREE_COUNTRIES]);
}

#[test]
#[ignore = "slow"]
fn shrinks_hangs() {
    shrunk("sleep 100", "2").is(1, &["TLE on case", THREE_COUNTRIES]);
}

#[test]
fn passes_a_right_program() {
    stress("emigration", r#""$solution""#, "20").is(0, &["emigration: 100 cases agree"]);
}

#[test]
fn finds_and_shrinks_faults_of_size_and_of_extreme_values() {
    let from_30_desks = r#"read -r n; [ $n -lt 30 ] && (echo $n; cat) | "$solution""#;
    stress(MADOKA, from_30_desks, "20").is(1, &["RE on case", "input:\n30\n"]);
    let six_digits = r#"grep -v -E '[0-9]{6}' | "$solution""#;
    stress(MADOKA, six_digits, "20").is(1, &["RE on case", "input:\n", " 100000"]);
}
