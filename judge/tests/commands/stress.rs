//! The stress test finds a fault and shrinks it.

use crate::harness::{solution, Checkout, Outcome, EMIGRATION, MADOKA};

const THREE_COUNTRIES: &str = "input:\n3\n0 0 0\n0 0 0\n0 0 0\n1\n0\n0\n0\nexpected: 1\n";

/// Tries a script that has `$solution`, our answer to the problem, to fall back on.
fn stress(problem: &'static str, body: &str, time_limit: &str) -> Outcome {
    let checkout = Checkout::with_case(problem, "", "");
    checkout.script(&format!("solution='{}'; {body}", solution(problem)));
    checkout.make("stress", &["CASES=100", time_limit])
}

/// Tries a program that is right until there are three countries.
fn from_three_countries(misdeed: &str, time_limit: &str) -> Outcome {
    let body = format!(r#"read -r n; [ $n -lt 3 ] || {misdeed}; (echo $n; cat) | "$solution""#);
    stress(EMIGRATION, &body, time_limit)
}

#[test]
fn a_right_program_passes() {
    stress(EMIGRATION, r#""$solution""#, "TL=20")
        .succeeds()
        .shows(&["emigration: 100 cases agree"])
        .lacks("stopped");
}

#[test]
fn a_wrong_answer_is_shrunk() {
    let repeat = "repeat:   make stress P=emigration BIN='my attempt' TL=20 SEED=1 CASES=";
    let outcome = from_three_countries("echo 9", "TL=20");
    outcome.fails().shows(&["WA on case", THREE_COUNTRIES, "keep:", repeat]);
}

#[test]
fn a_crash_is_shrunk() {
    from_three_countries("exit 1", "TL=20").fails().shows(&["RE on case", THREE_COUNTRIES]);
}

#[test]
#[ignore = "slow"]
fn a_hang_is_shrunk() {
    from_three_countries("sleep 100", "TL=2").fails().shows(&["TLE on case", THREE_COUNTRIES]);
}

#[test]
fn a_fault_that_needs_30_desks_is_found() {
    let body = r#"read -r n; [ $n -lt 30 ] && (echo $n; cat) | "$solution""#;
    stress(MADOKA, body, "TL=20").fails().shows(&["RE on case", "input:\n30\n"]);
}

#[test]
fn a_fault_that_needs_six_digits_is_found() {
    let body = r#"grep -v -E '[0-9]{6}' | "$solution""#;
    stress(MADOKA, body, "TL=20").fails().shows(&["RE on case", "input:\n", " 100000"]);
}

#[test]
#[ignore = "slow"]
fn a_search_that_time_has_ended_says_so() {
    let checkout = Checkout::emigration();
    checkout.script(&format!("sleep 0.11; '{}'", solution(EMIGRATION)));
    let outcome = checkout.make("stress", &[]);
    outcome.succeeds().shows(&["50 cases agree", "stopped early, as it took over 5 s; CASES=500"]);
}
