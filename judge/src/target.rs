//! The paths that the judge writes under `target/`.
//!
//! Several makes may be at work. So a file here is only ever replaced whole, and no verdict rests on
//! one that another make could fill with something else: such files go into a scratch folder.

use std::path::PathBuf;

pub const ROOT: &str = "target";

/// Folders that last for one run of a program, or of the judge.
pub const SCRATCH: &str = "target/scratch";

/// Builds that a later run may use again.
pub const KEPT: &str = "target/kept";

/// An empty folder, locked by whoever has cargo build a binary.
pub const CARGO_TURN: &str = "target/cargo-turn";

/// The same, for whoever adds a problem.
pub const NEW_TURN: &str = "target/new-turn";

/// For each thing that cargo has built: the files that it was built from.
pub const BUILT_FROM: &str = "target/built-from";

/// All that belongs to one problem alone.
pub fn folders_of(problem: &str) -> [PathBuf; 4] {
    ["submit", "read", "cases", "stress"].map(|kind| format!("target/{kind}/{problem}").into())
}

/// A crate's file to paste, or that for the user's Rust source.
pub fn submission(problem: &str, is_yours: bool) -> PathBuf {
    let name = if is_yours { "yours" } else { "main" };
    format!("target/submit/{problem}/{name}.rs").into()
}

/// The user's files that it was made of.
pub fn read_for_submission(problem: &str) -> PathBuf {
    format!("target/read/{problem}/submission").into()
}

/// And those that the last build for a trial has read.
pub fn read_for_trial(problem: &str) -> PathBuf {
    format!("target/read/{problem}/trial").into()
}

/// The crate's file to paste, compiled.
pub fn submission_binary(problem: &str) -> PathBuf {
    format!("target/submit/{problem}/main").into()
}

/// Its answer lies beside it.
pub fn full_size_case(problem: &str, name: &str) -> PathBuf {
    format!("target/cases/{problem}/{name}.in").into()
}

/// What the stress test found.
pub fn counter_example(problem: &str, tag: u32) -> PathBuf {
    format!("target/stress/{problem}/stress-{tag}.in").into()
}
