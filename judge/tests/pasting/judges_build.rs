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
