//! The examples in a crate's own documentation, read from the crate, each as a file to paste.
//!
//! A seeded sample runs by default, and all with `EXAMPLES=all`. `EXAMPLES_PATH` names the folder of
//! another Rust to try them on.

use crate::harness::{Checkout, Outcome};
use itertools::Itertools;
use std::{env, fs, path::PathBuf, process::Command, thread};
use walkdir::WalkDir;

const SAMPLE: usize = 12;

struct Example {
    /// Its file and line.
    location: String,
    source: String,
    should_panic: bool,
}

fn search_path() -> String {
    let older = env::var("EXAMPLES_PATH").map_or(String::new(), |folder| folder + ":");
    older + &crate::harness::search_path()
}

/// Of one of the checkout's dependencies.
fn folder_of(package: &str, checkout: &Checkout) -> PathBuf {
    let mut cargo = Command::new("cargo");
    cargo.env("PATH", search_path());
    let metadata =
        Outcome::of(cargo.args(["metadata", "--format-version=1"]).current_dir(&checkout.folder));
    let metadata = jzon::parse(&metadata.succeeds().stdout).unwrap();
    let package = metadata["packages"].members().find(|other| other["name"] == package).unwrap();
    PathBuf::from(package["manifest_path"].to_string()).with_file_name("src")
}

fn examples_of(package: &str, checkout: &Checkout) -> Vec<Example> {
    let mut examples = Vec::new();
    let files =
        WalkDir::new(folder_of(package, checkout)).sort_by_file_name().into_iter().flatten();
    for file in files.filter(|file| file.file_type().is_file()) {
        let code = fs::read_to_string(file.path()).unwrap();
        let docs = code
            .lines()
            .map(|line| ["///", "//!"].iter().find_map(|mark| line.trim().strip_prefix(mark)));
        let mut docs = (1..).zip(docs.map(|doc| doc.map(str::trim)));
        while let Some((line, kind)) =
            docs.find_map(|(line, doc)| Some((line, doc?.strip_prefix("```")?)))
        {
            // The end of the comment closes a block too.
            let lines = docs
                .by_ref()
                .map_while(|(_, doc)| doc.filter(|doc| !doc.starts_with("```")))
                .collect_vec();
            if ["", "rust", "should_panic", "no_run"].contains(&kind) {
                let location = format!("{}:{line}", file.file_name().to_string_lossy());
                let source = program(&lines, kind != "no_run");
                examples.push(Example { location, source, should_panic: kind == "should_panic" });
            }
        }
    }
    examples
}

/// As rustdoc would make it, and with a last word to show that it has run.
fn program(lines: &[&str], is_run: bool) -> String {
    let shown =
        lines
            .iter()
            .map(|line| if *line == "#" { "" } else { line.strip_prefix("# ").unwrap_or(line) });
    let (outer, body): (Vec<&str>, Vec<&str>) = shown.partition(|line| {
        line.starts_with("#![") || line.contains("extern crate") || *line == "#[macro_use]"
    });
    let call = if body.iter().any(|line| line.contains("fn main(")) { "main();" } else { "" };
    let (outer, body) = (outer.join("\n"), body.join("\n"));
    format!("{outer}\nfn main() {{\nlet example = || {{\n{body}\n{call} }};\nif {is_run} {{ _ = example(); }}\nprintln!(\"done\");\n}}\n")
}

fn chosen(mut examples: Vec<Example>) -> Vec<Example> {
    if env::var("EXAMPLES").as_deref() != Ok("all") {
        fastrand::Rng::with_seed(1).shuffle(&mut examples);
        examples.truncate(SAMPLE);
    }
    examples
}

/// `run` gets each example with the name of its problem. All failures are told together.
fn try_all(
    checkout: &Checkout,
    examples: &[Example],
    run: impl Fn(&Example, &str) -> Option<String> + Sync,
) {
    let numbered = examples.iter().enumerate().collect_vec();
    for (number, example) in &numbered {
        checkout.write(&format!("contests/cf/src/bin/e{number}.rs"), &example.source);
    }
    let failures = thread::scope(|scope| {
        let try_one = |(number, example): &(usize, &Example)| {
            Some(format!("{}: {}", example.location, run(example, &format!("e{number}"))?))
        };
        let halves = numbered.chunks(numbered.len().div_ceil(2));
        let threads = halves
            .map(|half| scope.spawn(move || half.iter().filter_map(try_one).collect_vec()))
            .collect_vec();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect_vec()
    });
    assert!(
        failures.is_empty(),
        "{} of {} fail:\n{}",
        failures.len(),
        examples.len(),
        failures.join("\n")
    );
    println!("{} examples ran", examples.len());
}

