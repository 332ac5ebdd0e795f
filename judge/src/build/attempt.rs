//! What is on trial: a crate's two builds, or whatever `BIN=` names.

use crate::builds;
use crate::files::{self, scratch};
use crate::languages::Language;
use crate::problems::Problem;
use crate::process::{self, Limits, Run, OUTPUT_LIMIT};
use crate::report::shell_word;
use crate::settings::{expand_home, variable};
use anyhow::{bail, ensure, Context, Result};
use nix::unistd::{access, AccessFlags};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::{env, io::Read, process::Stdio};
use tempfile::TempDir;

pub struct Program {
    pub label: &'static str,
    command: Vec<OsString>,
    place: Place,
    /// Holds what was compiled for this run of the judge alone, so that no build is ever stale.
    _build: Option<TempDir>,
}

/// Where a program runs.
#[derive(Clone, Copy)]
pub enum Place {
    Root,
    Scratch { allows_files: bool },
}

/// The user's program if there is one, or else the crate's two builds.
pub fn on_trial<P: Problem>() -> Result<Vec<Program>> {
    yours::<P>()?.map_or_else(ours::<P>, |program| Ok(vec![program]))
}

pub fn ours<P: Problem>() -> Result<Vec<Program>> {
    let builds = [("submission", builds::submission(P::NAME)?), ("cargo", builds::cargo(P::NAME)?)];
    let root = env::current_dir()?;
    let program =
        |(label, path)| Program::new(label, vec![root.join(path).into()], Place::of::<P>());
    Ok(builds.map(program).into())
}

pub fn yours<P: Problem>() -> Result<Option<Program>> {
    let Some(bin) = variable("BIN") else { return Ok(None) };
    let Some(file) = find(&bin) else { return with_arguments::<P>(&bin).map(Some) };
    let program = match Language::of(&file) {
        Some(language) if !(is_executable(&file) && starts_itself(&file)?) => {
            let build = scratch()?;
            let command = language.build(P::NAME, &file, build.path())?;
            Program { _build: Some(build), ..Program::new("yours", command, Place::of::<P>()) }
        }
        _ => Program::new("yours", vec![executable(file)?.into()], Place::Root),
    };
    Ok(Some(program))
}

/// A command runs from the root, unless it is given a source, as in `pypy3 sol.py`.
fn with_arguments<P: Problem>(bin: &OsStr) -> Result<Program> {
    let shown = bin.to_string_lossy();
    let words = shlex::bytes::split(bin.as_bytes());
    let words = words.with_context(|| format!("BIN={shown}: no such file, and a quote is open"))?;
    let mut words: Vec<PathBuf> =
        words.into_iter().map(|word| expand_home(OsString::from_vec(word).into())).collect();
    // One word is a file's name. Were it unquoted, `sol#2` or `s\ol` might become another's.
    let Some(program) =
        words.first().and_then(|first| find(first.as_os_str())).filter(|_| words.len() > 1)
    else {
        bail!("BIN={shown}: no such file or command");
    };
    words[0] = executable(program)?;
    let mut place = Place::Root;
    if words[1..].iter().any(|word| word.is_file() && Language::of(word).is_some()) {
        place = Place::of::<P>();
        let root = env::current_dir()?;
        words.iter_mut().filter(|word| word.exists()).for_each(|word| *word = root.join(&word));
    }
    Ok(Program::new("yours", words.into_iter().map(Into::into).collect(), place))
}

/// A bare name means a file here or, failing that, a command.
pub fn find(name: &OsStr) -> Option<PathBuf> {
    if name.as_bytes().contains(&b'/') {
        return Some(expand_home(name.into())).filter(|path| path.is_file());
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    let folders = [".".into()].into_iter().chain(env::split_paths(&folders));
    folders.map(|folder: PathBuf| folder.join(name)).find(|path| path.is_file())
}

fn is_executable(file: &Path) -> bool {
    access(file, AccessFlags::X_OK).is_ok()
}

fn executable(file: PathBuf) -> Result<PathBuf> {
    ensure!(
        is_executable(&file),
        "BIN={0} is not executable, nor a source ending in {1}; compile it, or give it a #! line \
         and run chmod +x {0}",
        shell_word(file.strip_prefix(".").unwrap_or(&file)),
        Language::extensions(),
    );
    Ok(file)
}

/// Whether a file is machine code or has a `#!` line that works. The run bit alone says little, as
/// every file on a Windows drive has it.
fn starts_itself(file: &Path) -> Result<bool> {
    let bytes = files::plain(&files::read(file)?);
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let is_script = first_line.starts_with(b"#!") && !first_line.starts_with(b"#![");
    Ok(bytes.contains(&0) || is_script && !first_line.ends_with(b"\r"))
}

impl Program {
    pub fn new(label: &'static str, command: Vec<OsString>, place: Place) -> Self {
        Program { label, command, place, _build: None }
    }

    pub fn run(&self, input: &Path, limits: Limits) -> Result<Run> {
        self.run_with(input, limits, Stdio::piped)
    }

    pub fn run_with(&self, input: &Path, limits: Limits, output: fn() -> Stdio) -> Result<Run> {
        let Place::Scratch { allows_files } = self.place else {
            return process::run(&self.command, ".".as_ref(), input, limits, output);
        };
        let folder = scratch()?;
        if allows_files {
            fs::copy(input, folder.path().join("input.txt"))?;
        }
        let mut run = process::run(&self.command, folder.path(), input, limits, output)?;
        let written = folder.path().join("output.txt");
        if allows_files && written.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            run.stdout.clear();
            File::open(written)?.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut run.stdout)?;
        }
        Ok(run)
    }
}

impl Place {
    fn of<P: Problem>() -> Self {
        Place::Scratch { allows_files: P::HOST.allows_files }
    }
}
