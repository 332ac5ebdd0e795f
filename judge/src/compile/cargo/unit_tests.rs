//! Runs a problem's own `cargo test`.

use super::{package_of, running::ANY_RUST};
use crate::files::read_text;
use crate::problems::Problem;
use crate::run::program::{Program, Setup};
use crate::run::{ending::Run, limits::Limits};
use crate::terminal::shell_word;
use anyhow::Result;
use std::path::PathBuf;
use walkdir::WalkDir;

/// Only building them would tell for sure, and that takes as long as the build that is judged.
pub fn may_exist(problem: &Problem) -> bool {
    let package = &problem.entry.package;
    if package.has_test_targets && is_alone(problem) {
        return true;
    }
    let runs_examples = is_alone(problem) && package.folder.join("src/lib.rs").exists();
    let mut texts = own_sources(problem).into_iter().flat_map(|file| read_text(&file));
    texts.any(|code| marks_a_test(&code) || (runs_examples && code.contains("```")))
}

fn own_sources(problem: &Problem) -> Vec<PathBuf> {
    let package = &problem.entry.package;
    // What else a contest has in `src/` is no more this problem's than any other's.
    let start = match problem.entry.stem {
        None => package.folder.join("src"),
        Some(_) if problem.entry.source.ends_with("main.rs") => {
            problem.entry.source.with_file_name("")
        }
        Some(_) => problem.entry.source.clone(),
    };

    let mut sources = Vec::new();
    for entry in WalkDir::new(start).follow_links(true).into_iter().flatten() {
        let file = entry.into_path();
        let is_rust = file.extension().is_some_and(|ending| ending == "rs");
        let is_another_binary = file != problem.entry.source
            && package.binaries.iter().any(|other| other.source == file);
        if is_rust && !is_another_binary {
            sources.push(file);
        }
    }
    sources
}

/// As `#[test]`, `#[cfg(test)]` and `#[rstest]` do.
fn marks_a_test(code: &str) -> bool {
    let mut attributes = code.split("#[").skip(1).filter_map(|rest| rest.split(']').next());
    attributes.any(|attribute| attribute.contains("test"))
}

/// Another binary of the crate must disturb nothing.
fn is_alone(problem: &Problem) -> bool {
    problem.entry.stem.is_none() && problem.entry.package.binaries.len() == 1
}

/// The crate is built as for a plain `cargo test`, but on the release build's dependencies. Building
/// those again would add a fifth to the first `make test`.
pub fn run(problem: &Problem) -> Result<Run> {
    let mut cargo = Program::new("cargo")
        .args(["test", "--quiet", "--release", ANY_RUST])
        .args(package_of(problem));
    if !is_alone(problem) {
        cargo = cargo.args(["--bin", &problem.entry.binary]);
    }
    for setting in ["opt-level=0", "debug-assertions=true", "overflow-checks=true"] {
        let package = problem.entry.package.specification();
        cargo = cargo.arg(format!("--config=profile.release.package.'{package}'.{setting}"));
    }
    cargo.run(Setup::tool(Limits::NONE))
}

/// For the user to type.
pub fn command(problem: &Problem) -> String {
    let binary =
        if is_alone(problem) { String::new() } else { format!(" --bin {}", problem.entry.binary) };
    format!("cargo test --manifest-path {}{binary}", shell_word(problem.entry.package.manifest()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_attribute_marks_a_test() {
        assert!(marks_a_test("#[inline] fn a() {} #[cfg(all(unix, test))] mod b;"));
        assert!(!marks_a_test("#[fastout] fn main() { for test in 0..tests {} }"));
    }
}
