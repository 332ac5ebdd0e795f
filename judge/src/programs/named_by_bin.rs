//! Finds out what `BIN=` names.

use crate::compile::source::Source;
use crate::problems::language::extensions;
use crate::run::program::{Program, WorkFolder};
use crate::terminal::{shell_word, shell_words};
use crate::{files::read_up_to, lookup::Lookup, problems::hosts::Host};
use anyhow::{bail, ensure, Context, Result};
use nix::unistd::{access, AccessFlags};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsStr};

/// So much of a file's start tells what kind it is.
const TELLING_BYTES: usize = 4096;

pub enum NamedProgram {
    Source(Source),
    /// An executable, or a command with arguments.
    Command(Program),
}

pub fn named(bin: &OsStr, host: &Host, lookup: &Lookup) -> Result<NamedProgram> {
    let Some(file) = lookup.file_or_command(bin) else {
        return with_arguments(bin, host, lookup);
    };
    match Source::of(&file) {
        Some(source) if !starts_itself(&file)? => Ok(NamedProgram::Source(source)),
        _ => {
            check_executable(&file)?;
            Ok(NamedProgram::Command(Program::new(file)))
        }
    }
}

/// A command runs from the root, unless it is given a source, as in `pypy3 sol.py`.
fn with_arguments(bin: &OsStr, host: &Host, lookup: &Lookup) -> Result<NamedProgram> {
    let shown = bin.to_string_lossy();
    let words = shell_words(bin)
        .with_context(|| format!("BIN={shown}: no such file, and a quote is open"))?;

    // One word is a file's name. Were it unquoted, `sol#2` or `s\ol` might become another's.
    let executable = if words.len() > 1 { lookup.file_or_command(&words[0]) } else { None };
    let Some(executable) = executable else {
        bail!("BIN={shown}: no such file or command; {}", lookup.looked());
    };
    check_executable(&executable)?;

    let mut arguments: Vec<PathBuf> = words[1..].iter().map(|word| lookup.file(word)).collect();
    if !arguments.iter().any(|file| file.is_file() && Source::of(file).is_some()) {
        return Ok(NamedProgram::Command(Program::new(executable).args(arguments)));
    }
    let root = env::current_dir()?;
    for file in arguments.iter_mut().filter(|file| file.exists()) {
        *file = root.join(&file);
    }
    let mut program = Program::new(root.join(executable)).args(arguments);
    program.folder = WorkFolder::on(host);
    Ok(NamedProgram::Command(program))
}

fn check_executable(file: &Path) -> Result<()> {
    let shown = shell_word(file.strip_prefix(".").unwrap_or(file));
    if let Some(interpreter) = interpreter(file) {
        ensure!(
            starts_itself(file)?,
            "BIN={shown} is not executable; name its interpreter: BIN=\"{interpreter} {shown}\""
        );
    }
    ensure!(
        has_run_bit(file),
        "BIN={shown} is not executable, nor a source ending in {}; compile it, name its \
         interpreter before it, or give it a #! line and run chmod +x {shown}",
        extensions(),
    );
    // The system would hand it to a shell, whatever it is.
    ensure!(
        starts_itself(file)?,
        "BIN={shown}: a script needs a #! line that names its interpreter, and Unix line ends"
    );
    Ok(())
}

/// For a script in a language that we do not build.
fn interpreter(file: &Path) -> Option<&'static str> {
    match file.extension()?.to_str()? {
        "js" | "mjs" => Some("node"),
        "lua" => Some("lua"),
        "php" => Some("php"),
        "pl" => Some("perl"),
        "rb" => Some("ruby"),
        "sh" => Some("bash"),
        _ => None,
    }
}

fn has_run_bit(file: &Path) -> bool {
    access(file, AccessFlags::X_OK).is_ok()
}

/// Whether a file may be run, and is machine code or has a `#!` line that works. The run bit alone
/// says little, as every file on a Windows drive has it.
fn starts_itself(file: &Path) -> Result<bool> {
    if !has_run_bit(file) {
        return Ok(false);
    }
    let bytes = read_up_to(TELLING_BYTES, file)?;
    let bytes = text::saved::decoded(&bytes).map_or(bytes, String::into_bytes);
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let is_machine_code = bytes.contains(&0);
    let is_script = first_line.starts_with(b"#!") && !first_line.starts_with(b"#![");
    Ok(is_machine_code || (is_script && !first_line.ends_with(b"\r")))
}
