//! One try at building one source: what every language starts from, and ends with.

use super::error::{BuildError, Rejection};
use super::kept::{self, Folder};
use super::source::{Source, Standard};
use super::{key::Key, remarks::Remarks};
use crate::run::program::{Program, Setup};
use crate::run::{ending::Ending, ending::Run, limits::Limits};
use crate::{problems::hosts::Host, scratch::Scratch, settings::Tools};
use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{env, fmt::Display, time::Duration};

/// The lowest of the judges' limits, that of Codeforces.
pub const SOURCE_LIMIT: usize = 64 << 10;

/// Enough for any contest source, and an end to an endless `const`.
pub const COMPILE_LIMITS: Limits = Limits { time: Duration::from_secs(60), ..Limits::NONE };

/// The name of the executable in a build's folder.
pub const BINARY: &str = "main";

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub source: &'a Source,
    pub host: &'a Host,
    pub tools: &'a Tools,
    pub standard: Standard,
    pub checks: Checks,
    /// For each run of a compiler.
    pub compile_limits: Limits,
    /// A line to show if there is no kept build, so that the user knows what they wait for.
    pub progress: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Checks {
    /// As on the judge.
    None,
    /// Only those that keep a program's order of cost.
    Light,
    All,
}

pub struct Built {
    pub program: Program,
    pub standard: Standard,
    pub remarks: Remarks,
    /// The source's file name in the program's own reports, if it was compiled under another.
    pub compiled_as: Option<String>,
    /// Holds what was compiled, for as long as the program is wanted.
    _folder: Option<Folder>,
}

impl Built {
    /// A program that is not in a folder of ours.
    pub fn plain(program: Program) -> Self {
        Built {
            program,
            standard: Standard::Usual,
            remarks: Remarks::default(),
            compiled_as: None,
            _folder: None,
        }
    }
}

/// What a language tells of the files that it has just compiled.
pub struct Compiled {
    pub remarks: Remarks,
    /// Whether the key has turned out to cover everything that they depend on.
    pub may_be_kept: bool,
}

/// A folder of compiled files, fresh or kept.
pub struct Product {
    pub folder: Folder,
    remarks: Remarks,
}

impl Product {
    pub fn run_as(self, program: Program) -> Built {
        Built { remarks: self.remarks, _folder: Some(self.folder), ..Built::plain(program) }
    }

    /// For a language that compiles to `BINARY`.
    pub fn run_as_binary(self) -> Built {
        let binary = self.folder.path().join(BINARY);
        self.run_as(Program::new(binary))
    }
}

impl<'a> Job<'a> {
    /// The build that the host would make.
    pub fn new(source: &'a Source, host: &'a Host, tools: &'a Tools) -> Self {
        Job {
            source,
            host,
            tools,
            standard: Standard::Usual,
            checks: Checks::None,
            compile_limits: COMPILE_LIMITS,
            progress: None,
        }
    }

    /// The build that was kept under `key`, or else what `compile` makes in an empty folder.
    /// Without a key, nothing is kept.
    pub fn kept_or_compiled(
        &self,
        key: Option<Key>,
        compile: impl FnOnce(&Path) -> Result<Compiled, BuildError>,
    ) -> Result<Product, BuildError> {
        if let Some(folder) = key.as_ref().and_then(kept::find) {
            return Ok(Product { remarks: Remarks::load_from(folder.path())?, folder });
        }
        if let Some(line) = self.progress {
            eprintln!("{line}");
        }

        let scratch = Scratch::new()?;
        let Compiled { remarks, may_be_kept } = compile(scratch.path())?;
        let folder = match key {
            Some(key) if may_be_kept && remarks.save_in(scratch.path()).is_ok() => {
                kept::keep(&key, scratch)
            }
            _ => Folder::Unkept(scratch),
        };
        Ok(Product { folder, remarks })
    }

    pub fn defines_online_judge(&self) -> bool {
        self.host.we_define_online_judge(self.source.language)
    }

    /// The source's path in a form that holds in any folder, and that no tool takes for an option.
    pub fn absolute_source(&self) -> Result<PathBuf> {
        Ok(env::current_dir()?.join(&self.source.file))
    }

    /// Runs a tool in the repository's root, to its own end.
    pub fn run(&self, tool: &Program) -> Result<Run, BuildError> {
        let source = self.source;
        let name = tool.executable().display();
        let found = self.tools.places.command(tool.executable().as_os_str());
        found.with_context(|| format!("{source} needs {name}, which is not installed"))?;

        let run = tool.run(Setup::tool(self.compile_limits))?;
        if let Ending::Stopped(_) = run.ending {
            let seconds = self.compile_limits.time.as_secs();
            return Err(BuildError::Stopped(anyhow!(
                "{source} takes over {seconds} s of processor time to compile, so {name} was \
                 stopped; look for a constant, a macro or a template that never ends"
            )));
        }
        if String::from_utf8_lossy(&run.stderr).contains("No space left on device") {
            return Err(BuildError::Stopped(anyhow!(
                "{name} cannot build {source}: the disk is full"
            )));
        }
        Ok(run)
    }

    /// Runs a compiler on `file`, which is the source or a copy of it.
    pub fn compile(&self, compiler: &Program, file: &Path) -> Result<Run, BuildError> {
        let run = self.run(compiler)?;
        if !run.succeeded() {
            let compiler_says = String::from_utf8_lossy(&run.stderr);
            return Err(BuildError::Rejected(self.rejection(&compiler_says, file)));
        }
        Ok(run)
    }

    pub fn rejection(&self, compiler_says: &str, file: &Path) -> Rejection {
        let compiler_says = self.with_source_for(file, compiler_says.trim_end());
        Rejection {
            mentions: compiler_says.matches(&self.source.to_string()).count(),
            compiler_says,
            summary: format!("{} does not compile", self.source),
        }
    }

    /// A compiler's words, with the user's name for the source in place of the path `file`.
    pub fn with_source_for(&self, file: &Path, text: &str) -> String {
        text.replace(&*file.to_string_lossy(), &self.source.to_string())
    }

    /// Why it cannot be submitted, if it needs any of the user's other files.
    pub fn needs_other_files(
        &self,
        files: impl IntoIterator<Item = impl Display>,
    ) -> Option<String> {
        let files = files.into_iter().join(", ");
        if files.is_empty() {
            return None;
        }
        Some(format!(
            "{} needs {files}, but a judge gets one file; copy that code into it",
            self.source
        ))
    }
}

pub fn check_size(source: &Source, size: usize) -> Result<()> {
    let kilobytes = SOURCE_LIMIT >> 10;
    ensure!(
        size <= SOURCE_LIMIT,
        "{source} makes {size} bytes to paste, over the judge's {kilobytes} KB"
    );
    Ok(())
}
