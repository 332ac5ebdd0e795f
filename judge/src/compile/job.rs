//! One try at building one source: what every language starts from, and ends with.

use super::error::{BuildError, Rejection};
use super::source::{Source, Standard};
use crate::run::program::{Program, Setup};
use crate::run::{ending::Run, limits::Limits};
use crate::{problems::hosts::Host, scratch::Scratch, settings::Tools};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{env, fmt::Display};

/// The lowest of the judges' limits, that of Codeforces.
pub const SOURCE_LIMIT: usize = 64 << 10;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub source: &'a Source,
    pub host: &'a Host,
    pub tools: &'a Tools,
    pub standard: Standard,
    pub checks: Checks,
    /// For each run of a compiler.
    pub compile_limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Checks {
    /// As on the judge.
    None,
    /// Only those that keep a program's order of cost.
    Light,
    All,
}

pub struct Built {
    pub program: Program,
    /// Holds what was compiled, for as long as the program is wanted.
    pub folder: Option<Scratch>,
    pub standard: Standard,
    /// What to paste, if not the source itself.
    pub paste: Option<String>,
    /// What the user should know of the build.
    pub notes: Vec<String>,
    /// Why the judge would refuse it, although it runs here.
    pub why_not_submittable: Option<String>,
}

impl Built {
    /// A program with nothing to say about it.
    pub fn plain(program: Program) -> Self {
        Built {
            program,
            folder: None,
            standard: Standard::Usual,
            paste: None,
            notes: Vec::new(),
            why_not_submittable: None,
        }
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
            compile_limits: Limits::NONE,
        }
    }

    pub fn defines_online_judge(&self) -> bool {
        self.host.we_define_online_judge(self.source.language)
    }

    /// The source's path in a form that holds in any folder, and that no tool takes for an option.
    pub fn absolute_source(&self) -> Result<PathBuf> {
        Ok(env::current_dir()?.join(&self.source.file))
    }

    /// Runs a tool in the repository's root.
    pub fn run(&self, tool: &Program) -> Result<Run> {
        let name = tool.executable();
        let found = self.tools.places.command(name.as_os_str());
        found.with_context(|| {
            format!("{} needs {}, which is not installed", self.source, name.display())
        })?;
        tool.run(Setup::tool(self.compile_limits))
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
