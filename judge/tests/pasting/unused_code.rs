//! Code that the source does not reach takes no room, and stops nothing.

use super::comparing::{PASTE, SOURCE};
use crate::harness::Checkout;

const ON_DICE: &str = "[dependencies]\ndice.path = '../dice'";

/// The library needs `dice`, which cannot be appended.
fn with_dice(library: &str) -> Checkout {
    let checkout = Checkout::with_kit("[dependencies]\ndice.path = '../../dice'", ON_DICE, library);
    checkout.add_crate("dice", "").write(
        "dice/build.rs",
        r#"fn main() { std::fs::write(std::env::var("OUT_DIR").unwrap() + "/sides.rs", "6").unwrap() }"#,
    );
    checkout.write(
        "dice/src/lib.rs",
        r#"pub fn roll() -> usize { include!(concat!(env!("OUT_DIR"), "/sides.rs")) }
        pub fn plain() -> usize { 1 }"#,
    );
    checkout
}

#[test]
fn what_a_macro_makes_stays_only_if_it_is_used() {
    let library = "pub trait Show { fn show(&self) -> u8; }
        macro_rules! constant { ($name:ident = $value:expr) => {
            pub struct $name;
            impl Show for $name { fn show(&self) -> u8 { $value } }
        } }
        constant!(Used = 1);
        constant!(Idle = idle());
        fn idle() -> u8 { 2 }
        pub trait IdleEdges { fn show(&self) {} }
        macro_rules! edges { ($kind:ty) => { impl IdleEdges for $kind {} } }
        edges!(Used);";
    let checkout = Checkout::with_kit("", "", library);
    checkout.assert_same("use kit::Show; fn main() { print!(\"{}\", kit::Used.show()) }");
    let paste = checkout.read(PASTE);
    assert!(
        paste.contains("constant!(Used = 1);") && !paste.to_lowercase().contains("idle"),
        "{paste}"
    );
}

#[test]
fn a_namesake_of_code_that_needs_a_build_script_stops_nothing() {
    let checkout = with_dice(
        "pub fn one() -> usize { dice::plain() }\n\npub fn tree() -> usize { dice::roll() }",
    );
    assert_eq!(
        checkout.assert_same("fn main() { let tree = kit::one(); print!(\"{tree}\") }"),
        "1"
    );
    checkout.submit_a("fn main() {\nkit::one();\nkit::tree(); }").is_refused().shows(&[&format!(
        "it uses dice, which needs the output of its build script; {SOURCE}:3 leads to that, at dice/src/lib.rs:1"
    )]);
}

#[test]
#[ignore = "slow"]
fn unused_code_on_rand_stops_nothing_and_used_code_is_refused_with_the_line_that_leads_there() {
    let library = "pub mod sets {
            use rand::distributions::{Distribution, Standard};
            use rand::Rng;
            pub struct Node(pub u8);
            impl Distribution<Node> for Standard {
                fn sample<R: Rng + ?Sized>(&self, random: &mut R) -> Node { Node(random.gen()) }
            }
        }
        pub mod random {
            pub use rand::prelude::*;
            pub struct Node(pub ThreadRng);
            pub fn tree() -> u8 { thread_rng().gen() }
        }";
    let on_rand = "[dependencies]\nrand = '0.8'";
    let checkout = Checkout::with_kit(on_rand, on_rand, library);
    let source = "use kit::sets::Node;\nfn main() { let tree = Node(4);\nprint!(\"{}\", tree.0) }";
    for unused in ["", "use rand::seq::{IteratorRandom, SliceRandom};", "use kit::random::tree;"] {
        assert_eq!(checkout.assert_same(&format!("{unused}{source}")), "4");
    }

    let refused = |used: &str| checkout.submit_a(&source.replace("tree.0", used));
    refused("kit::random::tree()")
        .is_refused()
        .shows(&["it uses rand, which", "a.rs:3 leads to that, at kit/src/lib.rs:"]);
    refused("rand::random::<Node>().0").is_refused().shows(&["it uses rand, which", "a.rs:3"]);
    refused("tre.0")
        .is_refused()
        .shows(&["cannot find value `tre`", "does not compile"])
        .lacks("rand");
}
