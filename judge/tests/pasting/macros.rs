//! A macro is read where it is called.

use super::comparing::{KIT, PASTE};
use crate::harness::Checkout;

fn on(library: &str) -> Checkout {
    Checkout::with_kit("", "[features]\ndefault = ['local']\nlocal = []", library)
}

#[test]
fn a_name_in_exported_rules_means_the_macro_of_each_caller() {
    let checkout = on("#[macro_export] macro_rules! base { () => { 10 } }
        #[macro_export] macro_rules! scaled { ($value:expr) => { $value * base!() } }
        pub mod inner { use crate::base; pub fn three() -> u8 { scaled!(3) + 0 * base!() } }");
    let own = "macro_rules! base { () => { 2 } }";
    let only_here = format!("{own} fn main() {{ print!(\"{{}}\", kit::scaled!(3)) }}");
    assert_eq!(checkout.assert_same(&only_here), "6");
    let in_both = only_here.replace("kit::scaled!(3)", "kit::scaled!(3) + kit::inner::three()");
    assert_eq!(checkout.assert_same(&in_both), "36");
}

#[test]
fn the_sources_macros_do_not_reach_into_a_library() {
    let checkout = on("#[macro_export] macro_rules! say { () => { print!(\"a\") } }
        pub mod by_path { macro_rules! twice { () => { 2 } } pub(crate) use twice; }
        pub mod user { use crate::by_path::twice; pub fn f() -> u8 { say!(); twice!() } }");
    let source = "macro_rules! print { ($text:expr) => { std::print!(\"<{}>\", $text) } }
        macro_rules! twice { () => { 0 } }
        fn main() { print!(kit::user::f() + twice!()); kit::say!() }";
    assert_eq!(checkout.assert_same(source), "a<2><a>");
}

#[test]
fn an_import_of_one_word_passes_on_what_that_means() {
    let checkout = on("#[macro_export] macro_rules! stringify { () => { \"kit\" } }");
    let source = "#[macro_use] extern crate kit;
        fn main() { use stringify; print!(\"{}\", stringify!()); macro_rules! stringify { () => {} } }";
    assert_eq!(checkout.assert_same(source), "kit");
}

#[test]
fn a_template_and_a_library_may_each_have_a_chmin() {
    let checkout = on("#[macro_export] macro_rules! chmin {
            ($least:expr) => {};
            ($least:expr, $next:expr $(, $rest:expr)*) => { $least = $least.min($next); chmin!($least $(, $rest)*) };
        }
        pub fn least() -> u8 { let mut least = 9_u8; chmin!(least, 4, 7); least }");
    let source = "macro_rules! chmin { ($a:expr, $b:expr) => { if $b < $a { $a = $b } } }
        fn main() { let mut best = 5; chmin!(best, kit::least()); print!(\"{best}\") }";
    assert_eq!(checkout.assert_same(source), "4");
    assert!(checkout.read(PASTE).starts_with(source));
}

#[test]
fn an_exported_macro_may_be_handed_to_another() {
    let checkout = on("#[macro_export] macro_rules! seven { () => { 7 } }
        #[macro_export] macro_rules! double { ($each:ident) => { $each!() + $each!() } }
        pub fn inside() -> u8 { double!(seven) }");
    let source = "#[macro_use] extern crate kit;
        fn main() { print!(\"{} {}\", kit::inside(), double!(seven)) }";
    assert_eq!(checkout.assert_same(source), "14 14");
}

#[test]
fn a_macro_with_local_inner_macros_calls_its_own_crates() {
    let checkout =
        on("#[macro_export(local_inner_macros)] macro_rules! outer { () => { inner!() } }
        #[macro_export] macro_rules! inner { () => { 1 } }");
    let source = "macro_rules! inner { () => { 2 } }
        fn main() { print!(\"{} {}\", kit::outer!(), inner!()) }";
    assert_eq!(checkout.assert_same(source), "1 2");
}

#[test]
fn a_plain_crate_is_the_callers_or_refused_with_the_calls_that_clash() {
    let checkout = on("pub const SIZE: u8 = 1;
        #[macro_export] macro_rules! size { () => { crate::SIZE } }
        pub fn size() -> u8 { size!() }");
    let own = "const SIZE: u8 = 2;\nfn main() { print!(\"{}\", kit::size!()) }";
    assert_eq!(checkout.assert_same(own), "2");
    let both = own.replace("size!()", "size!() + kit::size()");
    assert_eq!(checkout.assert_same(&both.replace("const SIZE: u8 = 2", "use kit::*")), "2");
    checkout.submit_a(&both).is_refused().shows(&[
        "a.rs cannot be made one file: `crate::SIZE` in size! at kit/src/lib.rs:2 means",
        "a.rs:2, and another for that at kit/src/lib.rs:3",
    ]);
}

#[test]
fn a_feature_in_exported_rules_is_the_callers_or_refused_likewise() {
    let library = "#[macro_export] macro_rules! mode { () => { cfg!(feature = \"local\") } }
        pub fn mode() -> bool { mode!() }";
    let checkout = on(library);
    let source = "fn main() { print!(\"{}\", kit::mode!()) }";
    assert_eq!(checkout.assert_same(source), "false");
    checkout.submit_a(source).lacks("note: the file");

    let inside = source.replace("mode!", "mode");
    assert_eq!(checkout.assert_same(&inside), "true");
    checkout.submit_a(&inside).shows_times("has these features on: kit/local\n", 1);
    checkout.submit_a(&source.replace("mode!()", "mode!() == kit::mode()")).is_refused().shows(&[
        "`feature = \"local\"` in mode! at",
        KIT,
        "a.rs:1",
        "kit/src/lib.rs:2",
    ]);
}

#[test]
fn a_call_may_stand_right_at_the_brace_of_a_buffered_function() {
    let source = "#[macro_use] extern crate proconio;
        #[fastout] fn main(){input!{n: u8} println!(\"1 1 {}\", n - 3);}";
    Checkout::new().write("a.rs", source).test("a.rs").passes();
}