fn as_paste(checkout: &Checkout, example: &Example, stem: &str) -> Outcome {
    let path = format!("PATH={}", search_path());
    // Its panic may be an overflow.
    let debug = if example.should_panic { "DEBUG=1" } else { "DEBUG=" };
    checkout.make("run", &["P=", &format!("BIN=contests/cf/src/bin/{stem}.rs"), &path, debug])
}

/// Each example asserts what it should give.
fn fault(example: &Example, outcome: &Outcome) -> Option<String> {
    let is_right = if example.should_panic {
        outcome.stderr.contains("panicked")
    } else {
        outcome.stdout.ends_with("done\n")
    };
    (!is_right || outcome.stderr.contains("note: the file"))
        .then(|| outcome.stderr.lines().take(12).join("\n"))
}

/// Every other example, from the one of this index on.
fn try_itertools(edition: &str, first: usize) {
    let checkout = Checkout::with_contest(&format!(
        "edition = '{edition}'\n[dependencies]\nitertools.workspace = true"
    ));
    let examples = examples_of("itertools", &checkout);
    assert!(examples.len() > 140, "{}", examples.len());
    let examples = examples.into_iter().skip(first).step_by(2).collect();
    try_all(&checkout, &chosen(examples), |example, stem| {
        fault(example, &as_paste(&checkout, example, stem))
    });
}

#[test]
#[ignore = "slow"]
fn those_of_itertools_run_in_rust_2021() {
    try_itertools("2021", 0);
}

#[test]
#[ignore = "slow"]
fn those_of_itertools_run_in_rust_2024() {
    try_itertools("2024", 1);
}

/// For the modules of ac-library-rs that have no example.
const OWN_EXAMPLES: [(&str, &str); 6] = [
    ("segtree", "let mut tree: Segtree<Min<u8>> = vec![3, 1, 4].into(); tree.set(1, 9); (tree.prod(1..), tree.min_left(3, |least| *least > 3))"),
    ("fenwicktree", "let mut sums = FenwickTree::new(4, 0_i64); sums.add(1, 5); sums.add(3, -2); (sums.sum(..2), sums.sum(1..))"),
    ("lazysegtree", "struct Add;
        impl MapMonoid for Add {
            type M = Max<i32>;
            type F = i32;
            fn identity_map() -> i32 { 0 }
            fn mapping(added: &i32, most: &i32) -> i32 { most.saturating_add(*added) }
            fn composition(one: &i32, other: &i32) -> i32 { one + other }
        }
        let mut tree: LazySegtree<Add> = vec![3, 1, 4].into();
        tree.apply_range(..2, 2);
        (tree.prod(1..), tree.max_right(0, |most| most < 5), tree)"),
    ("maxflow", "let mut net = MfGraph::new(3); net.add_edge(0, 1, 4); net.add_edge(1, 2, 3); (net.flow(0, 2), net.min_cut(0), net.edges())"),
    ("mincostflow", "let mut net = MinCostFlowGraph::new(2); net.add_edge(0, 1, 1, 5); net.add_edge(0, 1, 2, 1); net.slope(0, 1, 9)"),
    ("string", "(suffix_array(\"banana\"), lcp_array(\"banana\", &suffix_array(\"banana\")), z_algorithm_arbitrary(&[1, 1, 2]))"),
];

#[test]
#[ignore = "slow"]
fn those_of_the_ac_library_do_what_cargos_build_does() {
    let checkout =
        Checkout::with_contest("[dependencies]\nac-library-rs = '=0.2.0'\nproconio = '0.5'");
    let documented = examples_of("ac-library-rs", &checkout);
    for file in fs::read_dir(folder_of("ac-library-rs", &checkout)).unwrap() {
        let module = file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        let has_example =
            documented.iter().any(|example| example.location.starts_with(&format!("{module}.rs")));
        let is_tried = has_example || OWN_EXAMPLES.iter().any(|(name, _)| *name == module);
        assert!(is_tried || module == "lib" || module.starts_with("internal"), "{module}");
    }

    let mut examples = chosen(documented);
    for (module, code) in OWN_EXAMPLES {
        let source = program(&["use ac_library::*;", "println!(\"{:?}\", {", code, "});"], true);
        examples.push(Example { location: module.into(), source, should_panic: false });
    }
    try_all(&checkout, &examples, |example, stem| {
        let (real, pasted) =
            (checkout.make_for(&format!("cf/{stem}"), "run"), as_paste(&checkout, example, stem));
        let differs =
            (real.code == Some(0)) != (pasted.code == Some(0)) || real.stdout != pasted.stdout;
        fault(example, &pasted).or(differs.then(|| format!("{real:?}\n{pasted:?}")))
    });
}
