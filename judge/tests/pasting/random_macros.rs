//! Macros of a few names are defined, exported, imported, shadowed and called at random places.
//! Where cargo builds that, the file to paste prints the same or is refused.
//!
//! `MACRO_SEEDS=100..600` chooses other seeds.

use super::comparing::{KIT, SOURCE};
use crate::harness::{Checkout, Outcome};
use fastrand::Rng;
use itertools::Itertools;
use paste::Complaint;
use std::{env, ops::Range, process::Command};

/// One of them hides a macro of the standard library.
const NAMES: [&str; 4] = ["one", "two", "three", "stringify"];

const LOCAL: &str = "[features]\ndefault = ['local']\nlocal = []";

/// `call` calls a macro that it is given, and `make` defines and exports one.
const TOOLS: &str = r#"#[macro_export] macro_rules! call { ($name:ident) => { $name!() } }
macro_rules! make { ($name:ident, $text:expr) => { #[macro_export] macro_rules! $name { () => { $text } } } }"#;

#[derive(Debug, Eq, Hash, PartialEq)]
enum Fate {
    Same,
    Refused,
    NotBuiltByCargo,
    Wrong,
}

/// Writes one crate. Each line can go without harm to the syntax, unless it opens or closes a block.
struct Writer<'a> {
    random: &'a mut Rng,
    is_library: bool,
    lines: Vec<String>,
    /// The path of each function, from the crate's root.
    functions: Vec<String>,
}

impl Writer<'_> {
    fn pick<'t>(&mut self, choices: &[&'t str]) -> &'t str {
        choices[self.random.usize(..choices.len())]
    }

    fn call(&mut self, is_in_rules: bool) -> String {
        let name = self.pick(&NAMES);
        let own_root = if is_in_rules { "$crate::" } else { "crate::" };
        let other_root = if self.is_library { own_root } else { "kit::" };
        match self.random.u8(..8) {
            0 => format!("{other_root}call!({name})"),
            1 => format!("{own_root}{name}!()"),
            2 => format!("{other_root}{name}!()"),
            _ => format!("{name}!()"),
        }
    }

    fn definition(&mut self) -> String {
        let (name, mark) = (self.pick(&NAMES), self.random.u16(..));
        let body = match self.random.u8(..10) {
            0..=2 => format!("format!(\"{mark}({{}})\", {})", self.call(true)),
            3 => self.pick(&["crate::WHO", "$crate::WHO", "cfg!(feature = \"local\")"]).into(),
            _ => format!("\"{mark}\""),
        };
        let condition =
            self.pick(&["", "", "", "", "#[cfg(feature = \"local\")] ", "#[cfg(unix)] "]);
        let export = self.pick(&[
            "",
            "",
            "#[macro_export] ",
            "#[macro_export] ",
            "#[macro_export(local_inner_macros)] ",
        ]);
        format!("{condition}{export}macro_rules! {name} {{ () => {{ {body} }} }}")
    }

    fn import(&mut self) -> String {
        let (name, alias) = (self.pick(&NAMES), self.pick(&NAMES));
        let root = if self.is_library { "crate" } else { self.pick(&["kit", "kit", "crate"]) };
        match self.random.u8(..6) {
            0 => format!("pub(crate) use {name};"),
            1 => format!("use {root}::*;"),
            2 => format!("pub use {root}::{name} as {alias};"),
            3 => format!("use super::{name};"),
            _ => format!("use {root}::{name};"),
        }
    }

    fn function(&mut self, module: &str) {
        let name = format!("f{}", self.lines.len());
        self.lines.push(format!("pub fn {name}() {{"));
        for _ in 0..self.random.u8(2..6) {
            let line = match self.random.u8(..8) {
                0 => self.definition(),
                1 => self.import(),
                _ => format!("println!(\"{name} {{}}\", {});", self.call(false)),
            };
            self.lines.push(line);
        }
        self.lines.push("}".into());
        self.functions.push(format!("{module}{name}"));
    }

    fn module(&mut self, parent: &str) {
        let (name, attribute) =
            (format!("m{}", self.lines.len()), self.pick(&["", "#[macro_use] "]));
        self.lines.push(format!("{attribute}pub mod {name} {{"));
        self.items(&format!("{parent}{name}::"));
        self.lines.push("}".into());
    }

    fn items(&mut self, module: &str) {
        for _ in 0..self.random.u8(3..7) {
            let line = match self.random.u8(..12) {
                0..=4 => self.definition(),
                5 | 6 => self.import(),
                7 if self.is_library => format!("make!({}, \"made\");", self.pick(&NAMES)),
                8 | 9 if module.matches("::").count() < 2 => {
                    self.module(module);
                    continue;
                }
                _ => {
                    self.function(module);
                    continue;
                }
            };
            self.lines.push(line);
        }
        self.function(module);
    }
}

