//! `make submit`: names the file to paste, once it is known to compile.

use crate::build::languages::{Language, Source};
use crate::build::{job::check_size, job::Built, submission};
use crate::files::{read, save};
use crate::{problems::Problem, settings::Settings};
use anyhow::{Context, Result};
use std::io::{stdout, Write};
use std::{ffi::OsStr, fs, path::PathBuf};

pub fn run(settings: &Settings) -> Result<()> {
    for problem in &settings.problems()? {
        let (paste, built) = match &settings.bin {
            Some(bin) => of_user(bin, problem, settings)?,
            None => (submission::file(problem, "main.rs"), submission::build(problem, settings)?),
        };
        built.notes.iter().try_for_each(|note| writeln!(stdout(), "note: {note}"))?;
        let (paste, host) = (paste.to_string_lossy(), problem.host.name);
        writeln!(stdout(), "Paste {paste:38} into {host} {}", problem.number)?;
    }
    Ok(())
}

/// The only writer of `yours.rs`. It leaves no earlier attempt there to be pasted by mistake.
fn of_user(bin: &OsStr, problem: &Problem, settings: &Settings) -> Result<(PathBuf, Built)> {
    let shown = bin.to_string_lossy();
    let file =
        settings.file_or_command(bin).with_context(|| format!("BIN={shown}: no such file"))?;
    let source = Source::of(&file).with_context(|| {
        format!(
            "BIN={shown}: a judge takes a source; name one ending in {}",
            Language::extensions()
        )
    })?;
    let paste = submission::file(problem, "yours.rs");
    if source.language == Language::Rust
        && fs::canonicalize(&file).ok() != fs::canonicalize(&paste).ok()
    {
        _ = fs::remove_file(&paste);
    }
    let built = source.build(problem, settings)?;
    match &built.paste {
        Some(text) => save(&paste, text.as_bytes()).map(|()| (paste, built)),
        None => check_size(&source.file, read(&file)?.len()).map(|()| (bin.into(), built)),
    }
}
