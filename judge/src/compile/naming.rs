//! Finds out what `BIN=` names.

use super::job::place;
use super::languages::{extensions, Source};
use crate::run::program::{Place, Program};
use crate::{
    files::read, problems::Problem, settings::Settings, terminal::shell_word, text::plain,
};
use anyhow::{bail, ensure, Context, Result};
use nix::unistd::{access, AccessFlags};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, ffi::OsStr};

const INTERPRETERS: [(&str, &str); 7] = [
    ("js", "node"),
    ("mjs", "node"),
    ("lua", "lua"),
    ("php", "php"),
    ("pl", "perl"),
    ("rb", "ruby"),
    ("sh", "bash"),
];

pub enum Named {
    Source(Source),
    Command(Program),
}

pub fn named(bin: &OsStr, problem: &Problem, settings: &Settings) -> Result<Named> {
    let Some(file) = settings.tools.places.file_or_command(bin) else {
        return with_arguments(bin, problem, settings).map(Named::Command);
    };
    Ok(match Source::of(&file) {
        Some(source) if !(is_executable(&file) && starts_itself(&file)?) => Named::Source(source),
        _ => Named::Command(Program::new([executable(file)?], Place::Root)),
    })
}

/// A command runs from the root, unless it is given a source, as in `pypy3 sol.py`.
fn with_arguments(bin: &OsStr, problem: &Problem, settings: &Settings) -> Result<Program> {
    let shown = bin.to_string_lossy();
    let words = shlex::bytes::split(bin.as_bytes());
    let words = words.with_context(|| format!("BIN={shown}: no such file, and a quote is open"))?;
    let mut words: Vec<PathBuf> =
        words.iter().map(|word| settings.tools.places.with_home(OsStr::from_bytes(word))).collect();
    // One word is a file's name. Were it unquoted, `sol#2` or `s\ol` might become another's.
    let first = words.first().filter(|_| words.len() > 1);
    let Some(program) =
        first.and_then(|first| settings.tools.places.file_or_command(first.as_ref()))
    else {
        bail!("BIN={shown}: no such file or command; {}", settings.tools.places.looked());
    };
    words[0] = executable(program)?;
    words[1..].iter_mut().for_each(|word| *word = settings.tools.places.file(word.as_ref()));
    if !words[1..].iter().any(|word| word.is_file() && Source::of(word).is_some()) {
        return Ok(Program::new(words, Place::Root));
    }
    let root = env::current_dir()?;
    words.iter_mut().filter(|word| word.exists()).for_each(|word| *word = root.join(&word));
    Ok(Program::new(words, place(problem)))
}

fn is_executable(file: &Path) -> bool {
    access(file, AccessFlags::X_OK).is_ok()
}

fn executable(file: PathBuf) -> Result<PathBuf> {
    let shown = shell_word(file.strip_prefix(".").unwrap_or(&file));
    let is_for = |(extension, _): &&(&str, &str)| file.extension() == Some(extension.as_ref());
    if let Some((_, interpreter)) = INTERPRETERS.iter().find(is_for) {
        let advice = format!("name its interpreter: BIN=\"{interpreter} {shown}\"");
        ensure!(
            is_executable(&file) && starts_itself(&file)?,
            "BIN={shown} is not executable; {advice}"
        );
    }
    ensure!(
        is_executable(&file),
        "BIN={shown} is not executable, nor a source ending in {}; compile it, name its \
         interpreter before it, or give it a #! line and run chmod +x {shown}",
        extensions(),
    );
    Ok(file)
}

/// Whether a file is machine code or has a `#!` line that works. The run bit alone says little, as
/// every file on a Windows drive has it.
fn starts_itself(file: &Path) -> Result<bool> {
    let bytes = plain(&read(file)?);
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let is_script = first_line.starts_with(b"#!") && !first_line.starts_with(b"#![");
    Ok(bytes.contains(&0) || is_script && !first_line.ends_with(b"\r"))
}
