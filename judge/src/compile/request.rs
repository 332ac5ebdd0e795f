//! What is asked of a build, and the means that every language has to meet it.

use super::error::BuildError;
use super::key::Key;
use super::source::{Source, Standard};
use crate::files::{read, real};
use crate::problems::hosts::{Host, Latest, OnlineJudge};
use crate::problems::language::Language;
use crate::problems::Problem;
use crate::run::program::{Program, Setup};
use crate::run::{ending::Run, limits::guard, limits::Limits};
use crate::{folder::Folder, options::Tools};
use anyhow::{anyhow, Context, Result};
use itertools::Itertools;
use paste::packages::Edition;
use std::path::{Path, PathBuf};
use std::{env, fmt::Display, fs};

/// Enough for any contest source, and an end to an endless `const`.
pub fn compile_limits() -> Limits {
    Limits { time: guard(60), ..Limits::NONE }
}

#[derive(Clone)]
pub struct Request<'a> {
    pub source: Source,
    /// Whether `BIN=` has named it. Else it is the problem's own, or a helper.
    pub is_yours: bool,
    pub problem: &'a Problem,
    pub tools: &'a Tools,
    pub builder: Builder,
    pub purpose: Purpose,
    pub checks: Checks,
    /// For each run of a compiler.
    pub compile_limits: Limits,
    /// Whether the user has asked for this build. Else it shows nothing.
    pub is_awaited: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Builder {
    /// For a problem's own source.
    Cargo,
    /// The language's compiler alone, which for Rust gets the file to paste.
    Compiler,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To be judged here, with the user's flags and other files.
    Trial,
    /// As the judge will get it: alone, and with none of those.
    Submission,
    /// A checker or the like, which no judge will get.
    Helper,
}

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Checks {
    /// As on the judge.
    None,
    /// Only the light ones that a right program passes.
    Quiet,
    /// Only those that keep a program's order of cost.
    Light,
    All,
}

impl<'a> Request<'a> {
    /// For a trial, by the compiler and with no checks.
    pub fn new(source: Source, problem: &'a Problem, tools: &'a Tools) -> Self {
        Request {
            source,
            problem,
            tools,
            is_yours: false,
            builder: Builder::Compiler,
            purpose: Purpose::Trial,
            checks: Checks::None,
            compile_limits: compile_limits(),
            is_awaited: true,
        }
    }

