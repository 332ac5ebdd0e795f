//! Keeps a crate's file to paste, and its binary, up to date under `target/submit/`.

use super::bundle::{Bundle, Offer};
use super::error::BuildError;
use super::job::{Built, Job, SOURCE_LIMIT};
use super::{languages, rust, source::Source};
use crate::{files::save, problems::Problem, run::program::Program, settings::Tools, target};
use anyhow::Context;
use std::{env, fs};

/// Builds anew unless the text and the compiler are the same as last time: a date proves nothing.
/// Only what compiles is left in the folder.
pub fn build(problem: &Problem, tools: &Tools) -> Result<Built, BuildError> {
    let paste_file = target::submission(problem.name);
    let binary = target::submission_binary(problem.name);
    let stamp = target::submission_stamp(problem.name);
    let source = Source::of_crate(problem);
    let job = Job::new(&source, problem.host, tools);
    let compiler = job.run(&Program::new("rustc").arg("--version"))?.stdout;
    let program = Program::new(env::current_dir()?.join(&binary));

    if let Ok(text) = rust::read_utf8(&source) {
        let paste = Bundle::new(&text, Offer::Current).paste(SOURCE_LIMIT);
        let is_stamped = fs::read(&stamp).ok() == Some([&compiler, paste.as_bytes()].concat());
        if is_stamped
            && binary.exists()
            && fs::read_to_string(&paste_file).ok().as_ref() == Some(&paste)
        {
            return Ok(Built { paste: Some(paste), ..Built::plain(program) });
        }
    }

    eprintln!("   Compiling {}", paste_file.display());
    for file in [&stamp, &binary, &paste_file] {
        _ = fs::remove_file(file);
    }
    let built = languages::build(job)?;
    let paste = built.paste.as_ref().context("Rust makes a file to paste")?;
    save(&paste_file, paste)?;
    fs::rename(built.program.executable(), &binary)?;
    if built.notes.is_empty() {
        save(&stamp, [&compiler, paste.as_bytes()].concat())?; // Or the notes would come only once.
    }
    Ok(Built { program, ..built })
}
