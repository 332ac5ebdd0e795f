//! A source and a library of different editions, which must share the one of the file to paste.

use crate::harness::Checkout;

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
        outcome.is_refused().shows(&["E0716"]);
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

#[test]
fn such_a_library_is_refused_where_the_judge_lacks_its_edition() {
    with_newer_library("[package.metadata.judge]\nhost = 'other'")
        .submit_a("fn main() { _ = newer::each(&[]); }")
        .is_refused()
        .shows(&["newer/src/lib.rs:2", "needs Rust 2024, which your judge is not known to offer"]);
}
