//! A source with other files, with the user's own libraries, and with published crates.

use super::comparing::{PASTE, SOURCE};
use crate::harness::{root, Checkout};
use std::fs;
use walkdir::WalkDir;

const ON_MYLIB: &str = "[dependencies]\nmylib = { path = '../../mylib', features = ['fast'] }";
const USES_DSU: &str =
    "use mylib::dsu::Dsu;\nfn main() { println!(\"{}\", Dsu::new(2).leader(1)); }\n";

/// The contest, and the libraries in `tests/library`.
fn with_library(edition: &str) -> Checkout {
    let checkout = Checkout::with_contest(ON_MYLIB);
    let folder = root().join("judge/tests/library");
    for file in
        WalkDir::new(&folder).into_iter().flatten().filter(|file| file.file_type().is_file())
    {
        checkout.write(
            file.path().strip_prefix(&folder).unwrap().to_str().unwrap(),
            fs::read(file.path()).unwrap(),
        );
    }
    set_edition(checkout.with_built_crates(), edition);
    checkout.add_crate("foundation", "edition = '2015'");
    // Its feature is none of the first contest's business.
    checkout
        .add_crate("contests/other", &ON_MYLIB.replace("fast", "loud"))
        .write("contests/other/src/lib.rs", "");
    checkout
}

fn set_edition(checkout: &Checkout, edition: &str) {
    let dependencies = "base = { package = 'foundation', path = '../foundation' }\nitertools.workspace = true\nproconio = '0.5'";
    checkout.add_crate("mylib", &format!("edition = '{edition}'\n[features]\nfast = []\nloud = []\n[dependencies]\n{dependencies}"));
}

#[test]
#[ignore = "slow"]
fn every_form_does_what_cargos_build_does_in_every_mix_of_editions() {
    let checkout = with_library("2021");
    for (edition, own, ending) in [
        ("2018", "2021", "false 8\n"),
        ("2018", "2024", "false 8\n"),
        ("2021", "2024", "false 1\n"),
        ("2024", "2021", "true 1\n"),
    ] {
        set_edition(&checkout, edition);
        checkout.add_crate("contests/cf", &format!("edition = '{own}'\n{ON_MYLIB}"));
        let printed = checkout.assert_same(&checkout.read("tour.rs"));
        for part in ["(2, false) 64 6 10\n", "99 Some(7) None\n", "dropped the hidden one", ending]
        {
            assert!(printed.contains(part), "{edition} in {own}: no {part:?} in\n{printed}");
        }
    }

    let paste = checkout.read(PASTE);
    assert!(paste.contains("BITS: u8 = 32"), "{paste}");
    for unreached in ["never_called", "NeverNamed", "starts_apart", "struct Sum"] {
        assert!(!paste.contains(unreached), "{unreached} in {paste}");
    }
}

#[test]
fn the_source_comes_first_and_then_only_what_it_reaches_as_it_was_written() {
    let checkout = with_library("2021");
    checkout.submit_a(USES_DSU).succeeds();
    let paste = checkout.read(PASTE);
    let appended = paste.strip_prefix(USES_DSU).unwrap();
    let as_written = "usize {\n        // No compression: the sets here are tiny.\n        match self.parents[item] {\n";
    assert!(appended.contains(as_written) && appended.len() < 1000, "{appended}");
    assert!(!appended.contains("itertools") && !appended.contains("licence"), "{appended}");
}

#[test]
fn an_edit_of_any_file_is_seen_and_none_costs_no_compile() {
    let checkout = with_library("2021");
    let source = "fn main() { println!(\"{}\", mylib::included()); }";
    checkout.submit_a(source).succeeds().shows(&["Compiling"]);
    checkout.submit_a(source).succeeds().lacks("Compiling");
    checkout.write_under_same_date("mylib/src/other/sum.rs", "1 + 4\n");
    checkout.make("run", &["P=", &format!("BIN={SOURCE}")]).succeeds().shows(&["10\n"]);
}

#[test]
fn an_error_or_a_panic_in_a_library_names_its_own_file_and_line() {
    let checkout = with_library("2021");
    checkout.write("testdata/cf/a/1.in", "").write("testdata/cf/a/1.out", "1");
    let location = "mylib/src/dsu.rs:15:";
    let outcome = checkout.submit_a(&USES_DSU.replace("leader(1)", "leader(5)"));
    outcome.succeeds().shows(&[
        "gets RE on 1",
        "checked: index out of bounds",
        location,
        " match self.parents",
    ]);
    for target in ["run", "test"] {
        checkout
            .make(target, &["P=", &format!("BIN={SOURCE}")])
            .fails()
            .shows(&[&format!("panicked at {location}")]);
    }

    checkout.write(
        "mylib/src/dsu.rs",
        checkout.read("mylib/src/dsu.rs").replace("parents[item]", "parent[item]"),
    );
    checkout
        .submit_a(USES_DSU)
        .is_refused()
        .shows(&[&format!("--> {location}"), "15 |         match self.parent["]);
    fs::remove_file(checkout.path("mylib/src/traps.rs")).unwrap();
    checkout
        .submit_a(USES_DSU)
        .is_refused()
        .shows(&["mylib/src/lib.rs:12: mod traps needs mylib/src/traps.rs"]);
}

