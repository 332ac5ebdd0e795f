//! Checks a cut: the file to paste must come to the same functions as the source on its crates.
//!
//! Both are built unoptimised, so that each function which can be called is there, with the types
//! that it is used with. A lost `Drop` shows as a missing `drop`, and a number that has got another
//! type as `double::<u8>` in the place of `double::<i32>`.
//!
//! Each crate is built by itself from its uncut text, in its own edition. The stand-in is one of
//! them, as the real proconio would make other functions of a library's types.

use super::apart::alone;
use crate::edits::Edit;
use crate::gather::{Supply, Whole, SOURCE};
use crate::packages::{Answer, Edition, Linked, Question, Toolchain};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;

/// What rustc calls the program, after its file.
const PROGRAM: &str = "question";

/// Without LLVM's passes, not even `#[inline(always)]` hides a function. With the standard library
/// outside, there is less to link.
const FLAGS: [&str; 8] = [
    "--emit=link",
    "--cap-lints=allow",
    "--error-format=short",
    "-Ccodegen-units=1",
    "-Cdebug-assertions=off",
    "-Cno-prepopulate-passes",
    "-Cprefer-dynamic",
    "-Csymbol-mangling-version=v0",
];

/// As a symbol spells them. Another edition calls other functions of these, as to drop or to panic.
const STANDARD_CRATES: [&str; 3] = ["_4core", "_5alloc", "_3std"];

/// Their full names, as in the file to paste.
pub type Functions = BTreeSet<String>;

pub fn of_file(
    code: &str,
    edition: Edition,
    linked: &[Linked],
    toolchain: &dyn Toolchain,
) -> Result<Functions> {
    let flags = FLAGS.map(String::from).into();
    let answer = toolchain.check(&Question { code, edition, flags, linked, is_lasting: false })?;
    functions_in(built(answer, "the file to paste")?)
}

/// The shortest name that only one of the two has, for a message.
pub fn difference(of_file: &Functions, of_source: &Functions) -> Option<String> {
    let shortest = |names: Vec<&String>| {
        Some(names.into_iter().min_by_key(|name| name.len())?.replace(&format!("{PROGRAM}::"), ""))
    };
    let missing = shortest(of_source.difference(of_file).collect());
    let extra = shortest(of_file.difference(of_source).collect());
    missing
        .map(|name| format!("the source calls `{name}`, and the one file does not"))
        .or(extra.map(|name| format!("the one file calls `{name}`, and the source does not")))
}

/// A source on its crates.
pub struct Original<'a> {
    pub whole: &'a Whole,
    /// For each crate: whether we build it. Cargo builds the others.
    pub is_ours: &'a [bool],
    /// Of the whole text: what it takes to build at all.
    pub edits: &'a [Edit],
    pub toolchain: &'a dyn Toolchain,
}

