//! Everyday Rust on the stand-ins, against the real crates.

use crate::harness::{cargo_binary, root, Checkout, Outcome};
use std::{fs, fs::File, process::Command};

fn example(file: &str) -> String {
    fs::read_to_string(root().join("judge/examples").join(file)).unwrap_or_default()
}

fn on_real_crates(example: &str) -> String {
    cargo_binary(&format!("--manifest-path judge/Cargo.toml --example {example}"))
}

#[test]
fn the_tours_print_the_same_on_both() {
    for tour in ["proconio-tour", "itertools-tour", "reading", "template"] {
        let checkout = Checkout::new();
        checkout
            .write("tour.rs", example(&format!("{tour}.rs")))
            .write("in", example(&format!("{tour}.in")));
        let real = Outcome::of(
            Command::new(on_real_crates(tour)).stdin(File::open(checkout.path("in")).unwrap()),
        );
        let ours = checkout.make("run", &[("BIN", "tour.rs"), ("IN", "in")]);
        let least = if tour == "template" { 1 } else { 8 };
        assert!(real.is(0, &[]).stdout.lines().count() >= least);
        assert_eq!(ours.is(0, &[]).stdout, real.stdout);
        assert!(ours
            .stderr
            .lines()
            .filter(|line| !line.starts_with("note: ") && !line.starts_with("warning: the input"))
            .eq(real.stderr.lines()));
    }
}

#[test]
fn an_everyday_solution_passes_on_both() {
    for problem in judge::problems::all().iter().map(|problem| problem.name) {
        let checkout = Checkout::with_stored_cases(problem);
        checkout.write("mine.rs", example(&format!("{problem}.rs")));
        for bin in ["mine.rs", &on_real_crates(problem)] {
            let outcome = checkout.make("test", &[("BIN", bin), ("TL", "60")]);
            outcome.is(0, &["/sample", "full/random", " 0 failed"]);
        }
    }
}

const PLAIN: &str = "fn main() { println!(\"1 1 0\") }";
const READS: &str = "use proconio::*;
use itertools;
#[fastout]
fn main() {
    #![allow(unused)]
    input! { n: usize }
    println!(\"1 1 {}\", n - 3);
} // The end";

#[test]
fn takes_a_source_as_people_save_it() {
    let checkout = Checkout::new();
    let own_module = format!("mod proconio {{}}\n{PLAIN}");
    let marked = format!("\u{feff}#![allow(unused)]\r\n{}", READS.replace('\n', "\r\n"));
    for source in [READS, &marked, &own_module, PLAIN] {
        checkout.write("mine.rs", source).test("mine.rs").passes();
    }
    let paste = "target/submit/dcov-quarantine/yours.rs";
    checkout.make("submit", &[("BIN", "mine.rs")]).is(0, &["Paste ", paste]);
    assert_eq!(fs::read_to_string(checkout.path(paste)).unwrap(), PLAIN);
    checkout.write("mine.rs", READS).submit("mine.rs").is(0, &[]);
    checkout.submit(paste).is(0, &[]);
    checkout.test(paste).passes();
}

#[test]
fn explains_what_cannot_be_submitted() {
    let checkout = Checkout::new();
    let utf16: Vec<u8> = PLAIN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let beyond = READS.replace("n - 3", "(0..n).powerset().count()");
    let long = format!("{READS}\n// {}", "x".repeat(62_000));
    for (source, parts) in [
        (
            beyond.as_bytes(),
            &[
                "`powerset`",
                "--> mine.rs:7:",
                "uses itertools' powerset, but the judge has no crates",
            ][..],
        ),
        (b"use {rand::Rng, num::*};\nfn f(_: impl Rng) {}", &["mine.rs:2:", "it uses rand, but"]),
        (b"fn main() { rand::random::<u8>(); }", &["mine.rs:1:", "it uses rand, but"]),
        (
            b"use itertools::Either; fn main() { Either::Left(1); }",
            &["uses itertools::Either, but"],
        ),
        (b"use {slices::*, num::gcd}; fn main() { [1].bound(); }", &["may come from slices, but"]),
        (b"#[macro_use] extern crate maps; fn main() { map! {}; }", &["may come from maps, but"]),
        (b"// \xe4\xee\xec\nfn main() {}", &["mine.rs is not UTF-8"]),
        (&utf16, &["mine.rs is not UTF-8"]),
        (long.as_bytes(), &["over the judge's 64 KB"]),
    ] {
        let earlier = "target/submit/dcov-quarantine/yours.rs";
        checkout.write(earlier, PLAIN).write("mine.rs", source);
        checkout.make("submit", &[("BIN", "mine.rs")]).is(2, parts);
        assert!(!checkout.path(earlier).exists());
    }
}

#[test]
fn blames_no_crate_for_other_errors() {
    for slip in
        ["let n: u8 = \"\";", "vec![1].pushh(2);", "nn += 1;", "use std::colections::HashMap;"]
    {
        let source =
            format!("use num::gcd; {}", READS.replace("input! {", &format!("{slip} input! {{")));
        let outcome = Checkout::new().write("mine.rs", source).submit("mine.rs");
        outcome.is(2, &["mine.rs:6:", "error: mine.rs does not compile\n"]).lacks("`num`");
    }
}

#[test]
fn leaves_out_unused_imports_of_other_crates() {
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
    checkout.write("mine.rs", source.replace('\n', "\r\n")).test("mine.rs").passes();
    let outcome = checkout.submit("mine.rs");
    outcome.is(0, &["note: ", "of ac_library, maplit, num, petgraph, rand, superslice\n", "Paste"]);
    let paste = checkout.read("target/submit/dcov-quarantine/yours.rs");
    assert!(!paste.contains("maplit") && !paste.contains("Dsu"), "{paste}");
}

const EARLIER: &str = include_str!("../sources/earlier.rs");

#[test]
fn keeps_what_only_earlier_stand_ins_had() {
    let short_paths = "use proconio::*;
fn main() { input! { from OnceSource::from(\"1\"), n: u8 } println!(\"{n} 1 0\") }";
    let squeezed = format!("{EARLIER}//{}", "x".repeat(45_000));
    for source in [short_paths, EARLIER, &squeezed] {
        Checkout::new().write("mine.rs", source).test("mine.rs").passes();
    }
}

#[test]
fn keeps_the_comments_unless_they_do_not_fit() {
    let (checkout, paste) = (Checkout::new(), "target/submit/dcov-quarantine/yours.rs");
    for tour in ["proconio-tour", "itertools-tour"] {
        let source = example(&format!("{tour}.rs"));
        checkout.write("in", example(&format!("{tour}.in")));
        let run = |source: &str| {
            checkout.write("mine.rs", source).submit("mine.rs").is(0, &["Paste"]);
            (checkout.read(paste), checkout.make("run", &[("BIN", paste), ("IN", "in")]))
        };
        let (roomy, expected) = run(&source);
        let (tight, outcome) = run(&format!("{source}//{}\n", "x".repeat(65_536 - roomy.len())));
        assert!(roomy.contains("\n    /// ") && !tight.contains("\n    /// "));
        assert_eq!(outcome.is(0, &[]).stdout, expected.stdout);
    }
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
        let outcome = checkout.write("in", input).make("run", &[("BIN", "mine.rs"), ("IN", "in")]);
        outcome.is(1, &["panicked at mine.rs:2:", why, "exit status: 101"]);
    }
}
