//! Everyday Rust on what is appended to it, against the real crates.

use super::submit::YOURS;
use crate::harness::{cargo_binary, everyday, test_source, Checkout, Outcome};
use std::{ffi::OsStr, fs::File, process::Command};

/// Right on the case `small`.
const READS: &str = "use proconio::*;
use itertools;
#[fastout]
fn main() {
    #![allow(unused)]
    input! { n: usize }
    println!(\"1 1 {}\", n - 3);
} // The end";

fn on_real_crates(example: &str) -> String {
    // One of them catches panics.
    let unwinding = "--config=profile.dev.panic='unwind'";
    cargo_binary(&["--manifest-path", "judge/Cargo.toml", unwinding, "--example", example])
}

/// On the input that the checkout gets as `in`.
fn run_tour(checkout: &Checkout, binary: impl AsRef<OsStr>) -> Outcome {
    checkout.write("in", test_source("proconio-tour.in"));
    let outcome = Outcome::of(Command::new(binary).stdin(File::open(checkout.path("in")).unwrap()));
    assert!(!outcome.succeeds().stdout.is_empty());
    outcome
}

fn is_the_judges(line: &str) -> bool {
    line.starts_with("note: ") || line.starts_with("warning: the input")
}

#[test]
fn the_tours_print_the_same_as_on_the_real_crates() {
    for name in ["proconio-tour", "itertools-tour", "reading", "template"] {
        let checkout = Checkout::new();
        checkout.write("tour.rs", test_source(&format!("{name}.rs")));
        let real = run_tour(&checkout, on_real_crates(name));
        let ours = checkout.make("run", &["BIN=tour.rs", "IN=in"]);
        assert_eq!(ours.succeeds().lacks("lost its layout").stdout, real.stdout);
        let programs_own = ours.stderr.lines().filter(|line| !is_the_judges(line));
        assert!(programs_own.eq(real.stderr.lines()), "{}", ours.stderr);
    }
}

#[test]
fn the_tours_print_the_same_when_what_is_appended_is_squeezed() {
    // Each with a little less room than its layout needs, in KB.
    for (name, room, licences) in [("proconio-tour", 20, 0), ("itertools-tour", 150, 1)] {
        let checkout = Checkout::with_contest("[package.metadata.judge]\nhost = 'coderun'");
        let padding = "x".repeat((256 - room) << 10);
        let source = format!("{}//{padding}\n", test_source(&format!("{name}.rs")));
        checkout.submit_a(&source).succeeds().shows_times("has lost its layout", 1);

        let paste = checkout.read("target/submit/cf/a/main.rs");
        let appended = &paste[paste.rfind("\npub mod ").unwrap()..];
        assert!(appended.lines().nth(1).unwrap().len() > 1000, "{appended}");
        assert_eq!(paste.matches("Permission is hereby granted").count(), licences);
        let ours = run_tour(&checkout, checkout.path("target/submit/cf/a/main"));
        assert_eq!(ours, run_tour(&checkout, on_real_crates(name)));
    }
}

#[test]
fn each_everyday_solution_passes_as_a_submission_and_on_the_real_crates() {
    for problem in knowledge::all() {
        let checkout = Checkout::with_stored_cases(problem.name);
        checkout.write("mine.rs", everyday(problem.name));
        for bin in ["mine.rs", &on_real_crates(problem.name)] {
            let outcome = checkout.make("test", &[&format!("BIN={bin}"), "TL=60"]);
            outcome.succeeds().shows(&["/sample", "full/random", " 0 failed"]);
        }
    }
}

/// Our own solutions read from a text, so only such a program meets the end of a block.
#[test]
fn tokens_and_spaces_may_lie_across_the_blocks_of_standard_input() {
    let source = "fn main() {
        proconio::input! { first: i64, list: [u64; 3], word: String, last: u8 }
        println!(\"{first} {list:?} {word} {last}\");
    }";
    let checkout = Checkout::new();
    checkout.write("mine.rs", source);
    let tokens = "-12345678901 7 0123456789012\r\n5\u{a0}\u{2003}слово 9";
    for before in 0..=tokens.len() {
        checkout.write("in", " ".repeat((64 << 10) - before) + tokens);
        let outcome = checkout.make("run", &["BIN=mine.rs", "IN=in"]);
        assert_eq!(outcome.stdout, "-12345678901 [7, 123456789012, 5] слово 9\n", "{before}");
    }
}

#[test]
fn a_source_may_have_a_byte_order_mark_and_windows_line_ends() {
    let marked = format!("\u{feff}#![allow(unused)]\r\n{}", READS.replace('\n', "\r\n"));
    Checkout::new().write("mine.rs", marked).test("mine.rs").passes();
}

#[test]
fn the_file_to_paste_can_itself_be_submitted_and_judged() {
    let checkout = Checkout::new();
    checkout.write("mine.rs", READS).submit("mine.rs").succeeds();
    let paste = checkout.read(YOURS);
    checkout.submit(YOURS).succeeds();
    assert_eq!(checkout.read(YOURS), paste);
    checkout.test(YOURS).passes();
}

/// The unit tests of repairs guess at the compiler's words. These are the real ones.
#[test]
fn a_name_from_a_missing_crate_is_blamed_on_it() {
    let checkout = Checkout::new();
    checkout.with_built_crates();
    for (source, blame) in [
        ("use {rand::Rng, num::*}; fn f(_: impl Rng) {}", "it uses rand, but"),
        ("fn main() { rand::random::<u8>(); }", "it uses rand, but"),
        (
            "use proconio::STDIN_SOURCE as S; static A: u8 = S;",
            "it uses proconio::STDIN_SOURCE, but",
        ),
        ("use {slices::*, num::gcd}; fn main() { [1].bound(); }", "may come from slices, but"),
        ("#[macro_use] extern crate maps; fn main() { map! {}; }", "may come from maps, but"),
    ] {
        let outcome = checkout.write("mine.rs", source).submit("mine.rs");
        outcome.is_refused().shows(&["--> mine.rs:1:", blame]);
    }
}

#[test]
fn a_slip_beside_an_unused_import_is_the_only_error() {
    let source = format!("use num::gcd; {}", READS.replace("input! {", "nn += 1; input! {"));
    let outcome = Checkout::new().with_built_crates().write("mine.rs", source).submit("mine.rs");
    outcome.is_refused().shows(&["mine.rs:6:", "error: mine.rs does not compile\n"]).lacks("`num`");
}

#[test]
fn unused_imports_of_other_crates_are_left_out_and_the_lines_stay() {
    let source = "#[macro_use] extern crate proconio;
#[macro_use]
extern crate maplit;
extern crate num as big;
use {ac_library::{Dsu,
    Max}, itertools::Itertools, rand::{self, seq}, std::cmp::max};
mod prelude { #[allow(unused)] pub(crate) use ::superslice::{Ext, *}; }
use {big::Integer, petgraph::graph::*, prelude::Ext};
mod inner { pub fn n() -> u32 { input_once! { n: u32 } n + read_value_once!(u32) } }
fn main() { println!(\"{} {}\", [inner::n() - 3, max(0, 1)].iter().join(\" \"), line!() - 10) }";
    let checkout = Checkout::new();
    checkout.with_built_crates();
    checkout.write("mine.rs", source.replace('\n', "\r\n")).test("mine.rs").passes();
    let crates = "of ac_library, maplit, num, petgraph, rand, superslice\n";
    checkout.submit("mine.rs").succeeds().shows(&["note: ", crates, "Paste"]);
    let paste = checkout.read(YOURS);
    assert!(!paste.contains("maplit") && !paste.contains("Dsu"), "{paste}");
}

#[test]
fn a_failed_read_names_its_field_and_the_users_line() {
    let source = "use proconio::{input, marker::Usize1, read_value};
fn main() { input! { n: u8, z: [Usize1; n], mut pairs: [(f32, u8); 1] } read_value!(u8); }";
    let checkout = Checkout::new();
    checkout.write("mine.rs", source);
    for (input, why) in [
        ("256 1", "`256` is no u8, while reading `n`\n"),
        ("2 1 0", "`0` is no Usize1, while reading `z`\n"),
        ("2 1", "the input ends early, while reading `z`\n"),
        ("1 1 x", "`x` is no f32, while reading `pairs`\n"),
        ("1 1 1 1", "the input ends early\n"),
    ] {
        let outcome = checkout.write("in", input).make("run", &["BIN=mine.rs", "IN=in"]);
        outcome.fails().shows(&["panicked at mine.rs:2:", why, "exit status: 101"]);
    }
}

fn refusal_of(source: &str) -> Outcome {
    let outcome = Checkout::new().with_built_crates().write("mine.rs", source).test("mine.rs");
    outcome.is_refused();
    outcome
}

#[test]
fn a_malformed_input_is_the_only_error_and_is_at_the_users_line() {
    for fields in ["n: usize a: [u32; n]", "n: usize, a: [u32; n; 2]", "n: 5, a: [u32; n]"] {
        let source =
            format!("use proconio::input;\nfn main() {{\n input! {{ {fields} }}\n a[n];\n}}");
        refusal_of(&source).shows(&["error", "--> mine.rs:3:"]).lacks("cannot find value");
    }
}

#[test]
fn no_error_is_placed_beyond_the_users_last_line() {
    for faulty in [
        "fn main() { input! { a: [u8; 0.5] } }",
        "fn main() { input! { a: Vec<u8> } }",
        "fn main() { [0.5].into_iter().sorted(); }",
        "fn main() {} fn",
        "fn main() {} #[inline] pub",
    ] {
        let outcome = refusal_of(&format!("use {{itertools::*, proconio::*}};\n{faulty}\n"));
        let lines = outcome.stderr.split("mine.rs:").skip(1).map(|rest| rest.split(':').next());
        let lines: Vec<u32> = lines.flatten().flat_map(str::parse).collect();
        assert!(lines.contains(&2) && lines.iter().all(|&line| line <= 2), "{}", outcome.stderr);
    }
}

#[test]
fn a_panic_inside_what_is_appended_is_placed_there() {
    let source = "use itertools::Itertools;
fn main() { let once = [1].iter().format(\"\"); print!(\"{once}{once}\"); }";
    let outcome = Checkout::new().write("mine.rs", source).test("mine.rs");
    outcome.fails().shows(&["mine.rs:2: fn main", "panicked at <appended>/itertools.rs:"]);
}

/// The source must print the answer of the case `small`.
fn assert_right(source: &str) {
    Checkout::new().write("mine.rs", source).test("mine.rs").passes().lacks("note");
}

#[test]
fn a_name_of_the_users_never_costs_the_build() {
    assert_right(
        "use itertools::*;
        use std::cmp::max;
        trait Mine: Sized { fn tuples(self) -> u8 { 1 } }
        impl Mine for u8 {}
        fn merge(a: u8) -> u8 { a }
        struct Position;
        fn main() {
            let _ = (Position, (0..1).merge(0..1).get(..1));
            println!(\"{}\", join([0_u8.tuples(), merge(max(0, 1)), *[0].get(0).unwrap()], \" \"));
        }",
    );
}

#[test]
fn a_call_that_is_ambiguous_on_the_real_crate_is_not_settled_by_a_cut() {
    let source = "use itertools::Itertools;
        trait Mine: Sized { fn tuples(self) {} }
        impl<T: Iterator> Mine for T {}
        fn main() { (0..1).tuples() }";
    refusal_of(source).shows(&["E0034", "mine.rs:4"]);
}

#[test]
fn no_macro_or_constant_of_the_users_captures_one_of_ours() {
    let macros = ["vec", "panic", "format", "write", "stringify", "format_args", "assert"];
    let macros = macros.map(|name| format!("macro_rules! {name} {{ (@) => {{}} }}")).concat();
    assert_right(&format!(
        "#![allow(warnings)] use {{itertools::Itertools, proconio::*}}; {macros}
        const source: u8 = 0; static stdin: u8 = 0; struct field; struct Vec; const fastout: u8 = 0;
        #[proconio::fastout] fn main() {{
            input! {{ n: usize, ill: [u8; n] }}
            println!(\"1 {{}}\", ill[..2].iter().permutations(2).next().unwrap().iter().join(\" \"));
        }}"
    ));
}

#[test]
fn a_buffered_function_may_end_in_a_print_that_borrows() {
    assert_right(
        "use itertools::Itertools;
        #[proconio::fastout]
        fn main() { let mut ill = vec![0, 1, 1]; println!(\"{}\", ill.drain(..).rev().join(\" \")) }",
    );
}

#[test]
fn only_a_source_that_names_itertools_needs_it_on_this_machine() {
    let checkout = Checkout::new();
    let empty_home = format!("CARGO_HOME={}", checkout.path("empty").display());
    let offline = [&empty_home, "CARGO_NET_OFFLINE=true"];
    let outcome = checkout.write("mine.rs", READS).test_with("mine.rs", &offline);
    outcome.is_refused().shows(&["error: no matching package named", "offline"]);

    checkout.write("mine.rs", READS.replace("use itertools;", ""));
    checkout.test_with("mine.rs", &offline).passes();
}
