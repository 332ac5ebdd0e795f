//! A source and a library of different editions, which must share the one of the file to paste.

use super::comparing::SOURCE;
use crate::harness::{Checkout, Outcome};
use std::process::Command;

/// Rust 2021 rejects the lifetime.
const ONLY_IN_2024: &str = "pub fn each(list: &[u8]) -> impl Iterator<Item = u8> {
    list.iter().copied()
}";

/// A contest in Rust 2021, and a library in 2024.
fn with_newer_library(settings: &str) -> Checkout {
    let dependency = "[dependencies]\nnewer.path = '../../newer'";
    let checkout = Checkout::with_contest(&format!("{dependency}\n{settings}"));
    checkout.add_crate("newer", "edition = '2024'").write("newer/src/lib.rs", ONLY_IN_2024);
    checkout
}

#[test]
fn code_that_cannot_be_made_to_mean_the_same_in_another_edition_is_refused() {
    let checkout =
        Checkout::with_contest("edition = '2024'\n[dependencies]\nold.path = '../../old'");
    let drops_late = "struct Loud(u8);
        impl Drop for Loud { fn drop(&mut self) { println!(\"{}\", self.0) } }
        pub fn late() -> u8 { let _local = Loud(1); Loud(2).0 }
        pub fn plain() {}";
    checkout.add_crate("old", "").write("old/src/lib.rs", drops_late);
    checkout
        .submit_a("fn main() { old::late(); }")
        .is_refused()
        .shows(&["old/src/lib.rs:3 is in Rust 2021, and may do something else"]);
    checkout.submit_a("fn late() {} fn main() { late(); old::plain(); }").succeeds();
}

#[test]
fn an_error_that_only_the_later_edition_gives_is_put_down_to_that() {
    let checkout =
        Checkout::with_contest("edition = '2024'\n[dependencies]\nold.path = '../../old'");
    let right = "pub fn len() -> usize { let len = { String::new().as_str() }.len(); len }";
    let wrong = "pub fn len() -> usize { let text = String::new().as_str(); text.len() }";
    checkout.add_crate("old", "");
    for (library, times) in [(right, 1), (wrong, 0)] {
        let outcome =
            checkout.write("old/src/lib.rs", library).submit_a("fn main() { old::len(); }");
        outcome.is_refused().shows(&["temporary value dropped while borrowed"]);
        outcome.shows_times("old is in Rust 2021, but the one file is in Rust 2024", times);
    }
}

#[test]
fn older_code_keeps_its_meaning_beside_a_library_that_needs_the_latest_edition() {
    let checkout = with_newer_library("");
    checkout.write(
        "contests/cf/src/lib.rs",
        "pub fn size() -> usize {
            let gen: Box<[u8]> = newer::each(&[1]).collect();
            gen.into_iter().map(|item| std::mem::size_of_val(&item)).sum()
        }",
    );
    let source =
        "fn main() { let gen = newer::each(&[7]).count(); println!(\"{gen} {}\", cf::size()) }";
    assert_eq!(checkout.assert_same(source), "1 8\n");
    checkout.submit_a(source).succeeds().shows(&["needs Rust 2024", "as Rust 2024"]);
}

#[test]
fn such_a_library_is_not_blamed_for_its_edition_where_the_fault_is_another() {
    let checkout = with_newer_library("");
    let source = "fn main() { _ = newer::each(&[]); }";
    checkout.submit_a(&source.replace("&[]", "7")).is_refused().shows(&["E0308"]).lacks("E0700");

    checkout.write("newer/src/lib.rs", ONLY_IN_2024.replace("copied", "copy"));
    checkout.submit_a(source).is_refused().shows_times("no method named `copy`", 1);
}

const MEMO: &str = "use std::{cell::RefCell, collections::HashMap};
    pub fn memo(known: &RefCell<HashMap<u8, u8>>) -> u8 {
        if let Some(&value) = known.borrow().get(&1) { value } else { known.borrow_mut().insert(1, 7); 7 }
    }";
const CALLS_MEMO: &str = "fn main() { print!(\"{}\", kit::memo(&Default::default())) }";

#[test]
fn the_newest_crate_that_has_code_in_the_file_gives_it_its_edition() {
    let checkout = Checkout::with_kit("", "edition = '2024'", MEMO);
    assert_eq!(checkout.assert_same(CALLS_MEMO), "7");
    let named_only = "use kit::*; fn main() { let memo = 1; print!(\"{memo}\") }";
    checkout.submit_a(named_only).succeeds().shows(&["as Rust 2021"]).lacks("2024");
}

#[test]
fn a_judge_that_lacks_rust_2024_refuses_it_with_the_manifests_to_change() {
    let on = |host: &str, edition: &str| {
        let manifest = format!("edition = '{edition}'\n[package.metadata.judge]\nhost = '{host}'");
        Checkout::with_kit(&manifest, "edition = '2024'", MEMO).submit_a(CALLS_MEMO)
    };
    let change = "is not known to offer; set edition = \"2021\" in ";
    on("coderun", "2021").is_refused().shows(&[&format!("CodeRun {change}kit/Cargo.toml\n")]);
    on("yandex-contest", "2024").is_refused().shows(&[
        change,
        "cf/Cargo.toml and",
        "kit/Cargo.toml",
    ]);
    on("other", "2024").succeeds().shows(&["note: ", "choose that on your judge", "as Rust 2024"]);
}

#[test]
fn a_real_destructor_is_not_moved_and_generic_code_is() {
    let library = "use std::io::{stdout, BufWriter, Write};
        pub fn both() { let mut first = BufWriter::new(stdout()); _ = first.write(b\"1\");
            BufWriter::new(stdout()).write_all(b\"2\").unwrap() }
        pub fn len<T: Clone>(list: &mut Vec<T>) -> usize { let _copy = list.clone(); list.drain(..).len() }";
    let checkout = Checkout::with_kit("edition = '2024'", "", library);
    assert_eq!(checkout.assert_same("fn main() { print!(\"{}\", kit::len(&mut vec![7])) }"), "1");
    checkout
        .submit_a("fn main() { kit::both() }")
        .is_refused()
        .shows(&["one file: kit/src/lib.rs:3 is in Rust 2021, and may do something else"]);
}

#[test]
fn a_2018_panic_keeps_its_braces() {
    let library = "pub fn fail() { panic!(\"{}\") }";
    let source = "fn main() {
        let why = std::panic::catch_unwind(kit::fail).unwrap_err();
        let text = why.downcast_ref::<String>().map(String::as_str);
        print!(\"{}\", text.or(why.downcast_ref().copied()).unwrap());
    }";
    assert_eq!(Checkout::with_kit("", "edition = '2018'", library).assert_same(source), "{}");
}

const ON_ATCODER: &str = "[package.metadata.judge]\nhost = 'atcoder'";

#[test]
fn on_atcoder_a_2021_source_keeps_its_meaning() {
    let source = "fn main() {
        let boxed: Box<[u8]> = Box::new([1]);
        print!(\"{}\", boxed.into_iter().map(|item| std::mem::size_of_val(&item)).sum::<usize>());
    }";
    assert_eq!(Checkout::with_contest(ON_ATCODER).assert_same(source), "8");
}

#[test]
fn on_atcoder_a_rust_without_2024_is_said_to_be_too_old() {
    let checkout = Checkout::with_contest(ON_ATCODER);
    let real = Outcome::of(Command::new("sh").args(["-c", "command -v rustc"])).stdout;
    let old = format!(
        "#!/bin/sh\n[ \"$1\" = -vV ] || exec {0} \"$@\"\n{0} -vV | sed 's/^release: .*/release: 1.80.1/'",
        real.trim()
    );
    checkout.executable("rustc", &old).write(SOURCE, "fn main() {}");
    let outcome = checkout.make("submit", &["P=cf/a", "BIN=", &checkout.first_in_path()]);
    outcome
        .succeeds()
        .shows(&["AtCoder builds Rust 2024, but your Rust is too old", "as Rust 2024"]);
}