impl Original<'_> {
    pub fn functions(&self) -> Result<Functions> {
        functions_in(self.build(SOURCE, &mut BTreeMap::new())?)
    }

    /// Returns the folder that has it. `done` has those of the libraries so far.
    fn build(&self, crate_id: usize, done: &mut BTreeMap<usize, PathBuf>) -> Result<PathBuf> {
        let krate = &self.whole.crates[crate_id];
        let mut flags = FLAGS.map(String::from).to_vec();
        let mut linked = Vec::from_iter(krate.build_script.clone());
        for other in &krate.externs {
            let Some(library) = self.ours(&other.supply) else {
                linked.extend(other.by_its_name());
                continue;
            };
            if !done.contains_key(&library) {
                let folder = self.build(library, done)?;
                done.insert(library, folder);
            }
            let file = done[&library].join(format!("lib{}.rlib", self.crate_name(library)));
            flags.push(format!("--extern={}={}", other.name, file.display()));
        }
        linked.extend(self.indirect_crates_by_cargo(crate_id));

        let folders = krate.in_sight.iter().filter_map(|library| done.get(library));
        flags.extend(folders.map(|folder| format!("-Ldependency={}", folder.display())));
        flags.extend(krate.feature_flags());
        if crate_id != SOURCE {
            flags.extend([
                "--crate-type=lib".into(),
                format!("--crate-name={}", self.crate_name(crate_id)),
            ]);
        }

        let code = &alone(self.whole, crate_id, self.edits.to_vec())?.text;
        let edition = krate.edition.unwrap_or(Edition(2021));
        let question =
            Question { code, edition, flags, linked: &linked, is_lasting: crate_id != SOURCE };
        built(self.toolchain.check(&question)?, &krate.package)
    }

    fn ours(&self, supply: &Supply) -> Option<usize> {
        match *supply {
            Supply::Appended(library) if self.is_ours[library] => Some(library),
            _ => None,
        }
    }

    /// Cargo gives its crates the same features only if it is asked for the same ones. So whoever
    /// needs any gets all, under names that no code has.
    fn indirect_crates_by_cargo(&self, crate_id: usize) -> Vec<Linked> {
        let needed_by = |crate_id: usize| {
            let ours =
                self.whole.crates[crate_id].in_sight.iter().filter(|&&other| self.is_ours[other]);
            let externs = ours.flat_map(|&other| &self.whole.crates[other].externs);
            externs
                .filter(|other| self.ours(&other.supply).is_none())
                .filter_map(|other| other.real.clone())
        };
        if needed_by(crate_id).next().is_none() {
            return Vec::new();
        }
        let all = needed_by(SOURCE).unique_by(|real| real.name.clone());
        all.map(|real| Linked { name: format!("{}_for_others", real.name), ..real }).collect()
    }

    /// It differs from the path of its module only by `__` for `::`.
    fn crate_name(&self, crate_id: usize) -> String {
        format!("{PROGRAM}__{}", self.whole.crates[crate_id].module)
    }
}

fn built(answer: Answer, what: &str) -> Result<PathBuf> {
    let error = answer.stderr.lines().find_map(|line| Some(&line[line.find("error")?..]));
    ensure!(
        answer.builds,
        "{what} does not build by itself: {}",
        error.unwrap_or("cargo has failed")
    );
    Ok(answer.folder)
}

fn functions_in(folder: PathBuf) -> Result<Functions> {
    let listing =
        Command::new("nm").arg(folder.join(PROGRAM)).output().context("nm cannot be run")?;
    let functions: Functions =
        String::from_utf8_lossy(&listing.stdout).lines().filter_map(function).collect();
    ensure!(!functions.is_empty(), "nm finds no functions");
    Ok(functions)
}

/// From a line of `nm`, if the source or one of its crates defines it.
fn function(line: &str) -> Option<String> {
    let (_, "t" | "T", symbol) = line.split(' ').collect_tuple()? else { return None };
    let name = format!("{:#}", rustc_demangle::try_demangle(symbol).ok()?);
    let name = name.replace(&format!("{PROGRAM}__"), &format!("{PROGRAM}::"));
    // A symbol names the crate of the definition first, unless that is a trait's default.
    let before_ours = &symbol[..symbol.find(PROGRAM)?];
    let counts = !STANDARD_CRATES.iter().any(|standard| before_ours.contains(standard))
        || name.contains(&format!(" as {PROGRAM}::"));
    // An edition may number the closures otherwise.
    counts
        .then(|| name.split('#').map(|piece| piece.trim_start_matches(char::is_numeric)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crates_function_has_the_name_that_it_has_in_a_module() {
        for (line, name) in [
            ("01 T _RINvCs1_13question__kit6doublelEB2_", Some("question::kit::double::<i32>")),
            ("01 t __RINvNtCs2_8question3kit6doublelEB4_", Some("question::kit::double::<i32>")),
            ("01 t _RNCNvCs2_8question4mains_0B3_", Some("question::main::{closure}")),
            ("01 d _RNvCs2_8question5TABLE", None),
            ("01 T _RNvCs3_3std4exit", None),
            ("01 t _RINvCs3_4core4dropNtCs2_8question1AE", None),
        ] {
            assert_eq!(function(line).as_deref(), name);
        }
    }
}
