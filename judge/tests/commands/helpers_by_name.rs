//! The files beside `a.rs` that are its helpers without a setting.

use crate::harness::Checkout;

const BIN: &str = "contests/cf/src/bin";

fn with_helpers(settings: &str) -> Checkout {
    let checkout = Checkout::with_contest(&format!("[package.metadata.judge]\n{settings}"));
    checkout.write(&format!("{BIN}/a.rs"), "fn main() { print!(\"1\") }");
    checkout.write(&format!("{BIN}/a_gen.py"), "print(5)");
    checkout.write(&format!("{BIN}/a_brute.rs"), "fn main() { print!(\"2\") }");
    checkout.write("testdata/cf/a/1.in", "").write("testdata/cf/a/1.out", "1");
    checkout
}

#[test]
fn a_helper_is_no_problem_unless_it_has_cases() {
    let checkout = with_helpers("");
    checkout.make_for("cf", "test").passes();
    checkout.write("testdata/cf/a_brute/1.in", "").write("testdata/cf/a_brute/1.out", "2");
    checkout.make_for("cf", "test").succeeds().shows(&["cf/a_brute/1", "2 passed"]);
    checkout.make_for("cf/a", "stress").fails().shows(&["input:\n5\n", "expected: 2"]);
}

#[test]
fn two_files_for_one_role_are_an_error_unless_a_setting_decides() {
    let second = format!("{BIN}/a_gen.c");
    let both = format!("{second} and {BIN}/a_gen.py are each the generator");
    with_helpers("").write(&second, "").make_for("cf/a", "test").is_refused().shows(&[&both]);

    let checkout = with_helpers("generator = 'other.py'");
    checkout.write(&second, "").write("contests/cf/other.py", "print(6)");
    checkout.make_for("cf/a", "stress").fails().shows(&["input:\n6\n"]);
}

#[test]
fn a_rust_helpers_panic_shows_its_message_with_backtraces_too() {
    let checkout = with_helpers("");
    checkout.write(&format!("{BIN}/a_brute.rs"), "fn main() { panic!(\"too large\") }");
    let outcome = checkout.make("stress", &["P=cf/a", "BIN=", "RUST_BACKTRACE=1"]);
    outcome.is_refused().shows(&["a_brute.rs is at fault: exit status: 101; too large\n"]);
}