/// The lines of a library, and those of a source.
fn crates(seed: u64) -> [Vec<String>; 2] {
    let random = &mut Rng::with_seed(seed);
    let lines = TOOLS.lines().chain(["pub const WHO: &str = \"kit\";"]).map(String::from).collect();
    let mut library = Writer { random, is_library: true, lines, functions: Vec::new() };
    library.items("");
    let Writer { lines: library, functions, .. } = library;

    let called = functions.iter().filter(|_| random.bool()).map(|path| format!("kit::{path}"));
    let mut source =
        Writer { functions: called.collect(), random, is_library: false, lines: Vec::new() };
    let first = source.pick(&["", "#[macro_use] extern crate kit;"]);
    source.lines.extend([first, "const WHO: &str = \"source\";"].map(String::from));
    source.items("");
    let calls = source.functions.iter().map(|path| format!("{path}();")).join(" ");
    source.lines.push(format!("fn main() {{ println!(); {calls} }}"));
    [library, source.lines]
}

/// Few random programs build, so the lines go that rustc finds fault with. Returns whether it builds.
fn prune(checkout: &Checkout, file: &str, mut lines: Vec<String>, flags: &[&str]) -> bool {
    loop {
        let text = lines.join("\n");
        checkout.write(file, &text);
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "--emit=metadata", "--error-format=json", file]).args(flags);
        let outcome = Outcome::of(rustc.current_dir(checkout.path("")));
        if outcome.code == Some(0) {
            return true;
        }

        let errors =
            Complaint::all_in(&outcome.stderr, file).into_iter().filter(|own| own.is_error);
        let places = errors.filter_map(|error| error.macro_calls.last().copied().or(error.start()));
        let mut faulty = places.map(|offset| text[..offset].matches('\n').count()).collect_vec();
        faulty.retain(|&line| !lines[line].ends_with('{') && !lines[line].is_empty());
        if faulty.is_empty() {
            return false;
        }
        faulty.into_iter().for_each(|line| lines[line].clear());
    }
}

fn compare(checkout: &Checkout, seed: u64) -> Fate {
    let [library, source] = crates(seed);
    let as_library = ["--crate-type=lib", "--crate-name=kit", "--cfg=feature=\"local\""];
    if !prune(checkout, KIT, library, &as_library)
        || !prune(checkout, SOURCE, source, &["--extern=kit=libkit.rmeta"])
    {
        return Fate::NotBuiltByCargo;
    }
    let real = checkout.make_for("cf/a", "run");
    if real.code != Some(0) {
        return Fate::NotBuiltByCargo;
    }

    let submitted = checkout.make_for("cf/a", "submit");
    let pasted = (submitted.code == Some(0)).then(|| checkout.run_as_judge(&submitted));
    if pasted.as_ref() == Some(&real.stdout) {
        return Fate::Same;
    }
    let last_words = submitted.stderr.lines().last().unwrap_or_default();
    println!("seed {seed}: {last_words}");
    if last_words.contains("cannot be made one file") {
        return Fate::Refused;
    }
    let [library, source] = [KIT, SOURCE].map(|file| checkout.read(file));
    println!("{library}\n---\n{source}\n--- cargo: {:?}\n--- pasted: {pasted:?}", real.stdout);
    Fate::Wrong
}

fn seeds() -> Range<u64> {
    let text = env::var("MACRO_SEEDS").unwrap_or("0..6".into());
    let (first, end) = text.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn the_file_to_paste_prints_what_cargos_build_does_or_is_refused() {
    let checkout = Checkout::with_kit("", LOCAL, "");
    let counts = seeds().map(|seed| compare(&checkout, seed)).counts();
    println!("{counts:?}");
    assert!(!counts.contains_key(&Fate::Wrong), "{counts:?}");
    assert!(2 * counts[&Fate::Same] >= seeds().count(), "{counts:?}");
}
