//! `make submit`: names the file to paste, once it is known to suit the judge.

use crate::compile::job::{check_size, Built, AS_THE_JUDGE};
use crate::compile::languages::{extensions, Source};
use crate::compile::{newer_std, submission};
use crate::files::{read, save};
use crate::problems::{hosts::Language, Problem};
use crate::settings::Settings;
use anyhow::{bail, Context, Result};
use std::io::{stdout, Write};
use std::{ffi::OsStr, fs, path::PathBuf};

pub fn run(settings: &Settings) -> Result<()> {
    for problem in &settings.problems()? {
        let (source, paste, built) = match &settings.bin {
            Some(bin) => of_user(bin, problem, settings)?,
            None => (
                Source::of_crate(problem),
                crate::target::submission(problem.name),
                submission::build(problem, settings)?,
            ),
        };
        let mut lines = Vec::from_iter(built.notes.iter().map(|note| format!("note: {note}")));
        if source.toolchain.language == Language::Rust {
            lines.extend(newer_std::warnings(&paste, &built, problem.host)?);
        }
        let (paste, host, number) = (paste.to_string_lossy(), problem.host.name, problem.number);
        let language = built.newer.unwrap_or(source.toolchain.name);
        lines.push(format!("Paste {paste:38} into {host} {number}, as {language}"));
        writeln!(stdout(), "{}", lines.join("\n"))?;
    }
    Ok(())
}

/// The only writer of `yours.rs`. It leaves no earlier attempt there to be pasted by mistake.
fn of_user(
    bin: &OsStr,
    problem: &Problem,
    settings: &Settings,
) -> Result<(Source, PathBuf, Built)> {
    let shown = bin.to_string_lossy();
    let file = settings.tools.places.file_or_command(bin);
    let file = file.with_context(|| {
        format!("BIN={shown}: no such file; {}", settings.tools.places.looked())
    })?;
    let source = Source::of(&file).with_context(|| {
        format!("BIN={shown}: a judge takes a source; name one ending in {}", extensions())
    })?;
    let yours = crate::target::yours(problem.name);
    let is_yours = fs::canonicalize(&file).ok() == fs::canonicalize(&yours).ok();
    if source.toolchain.language == Language::Rust && !is_yours {
        _ = fs::remove_file(&yours);
    }
    let built = source.build(problem, settings, AS_THE_JUDGE)?;
    match (&built.obstacle, &built.paste) {
        (Some(obstacle), _) => bail!("{obstacle}"),
        (_, Some(text)) => save(&yours, text.as_bytes()).map(|()| (source, yours, built)),
        _ => check_size(&source.file, read(&file)?.len()).map(|()| (source, bin.into(), built)),
    }
}
