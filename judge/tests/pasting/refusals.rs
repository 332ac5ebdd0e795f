//! What cargo builds, builds as one file, or is refused without blame on the source.

use super::comparing::{KIT, SOURCE};
use crate::harness::Checkout;

const CANNOT: &str = "a.rs cannot be made one file: ";

#[test]
fn a_lint_that_a_manifest_allows_stays_allowed() {
    let allowed = "[lints.rust.overflowing_literals]\nlevel = 'allow'";
    let library = "pub const ALL: i8 = 0xff;";
    let source = "fn main() { print!(\"{} {}\", kit::ALL, 0xfe_i8) }";
    assert_eq!(Checkout::with_kit(allowed, allowed, library).assert_same(source), "-1 -2");
    Checkout::with_kit("", allowed, library)
        .submit_a(source)
        .is_refused()
        .shows(&["does not compile"]);
}

#[test]
fn a_librarys_recursion_limit_holds() {
    let library = format!(
        "#![recursion_limit = \"300\"]
        macro_rules! count {{ () => {{ 0 }}; ($first:tt $($rest:tt)*) => {{ 1 + count!($($rest)*) }} }}
        pub fn many() -> u8 {{ count!({}) }}",
        "a ".repeat(200)
    );
    let source = "fn main() { print!(\"{}\", kit::many()) }";
    assert_eq!(Checkout::with_kit("", "", &library).assert_same(source), "200");
}

#[test]
fn a_macro_that_a_macro_exports_can_be_imported() {
    let library = "macro_rules! constant { ($name:ident, $value:expr) => {
            #[macro_export] macro_rules! $name { () => { $value } }
        } }
        constant!(seven, 7);";
    let source = "use kit::seven; fn main() { print!(\"{}\", seven!()) }";
    assert_eq!(Checkout::with_kit("", "", library).assert_same(source), "7");
}

#[test]
fn a_source_that_builds_only_on_its_real_crates_is_not_blamed() {
    let library = "pub const NAME: &str = module_path!();";
    let source = "const _: () = assert!(kit::NAME.len() == 3); fn main() {}";
    let outcome = Checkout::with_kit("", "", library).submit_a(source);
    outcome.is_refused().shows(&[CANNOT, &format!("{SOURCE}:1: ")]).lacks("does not compile");
}

#[test]
#[ignore = "slow"]
fn what_the_stand_in_lacks_is_not_the_sources_fault() {
    let checkout = Checkout::with_contest("[dependencies]\nproconio.workspace = true");
    checkout.with_built_crates();
    let source =
        "use proconio::derive_readable;\n#[derive_readable] struct Edge(u8);\nfn main() {}";
    checkout.submit_a(source).is_refused().shows(&[CANNOT, "it uses proconio::derive_readable"]);
}

#[test]
fn atcoders_edition_is_named_where_only_that_breaks_the_source() {
    let checkout = Checkout::with_contest("[package.metadata.judge]\nhost = 'atcoder'");
    checkout.submit_a("fn main() { let gen = 1; }").is_refused().shows(&[
        CANNOT,
        "is in Rust 2021, but AtCoder builds Rust 2024; ",
        &format!("{SOURCE}:1: "),
    ]);
    for slip in ["fn main() { let a = b; }", "fn mian() {}"] {
        checkout.submit_a(slip).is_refused().shows(&["a.rs does not compile"]);
    }
}

#[test]
fn what_only_cargo_knows_is_named() {
    let checkout = Checkout::with_kit("", "", "");
    checkout.write("contests/cf/build.rs", "fn main() {}");
    let outcome = checkout.submit_a("fn main() { option_env!(\"SIZE\"); }");
    outcome.is_refused().shows(&[CANNOT, "it needs the output of its build script"]);

    let library = "macro_rules! has { ($name:literal) => { cfg!(feature = $name) } }
        pub fn is_fast() -> bool { has!(\"fast\") }";
    let checkout = Checkout::with_kit("", "[features]\ndefault = ['fast']\nfast = []", library);
    let outcome = checkout.submit_a("fn main() { kit::is_fast(); }");
    outcome
        .is_refused()
        .shows(&[CANNOT, "kit, which has a macro that puts a feature's name together"]);
}

#[test]
fn a_file_that_cannot_be_split_into_tokens_is_named() {
    let outcome = Checkout::with_kit("", "", "pub fn f() {").submit_a("fn main() { kit::f() }");
    outcome.is_refused().shows(&[KIT, "leaves a bracket, a quote or a comment open"]);
}

#[test]
fn a_crate_that_the_manifest_lacks_is_the_sources_own_fault() {
    let outcome = Checkout::with_contest("").submit_a("fn main() { absent::f() }");
    outcome.is_refused().shows(&[
        "does not compile; it uses absent, but the problem's Cargo.toml has no such crate",
    ]);
}

#[test]
fn code_that_its_own_edition_does_not_build_cannot_be_checked_for_a_later_one() {
    let library = "pub fn f(list: &[u8]) -> impl Sized { list }";
    let outcome =
        Checkout::with_kit("edition = '2024'", "", library).submit_a("fn main() { kit::f(&[]); }");
    outcome.is_refused().shows(&[CANNOT, "kit cannot be checked for Rust 2024: "]);
}