#[test]
fn cargos_build_has_its_checked_line_in_the_library_too() {
    let checkout = Checkout::with_contest("");
    checkout.write("contests/cf/src/lib.rs", "pub fn next(byte: u8) -> u8 {\n    byte + 1\n}");
    checkout.write(SOURCE, "fn main() { println!(\"{}\", cf::next(std::hint::black_box(255))) }");
    checkout.write("testdata/cf/a/1.in", "").write("testdata/cf/a/1.out", "256");
    let parts = ["attempt to add with overflow", "contests/cf/src/lib.rs:2: byte + 1"];
    checkout.make_for("cf/a", "test").fails().shows(&parts);
    checkout.make_for("cf/a", "submit").succeeds().shows(&parts);
}

#[test]
fn a_source_has_its_own_modules_and_its_crates_library() {
    let checkout = Checkout::with_contest("");
    checkout.write("contests/cf/src/lib.rs", "pub fn one() -> u8 { 1 }");
    checkout.write("contests/cf/src/bin/two/mod.rs", "pub mod deep; pub fn unused() {}");
    checkout.write(
        "contests/cf/src/bin/two/deep.rs",
        "pub fn two() -> u8 { cf::one() + super::super::ONE }",
    );
    checkout.write("shared/macros.rs", "macro_rules! three { () => { 3 } }");
    let source = "#[macro_use] #[path = \"../../../../shared/macros.rs\"] mod macros;
        mod two;
        const ONE: u8 = 1;
        fn main() { println!(\"{} {}\", two::deep::two(), three!()); }";
    assert_eq!(checkout.assert_same(source), "2 3\n");
    assert!(!checkout.read(PASTE).contains("unused"));

    checkout.write("mine/sol.rs", "mod near;\nfn main() { near::show(cf::one()) }");
    checkout.write("mine/near.rs", "pub fn show(number: u8) {\n    panic!(\"{number}\")\n}");
    checkout
        .make("run", &["P=cf/a", "BIN=mine/sol.rs"])
        .fails()
        .shows(&["panicked at mine/near.rs:2:5:\n1"]);
}

#[test]
fn fastout_may_come_by_way_of_a_library() {
    let checkout = Checkout::with_contest("[dependencies]\nmylib.path = '../../mylib'");
    checkout.with_built_crates().add_crate("mylib", "[dependencies]\nproconio.workspace = true");
    checkout.write("mylib/src/lib.rs", "pub use proconio::{fastout, fastout as buffered};");
    for attribute in ["fastout", "buffered", "mylib::fastout"] {
        let source = format!(
            "use mylib::*;
            #[{attribute}] fn main() {{ println!(\"late\"); early() }}
            fn early() {{ println!(\"early\") }}"
        );
        assert_eq!(checkout.assert_same(&source), "early\nlate\n");
    }
}

#[test]
fn a_file_that_is_too_long_is_squeezed_and_then_refused_with_each_share() {
    let checkout = with_library("2021");
    let source = "fn main() { println!(\"{}\", mylib::math::sorted(\"1 x\")); mylib::dsu::Dsu::new(0).leader(1); }\n//";
    let outcome = checkout.submit_a(&format!("{source}{}", "x".repeat(64_000)));
    outcome.is_refused().shows(&[
        "over the judge's 64 KB: contests/cf/src/bin/a.rs 64",
        ", mylib ",
        ", itertools ",
        ", proconio ",
        ", licences 10",
    ]);

    let padding = "x".repeat((64 << 10) - 520);
    checkout.write("testdata/cf/a/1.in", "").write("testdata/cf/a/1.out", "1");
    let outcome =
        checkout.submit_a(&format!("{}//{padding}", USES_DSU.replace("leader(1)", "leader(5)")));
    outcome.succeeds().shows(&["has lost its layout", "mylib/src/dsu.rs:15: match self.parents"]);
}

#[test]
fn published_crates_bring_their_licences() {
    let checkout = Checkout::with_contest("[dependencies]\nsuperslice = '1'\nmaplit = '1'\nacl = { package = 'ac-library-rs', version = '=0.2.0' }");
    checkout.assert_same(
        "#[macro_use] extern crate maplit;
        use superslice::Ext;
        fn main() {
            let mut list = [1, 3, 3];
            list.next_permutation();
            println!(\"{list:?} {} {:?} {}\", [1, 3].upper_bound(&1), btreemap! { 1 => hashset! { 2 } }, acl::pow_mod(2, 5, 7));
        }",
    );
    let paste = checkout.read(PASTE);
    let licensed =
        paste.split("The licence of ").skip(1).map(|rest| rest.split(':').next().unwrap());
    assert_eq!(Vec::from_iter(licensed), ["maplit", "superslice"]);
    assert!(paste.contains("Permission is hereby granted") && paste.contains("Apache License"));
}

#[test]
fn an_unused_import_of_a_published_crate_gives_up_its_room() {
    let checkout = Checkout::with_contest("[dependencies]\nsuperslice = '1'");
    let source = format!("use superslice::Ext; fn main() {{ /* use */ }} //{}", "x".repeat(60_000));
    checkout.submit_a(&source).succeeds().shows(&["leaves out the unused imports of superslice"]);
    assert!(!checkout.read(PASTE).contains("superslice"));
    checkout
        .submit_a(&source.replace("/* use */", "[1].lower_bound(&1);"))
        .is_refused()
        .shows(&[", superslice "]);
}

#[test]
fn a_crate_that_cannot_be_carried_over_is_refused_in_one_line_unless_it_is_unused() {
    let checkout = Checkout::with_contest(
        "[dependencies]\nderiver.path = '../../deriver'\nscripted.path = '../../scripted'",
    );
    checkout.add_crate("deriver", "[lib]\nproc-macro = true");
    checkout.write("deriver/src/lib.rs", "#[proc_macro] pub fn nothing(code: proc_macro::TokenStream) -> proc_macro::TokenStream { code }");
    checkout
        .add_crate("scripted", "")
        .write("scripted/build.rs", "fn main() { println!(\"cargo:rustc-cfg=on\") }");
    checkout.write(
        "scripted/src/lib.rs",
        "pub trait Ext: Sized { #[cfg(on)] fn len(self) -> usize { 7 } } impl Ext for [u8; 1] {}",
    );

    for (source, why) in [
        (
            "use deriver::nothing; fn main() { nothing!(1); }",
            "deriver, which is a procedural macro",
        ),
        ("fn main() { deriver::nothing!(1); }", "deriver, which is a procedural macro"),
        // Without its import this builds too, and gives another length.
        (
            "use scripted::Ext; fn main() { [1_u8].len(); }",
            "scripted, which needs the output of its build script",
        ),
    ] {
        let outcome = checkout.submit_a(source);
        let lines = outcome
            .is_refused()
            .stderr
            .lines()
            .filter(|line| line.starts_with("error") || line.contains(SOURCE));
        assert_eq!(
            Vec::from_iter(lines),
            [format!("error: {SOURCE} cannot be made one file: it uses {why}; see {SOURCE}:1")]
        );
    }
    let unused = checkout.submit_a("use deriver::nothing; fn main() {}");
    unused.succeeds().shows(&["leaves out the unused imports of deriver"]);
}

#[test]
fn a_helper_gets_the_real_crates_both_the_users_and_published_ones() {
    let settings =
        "[package.metadata.judge]\ngenerator = 'src/bin/gen.rs'\nreference = 'src/bin/a.rs'";
    let checkout = Checkout::with_contest(&format!(
        "[dependencies]\nderiver.path = '../../deriver'\nfastrand = '2'\n{settings}"
    ));
    checkout.add_crate("deriver", "[lib]\nproc-macro = true");
    checkout.write("deriver/src/lib.rs", "#[proc_macro] pub fn same(code: proc_macro::TokenStream) -> proc_macro::TokenStream { code }");
    checkout.write(
        "contests/cf/src/bin/gen.rs",
        "fn main() { println!(\"{}\", deriver::same!(fastrand::u8(42..=42))) }",
    );
    checkout.write("contests/cf/src/bin/b.rs", "fn main() { println!(\"7\") }");
    checkout
        .make("stress", &["P=cf", "BIN=", "CASES=1"])
        .fails()
        .shows(&["input:\n42\n", "P=cf/b"]);
}

#[test]
#[ignore = "slow"]
fn an_import_that_only_an_attribute_names_is_kept() {
    let checkout = Checkout::with_contest(
        "[dependencies]\nmylib.path = '../../mylib'\n[package.metadata.judge]\nhost = 'atcoder'",
    );
    checkout.with_built_crates().add_crate("mylib", "[dependencies]\nproconio.workspace = true");
    checkout.write(
        "mylib/src/lib.rs",
        "pub mod prelude { pub use proconio::fastout as buffered; }
        use proconio::fastout;
        #[fastout] pub fn early() { println!(\"early\") }",
    );
    checkout.write("testdata/cf/a/1.in", "").write("testdata/cf/a/1.out", "early late");
    let source = "use mylib::prelude::*;
        #[buffered] fn main() { println!(\"late\"); mylib::early() }";
    checkout.submit_a(source).succeeds().lacks("warning");
}

#[test]
fn a_lint_that_a_library_allows_stays_allowed() {
    let checkout = Checkout::with_contest("[dependencies]\nmylib.path = '../../mylib'");
    checkout.add_crate("mylib", "").write(
        "mylib/src/lib.rs",
        "//! Mine.\n#![no_std]\n#![allow(overflowing_literals)]\npub const ALL: i32 = 0xffff_ffff;",
    );
    assert_eq!(checkout.assert_same("fn main() { println!(\"{}\", mylib::ALL) }"), "-1\n");
    assert!(!checkout.read(PASTE).contains("Mine") && !checkout.read(PASTE).contains("no_std"));
}
