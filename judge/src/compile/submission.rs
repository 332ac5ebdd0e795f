//! Keeps a crate's file to paste, and its binary, up to date under `target/submit/`.

use super::job::{place, Built, AS_THE_JUDGE};
use super::{languages::Source, rust::bundled};
use crate::{files::save, problems::Problem, run::program::Program, settings::Settings, target};
use anyhow::{Context, Result};
use std::{env, fs, process::Command};

/// Builds anew unless the text and the compiler are the same as last time: a date proves nothing.
/// Only what compiles is left in the folder.
pub fn build(problem: &Problem, settings: &Settings) -> Result<Built> {
    let paste = target::submission(problem.name);
    let binary = target::submission_binary(problem.name);
    let stamp = target::submission_stamp(problem.name);
    let source = Source::of_crate(problem);
    let compiler = Command::new("rustc").arg("--version").output().context("rustc")?.stdout;
    let stamp_of = |text: &str| [&compiler, text.as_bytes()].concat();
    let program = Program::new([env::current_dir()?.join(&binary)], place(problem));
    let is_fresh = bundled(&source.file, super::bundle::Offer::Current).is_ok_and(|bundle| {
        let text = bundle.paste(super::job::SOURCE_LIMIT);
        fs::read(&stamp).ok() == Some(stamp_of(&text)) && fs::read(&paste).ok() == Some(text.into())
    });
    if is_fresh && binary.exists() {
        return Ok(Built::plain(program));
    }
    eprintln!("   Compiling {}", paste.display());
    _ = [&stamp, &binary, &paste].map(fs::remove_file);
    let built = source.build(problem, settings, AS_THE_JUDGE)?;
    let text = built.paste.as_ref().context("Rust makes a file to paste")?;
    save(&paste, text.as_bytes())?;
    fs::rename(&built.program.command[0], &binary)?;
    if built.notes.is_empty() {
        save(&stamp, stamp_of(text))?; // Or else the notes would be given only once.
    }
    Ok(Built { program, ..built })
}