    pub fn host(&self) -> &'static Host {
        self.problem.host
    }

    /// Whether it asks for checks, and its language has any.
    pub fn is_checked(&self) -> bool {
        self.checks != Checks::None && self.source.language != Language::Python
    }

    /// Whether the source lies in the folder of its problem's crate.
    pub fn is_in_package(&self) -> bool {
        let both = real(&self.source.file).zip(real(&self.problem.entry.package.folder));
        both.is_some_and(|(file, folder)| file.starts_with(folder))
    }

    /// Whether its judge builds only the latest standard.
    pub fn demands_latest(&self) -> bool {
        self.purpose != Purpose::Helper && self.host().latest == Latest::Demanded
    }

    /// Whether the latest standard of the source's language may be used.
    pub fn may_be_latest(&self) -> bool {
        match self.host().latest {
            _ if self.purpose == Purpose::Helper => true,
            Latest::Refused => false,
            Latest::RustWithNote => self.source.language == Language::Rust,
            Latest::Offered | Latest::Demanded => true,
        }
    }

    /// For a source that needs that standard: a note if it may be used, and else the refusal.
    pub fn needs_latest(&self) -> String {
        let (source, host) = (&self.source, self.host().name);
        let needs = format!("{source} needs {}", source.language_name(Standard::Latest));
        if self.may_be_latest() {
            format!("{needs}, and is built so; choose that on {host}")
        } else {
            format!("{needs}, which {host} is not known to offer")
        }
    }

    /// That of a Rust source in a crate.
    pub fn own_edition(&self) -> Option<Edition> {
        let has_one = self.source.language == Language::Rust && self.is_in_package();
        has_one.then_some(self.problem.entry.package.edition)
    }

    /// For a compiler that is one command. `version` makes it print its version.
    pub fn key_of_compiler(&self, version: &Program) -> Result<Key, BuildError> {
        let answer = self.run(version)?;
        let key = Key::new()?.with(answer.stdout).with(answer.stderr);
        Ok(key.with_command(&self.tools.lookup, &version.words[0])?)
    }

    /// Adds the source, by its name and `contents`, and what is asked of its build.
    pub fn key_with_source(&self, key: Key, standard: Standard, contents: &[u8]) -> Key {
        let key = key.with(&self.source.file).with(contents);
        key.with(self.host().name).with(standard).with(self.checks)
    }

    /// A folder that holds a copy of the source, and nothing else.
    pub fn copy_alone(&self) -> Result<Folder> {
        let folder = Folder::scratch()?;
        fs::write(folder.file(self.source.file_name()), read(&self.source.file)?)?;
        Ok(folder)
    }

    /// As the judge does, and also if that is not known.
    pub fn defines_online_judge(&self) -> bool {
        self.host().online_judge(self.source.language) != OnlineJudge::Undefined
    }

    /// The source's path in a form that holds in any folder, and that no tool takes for an option.
    pub fn absolute_source(&self) -> Result<PathBuf> {
        Ok(env::current_dir()?.join(&self.source.file))
    }

    /// Runs a tool to its own end. It speaks English, as we read what it says.
    pub fn run(&self, tool: &Program) -> Result<Run, BuildError> {
        let source = &self.source;
        let name = tool.executable().display();
        let found = self.tools.lookup.command(tool.executable().as_os_str());
        found.with_context(|| format!("{source} needs {name}, which is not installed"))?;

        let run = tool.clone().variable("LANGUAGE", "C").run(Setup::tool(self.compile_limits))?;
        if !run.has_exited() {
            let seconds = self.compile_limits.time.as_secs();
            return Err(anyhow!(
                "{source} takes over {seconds} s of processor time to compile, so {name} was \
                 stopped; look for a constant, a macro or a template that never ends"
            )
            .into());
        }
        if String::from_utf8_lossy(&run.stderr).contains("No space left on device") {
            return Err(anyhow!("{name} cannot build {source}: the disk is full").into());
        }
        Ok(run)
    }

    /// Runs a compiler on `file`, which is the source or a copy of it.
    pub fn compile(&self, compiler: &Program, file: &Path) -> Result<Run, BuildError> {
        let run = self.run(compiler)?;
        if !run.succeeded() {
            return Err(self.rejection(&String::from_utf8_lossy(&run.stderr), file));
        }
        Ok(run)
    }

    pub fn rejection(&self, compiler_says: &str, file: &Path) -> BuildError {
        let summary = format!("{} does not compile", self.source);
        let compiler_says = Some(self.with_source_for(file, compiler_says.trim_end()));
        BuildError { summary, compiler_says }
    }

    /// A compiler's words, with the user's name for the source in place of the path `file`.
    pub fn with_source_for(&self, file: &Path, text: &str) -> String {
        text.replace(&*file.to_string_lossy(), &self.source.to_string())
    }

    /// To follow "does not compile", if the judge has any of these missing crates. rustc would
    /// suggest a package by the crate's name, which may be another's.
    pub fn way_to_add<'n>(&self, missing: impl Iterator<Item = &'n str>) -> String {
        let crates = missing.filter_map(|name| self.host().crate_called(name)).unique();
        let crates = crates.map(|(package, version)| format!("{package}@={version}")).join(" ");
        if crates.is_empty() {
            return crates;
        }
        format!(
            "; {} has what it misses: cargo add -p {} {crates}",
            self.host().name,
            self.problem.entry.package.name
        )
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

    /// Why it cannot be submitted, if it makes a file to paste of this size.
    pub fn why_too_long(&self, size: usize) -> Option<String> {
        let limit = self.host().source_limit;
        let kilobytes = limit >> 10;
        (size > limit).then(|| {
            format!("{} makes {size} bytes to paste, over the judge's {kilobytes} KB", self.source)
        })
    }
}
