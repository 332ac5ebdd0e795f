//! The compiler confirms each cut, so a wrong one costs only bytes.

use super::comparing::{KIT, PASTE, SOURCE};
use crate::harness::Checkout;

const LOOSER: &str = "is cut more loosely";

/// Returns the file to paste, which the closest cut has made.
#[track_caller]
fn cut_closely(checkout: &Checkout, library: &str, source: &str) -> String {
    checkout.write(KIT, library).assert_same(source);
    checkout.make_for("cf/a", "submit").lacks(LOOSER).lacks("warning");
    checkout.read(PASTE)
}

/// The cut does not look into a function that nobody calls, so one there is dropped.
#[test]
fn a_cut_that_is_spoilt_by_dropping_a_needed_impl_comes_out_right() {
    let library = "pub mod loud {
            pub struct Bell;
            fn hides() { impl Drop for Bell { #[inline(always)] fn drop(&mut self) { print!(\"rung\") } } }
        }
        pub mod other { pub fn used() {} pub fn idle() {} }";
    let checkout = Checkout::with_kit("", "", library);
    assert_eq!(checkout.assert_same("fn main() { kit::other::used(); kit::loud::Bell; }"), "rung");
    let said = checkout.make_for("cf/a", "submit");
    said.shows(&[LOOSER, "`<kit::loud::Bell as core::ops::drop::Drop>::drop`"]).lacks("Compiling");
    assert!(!checkout.read(PASTE).contains("idle"));
}

#[test]
fn a_call_that_nobody_spells_is_found_missing() {
    let library = "pub struct Words;
        impl Words { pub fn write_fmt(&mut self, _: std::fmt::Arguments) { print!(\"own\") } }
        impl std::fmt::Write for Words { fn write_str(&mut self, _: &str) -> std::fmt::Result { Ok(()) } }";
    let source = "use std::fmt::Write; fn main() { write!(kit::Words, \"\"); }";
    assert_eq!(Checkout::with_kit("", "", library).assert_same(source), "own");
}

#[test]
fn a_cut_that_does_not_build_is_loosened_also_for_a_trial() {
    let library = "pub struct Row; pub struct Place;
        impl From<u8> for Place { fn from(_: u8) -> Self { Place } }
        impl std::ops::Index<Place> for Row { type Output = u8; fn index(&self, _: Place) -> &u8 { &5 } }";
    let checkout = Checkout::with_kit("", "", library);
    assert_eq!(checkout.assert_same("fn main() { print!(\"{}\", kit::Row[0.into()]) }"), "5");
    assert_eq!(checkout.make("run", &["P=", &format!("BIN={SOURCE}")]).succeeds().stdout, "5");
}

#[test]
fn a_difference_that_no_cut_mends_is_refused_with_its_function() {
    let library = "pub fn of<const N: u32>() {} pub fn f() { of::<{ line!() }>() }";
    let outcome = Checkout::with_kit("", "", library).submit_a("fn main() { kit::f() }");
    outcome.is_refused().shows(&["cannot be made one file: the source calls `kit::of::<"]);
}

#[test]
fn another_edition_a_table_of_functions_or_the_stand_in_raises_no_alarm() {
    let checkout = Checkout::with_kit(
        "edition = '2024'\n[dependencies]\nproconio.workspace = true",
        "edition = '2018'",
        "",
    );
    let library = "pub struct Item;
        impl std::str::FromStr for Item { type Err = u8; fn from_str(_: &str) -> Result<Self, u8> { Ok(Item) } }
        pub trait Shape { fn sides(&self) -> usize; fn name(&self) {} }
        impl Shape for Item { fn sides(&self) -> usize { [Item].into_iter().count() + Box::<[Item]>::from([Item]).into_iter().count() } }
        pub fn version() -> &'static str { env!(\"CARGO_PKG_VERSION\") }";
    let source = "fn main() { proconio::input! { _all: [kit::Item; 0] } let one: &dyn kit::Shape = &kit::Item; print!(\"{}\", one.sides()) }";
    let submitted = checkout.write(KIT, library).submit_a(source);
    assert_eq!(checkout.run_as_judge(submitted.lacks(LOOSER).lacks("warning")), "2");
}

#[test]
fn a_file_that_cannot_be_checked_gets_a_warning() {
    let checkout = Checkout::with_kit("", "", "pub fn used() {} pub fn idle() { missing() }");
    let warning = "not checked against its crates: kit does not build by itself: error[E0425]";
    checkout.submit_a("fn main() { kit::used() }").succeeds().shows(&[warning]);
}

#[test]
fn one_bad_spot_costs_only_its_own_item() {
    let checkout = Checkout::with_kit("", "", "");
    let namesake = "pub struct Pile; impl Pile { pub fn len(&self) { idle() } } fn idle() {}";
    for spot in [
        "#[cfg(a)] fn f() {} #[cfg(b)] fn f() {} #[cfg(not(any(a, b, c)))] pub fn f() {}",
        // Written out, its two variables are one.
        "macro_rules! make { ($v:ident) => { pub fn f() { let $v = 1_u8; let x = \"\"; _ = $v + 1; } } } make!(x);",
    ] {
        let source = "fn main() { kit::f(); kit::Pile; print!(\"{}\", \"a\".len()) }";
        let paste = cut_closely(&checkout, &format!("{namesake} {spot}"), source);
        assert!(!paste.contains("idle"), "{paste}");
    }
}

#[test]
fn a_traits_function_that_nothing_calls_goes_from_its_impls_too() {
    let library = "pub trait Reads { fn one(&self) -> u8; fn idle(&self); }
        impl Reads for u8 { fn one(&self) -> u8 { 1 } fn idle(&self) {} }";
    let paste = cut_closely(
        &Checkout::with_kit("", "", ""),
        library,
        "use kit::Reads; fn main() { print!(\"{}\", 2.one()) }",
    );
    assert!(!paste.contains("idle"), "{paste}");
}

#[test]
fn a_macro_that_a_macro_exports_is_pasted_as_written_or_refused() {
    let library = "pub const BASE: i32 = 1; mod inner {
        macro_rules! maker { ($name:ident, $value:literal) => {
            #[macro_export] macro_rules! $name { () => { $value.pow(2) + $crate::BASE } }
        } }
        maker!(square, -3i32); }";
    let checkout = Checkout::with_kit("", "", "");
    let source = "const BASE: i32 = 50; fn main() { print!(\"{} {BASE}\", kit::square!()) }";
    assert!(cut_closely(&checkout, library, source).contains("maker!(square, -3i32);"));
    let refused = checkout.write(KIT, library.replace("$crate", "crate")).submit_a(source);
    refused.is_refused().shows(&["maker! at kit/src/lib.rs:2 exports a macro with a `crate::`"]);
}

#[test]
fn a_crate_as_an_argument_is_refused() {
    let library = "pub const N: u8 = 1; macro_rules! of { ($root:tt) => { $root::N } }\npub fn n() -> u8 { of!(crate) }";
    let outcome =
        Checkout::with_kit("", "", library).submit_a("const N: u8 = 2; fn main() { kit::n(); }");
    outcome.is_refused().shows(&["kit/src/lib.rs:2 gives of! a `crate` by itself"]);
}

#[test]
fn fastout_flushes_after_the_bodys_temporaries_have_gone() {
    let source = "struct Last; impl Last { fn go(&self) {} }
        impl Drop for Last { fn drop(&mut self) { println!(\"first\") } }
        #[proconio::fastout] fn main() { println!(\"second\"); Last.go() }";
    let checkout = Checkout::with_contest("");
    assert_eq!(checkout.run_as_judge(&checkout.submit_a(source)), "first\nsecond\n");
}

#[test]
fn a_destructor_that_has_no_part_in_a_function_raises_no_doubt() {
    let library = "pub struct Loud; impl Drop for Loud { fn drop(&mut self) { print!(\"!\") } }
        pub fn count<T: Clone>(list: &[T]) -> usize { let copy = list.to_vec(); copy.clone().into_iter().collect::<Vec<_>>().len() }";
    Checkout::with_kit("edition = '2024'", "", library)
        .assert_same("fn main() { kit::Loud; kit::count(&[1]); }");
}
