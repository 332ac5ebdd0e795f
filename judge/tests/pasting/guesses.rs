//! Nothing is left out on a guess, and what cargo builds on itertools, builds as one file.

use super::comparing::{PASTE, SOURCE};
use crate::harness::Checkout;

fn on_itertools() -> Checkout {
    let checkout = Checkout::with_contest("[dependencies]\nitertools.workspace = true");
    checkout.with_built_crates();
    checkout
}

#[test]
fn a_name_that_could_mean_something_else_means_what_it_does_for_cargo() {
    let checkout = on_itertools();
    let on_a_range = "use itertools::Itertools;
        fn main() { let range = &mut (0..4); println!(\"{} {}\", range.contains(&2), range.contains(&1)); }";
    assert_eq!(checkout.assert_same(on_a_range), "true false\n");

    let own_trait = "use itertools::Itertools;
        trait Mine { fn dedup(&mut self) -> std::ops::Range<u8> { 7..8 } }
        impl<T: Iterator> Mine for T {}
        fn main() { println!(\"{}\", [1, 1, 2].iter().dedup().count()); }";
    assert_eq!(checkout.assert_same(own_trait), "2\n");

    let hidden_by_a_glob = "fn max(_: [u8; 2]) -> Option<u8> { None }
        fn main() { use itertools::*; println!(\"{:?}\", max([1, 2])); }";
    assert_eq!(checkout.assert_same(hidden_by_a_glob), "Some(2)\n");
}

#[test]
fn a_name_that_means_something_else_costs_no_room() {
    let checkout = on_itertools();
    checkout.assert_same(
        "use itertools::*;
        struct Sets; impl Sets { fn merge(&self) {} fn update(&self) {} }
        fn main() {
            let (min, list) = (0, [1, 2]);
            (Sets.merge(), Sets.update(), list.chunks(1), list.contains(&min));
            println!(\"{}\", list.get(min).into_iter().join(\"\"));
        }",
    );
    assert!(checkout.read(PASTE).len() < 3000, "{}", checkout.read(PASTE));
}

#[test]
fn every_way_to_reach_the_crate_works() {
    on_itertools().assert_same(
        r#"#[macro_use] extern crate itertools as tools;
        mod all { pub use itertools::{self, Itertools}; pub use ::itertools as again; }
        use all::*;
        macro_rules! call { ($items:expr, $method:ident) => { $items.$method().count() }; }
        mod inner {
            pub fn pairs() -> usize { iproduct!(0..2, 0..3).count() + tools::rev(0..2).count() }
            pub fn text() -> String { if 1 > ::itertools::min([0]).unwrap() { return ::itertools::join([1], "") } "".into() }
        }
        fn main() {
            let chunks = Itertools::chunks(0..5, 2).into_iter().count();
            println!("{chunks} {} {} {}", call!([1, 1].iter(), unique), inner::pairs(), inner::text());
            println!("{:?}", again::sorted(all::itertools::chain([2], [1])));
        }"#,
    );
}

#[test]
fn a_path_that_a_macro_puts_together_is_refused_in_those_words() {
    let source = "macro_rules! from { ($name:ident) => { $name::join([1], \"\") } } fn main() { from!(itertools); }";
    on_itertools()
        .submit_a(source)
        .is_refused()
        .shows(&["it uses itertools, by a path that a macro puts together"]);

    let checkout = on_itertools();
    let source = "macro_rules! load { ($name:ident) => { mod $name; } } load!(other); fn main() {}";
    checkout
        .write("contests/cf/src/bin/other/mod.rs", "")
        .submit_a(source)
        .is_refused()
        .shows(&["a `mod` that a macro puts together"]);
}

#[test]
fn what_only_another_compiler_would_use_is_there_for_it() {
    let checkout = on_itertools();
    checkout.assert_same(
        "use itertools::Itertools;
        fn main() {
            #[cfg(windows)] let items = (0..2).sorted();
            #[cfg(not(windows))] let items = [0].chunks(1).rev();
            println!(\"{}\", items.count());
        }",
    );
    let paste = checkout.read(PASTE);
    assert!(paste.contains("fn sorted(") && !paste.contains("fn chunks("), "{paste}");
}

#[test]
fn fastout_may_have_parentheses() {
    Checkout::new()
        .write("a.rs", "#[proconio::fastout()] fn main() { println!(\"1 1 0\") }")
        .test("a.rs")
        .passes();
}

#[test]
fn a_build_depends_on_its_own_crates_versions_and_on_no_other_crate() {
    let checkout = on_itertools();
    let source = "fn main() { itertools::join([1], \"\"); }";
    checkout.submit_a(source).succeeds().shows(&["Compiling"]);
    checkout
        .add_crate("contests/other", "[dependencies]\nmaplit = '1'")
        .write("contests/other/src/lib.rs", "");
    checkout.make_for("cf/a", "submit").succeeds().lacks("Compiling");

    checkout.write("Cargo.toml", checkout.read("Cargo.toml").replace("\"0.14.0\"", "\"=0.13.0\""));
    checkout.make_for("cf/a", "submit").succeeds();
    assert!(checkout.read(PASTE).contains("itertools 0.13.0"));
}

const ENDS_A_BORROW_EARLY: &str = "fn main() {
    let cell = std::cell::RefCell::new(None::<u8>);
    if let Some(_) = *cell.borrow() {} else { println!(\"{}\", cell.try_borrow_mut().is_ok()) };
}";

#[test]
fn a_crates_edition_counts_and_takes_one_line() {
    let checkout = Checkout::with_contest("edition = '2024'\nrust-version.workspace = true");
    assert_eq!(checkout.assert_same(ENDS_A_BORROW_EARLY), "true\n");
    checkout.make_for("cf/a", "submit").shows(&["as Rust 2024"]);
    checkout.make("run", &["P=", &format!("BIN={SOURCE}")]).succeeds().shows(&["true"]);

    checkout.add_crate("contests/cf", "edition = '2018'");
    let by_reference = "fn main() { println!(\"{:?}\", [1_u8].into_iter().map(|item| std::mem::size_of_val(&item)).next()) }";
    assert_eq!(checkout.assert_same(by_reference), "Some(8)\n");
}
