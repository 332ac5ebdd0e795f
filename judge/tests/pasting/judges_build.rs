//! The file to paste is built as its judge builds, whatever the user's manifests say.

use crate::harness::Checkout;

const LOCAL: &str = "[features]\nlocal = []";
const TELLS: &str = "pub fn is_local() -> bool { cfg!(feature = \"local\") }";

#[test]
fn a_judge_has_no_features_and_cargos_build_has() {
    let features = "[features]\ndefault = ['local']\nlocal = ['kit/local']";
    let checkout = Checkout::with_kit(features, LOCAL, TELLS);
    let source = r#"fn main() { print!("{} {}", cfg!(feature = "local"), kit::is_local()) }"#;
    let submitted = checkout.submit_a(source);
    assert_eq!(checkout.run_as_judge(submitted.lacks("feature")), "false false");
    assert_eq!(checkout.make_for("cf/a", "run").stdout, "true true");
}

#[test]
fn no_profile_stops_a_file_that_is_linked_with_the_judges_crates() {
    let checkout = Checkout::with_contest(
        "edition = '2024'\n[dependencies]\nmaplit = '1'\n[package.metadata.judge]\nhost = 'atcoder'",
    );
    let profile = "[profile.release]\nlto = true\npanic = 'abort'\n";
    checkout
        .write("Cargo.toml", checkout.read("Cargo.toml").replace("[profile.release]\n", profile));
    checkout.submit_a("fn main() { maplit::hashset! {1}; }").succeeds();
}

#[test]
fn line_ends_count_as_a_browser_sends_them() {
    let checkout = Checkout::with_kit("", "", &format!("pub fn f() {{{}}}", "\n".repeat(2000)));
    let source = format!("fn main() {{ kit::f() }} //{}", "x".repeat(62_000));
    checkout.submit_a(&source).succeeds().shows(&["has lost its layout"]).lacks("warning");
    let outcome = checkout.submit_a(&format!("{source}{}", "\n".repeat(2000)));
    outcome.succeeds().shows(&["warning: with the CRLF that a browser sends", "Paste"]);
}

#[test]
fn what_windows_lacks_is_warned_of_on_codeforces() {
    let library = "pub fn slow() {}
        pub fn fast() { use std::os::unix::io::AsRawFd; std::io::stdin().as_raw_fd(); }";
    let checkout = Checkout::with_kit("", "", library);
    checkout.submit_a("fn main() { kit::slow() }").succeeds().lacks("warning");
    let warning = "warning: kit/src/lib.rs:2 uses std::os::unix, but Codeforces runs Windows";
    checkout.submit_a("fn main() { kit::fast() }").succeeds().shows(&[warning]);
    let elsewhere = Checkout::with_kit("[package.metadata.judge]\nhost = 'coderun'", "", library);
    elsewhere.submit_a("fn main() { kit::fast() }").succeeds().lacks("warning");
}
