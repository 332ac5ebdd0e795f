//! One program on trial, with the builds of it that have checks.

use super::error::BuildError;
use super::job::{Built, Checks, Job, COMPILE_LIMITS};
use super::naming::{named, Named};
use super::{cargo, languages, source::Source, submission};
use crate::problems::{hosts::Language, Problem};
use crate::run::{limits::Limits, place::Place, program::Program};
use crate::{settings::Tools, terminal::shell_word};
use anyhow::{anyhow, Context, Result};
use std::{ffi::OsStr, path::Path, sync::OnceLock};

/// On a large input, the C++ debug library would make each binary search too slow.
#[derive(Clone, Copy, PartialEq)]
pub enum InputSize {
    Small,
    Large,
}

impl InputSize {
    pub fn of(input: &Path) -> Self {
        InputSize::of_len(input.metadata().map_or(0, |file| file.len()))
    }

    pub fn of_len(bytes: u64) -> Self {
        if bytes > 16 << 10 {
            InputSize::Large
        } else {
            InputSize::Small
        }
    }

    fn checks(self, language: Option<Language>) -> Checks {
        if self == InputSize::Large && language == Some(Language::Cpp) {
            Checks::Light
        } else {
            Checks::All
        }
    }
}

/// Which build is on trial.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// A crate's file to paste.
    Submission,
    /// A crate on the real proconio and itertools.
    Cargo,
    /// Whatever `BIN=` names.
    Yours,
}

impl Build {
    pub fn label(self) -> &'static str {
        match self {
            Build::Submission => "submission",
            Build::Cargo => "cargo",
            Build::Yours => "yours",
        }
    }
}

pub struct Attempt<'a> {
    pub build: Build,
    /// `None` for an executable or a command.
    pub source: Option<Source>,
    pub place: Place,
    /// What `checks` asked for.
    pub built: Built,
    checks: Checks,
    problem: &'a Problem,
    tools: &'a Tools,
    /// These are built when they are first wanted.
    with_all_checks: OnceLock<Result<Built, BuildError>>,
    with_light_checks: OnceLock<Result<Built, BuildError>>,
}

/// What every build for one problem starts from.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub problem: &'a Problem,
    pub tools: &'a Tools,
    /// For a build with checks: the size of the first input that it will get.
    pub checked_for: Option<InputSize>,
}

impl<'a> Builder<'a> {
    /// The submission, and the cargo build.
    pub fn of_crate(self) -> Result<Vec<Attempt<'a>>, BuildError> {
        let source = Source::of_crate(self.problem);
        let submission = match self.checked_for {
            None => submission::build(self.problem, self.tools)?,
            Some(_) => self.source(&source, COMPILE_LIMITS)?,
        };
        let cargo = cargo::build(self.problem, self.checks(Some(&source)), Limits::NONE)?;
        Ok(vec![
            self.attempt(Build::Submission, Some(source.clone()), submission),
            self.attempt(Build::Cargo, Some(source), cargo),
        ])
    }

    pub fn of_user(self, bin: &OsStr) -> Result<Attempt<'a>, BuildError> {
        match named(bin, self.problem.host, &self.tools.places)? {
            Named::Source(source) => self.of_source(source),
            Named::Command { program, place } => {
                Ok(Attempt { place, ..self.attempt(Build::Yours, None, Built::plain(program)) })
            }
        }
    }

    pub fn of_source(self, source: Source) -> Result<Attempt<'a>, BuildError> {
        let built = self.source(&source, COMPILE_LIMITS)?;
        Ok(self.attempt(Build::Yours, Some(source), built))
    }

    fn checks(self, source: Option<&Source>) -> Checks {
        let language = source.map(|source| source.language);
        self.checked_for.map_or(Checks::None, |size| size.checks(language))
    }

    fn source(self, source: &Source, compile_limits: Limits) -> Result<Built, BuildError> {
        let job = Job::new(source, self.problem.host, self.tools);
        languages::build(Job { checks: self.checks(Some(source)), compile_limits, ..job })
    }

    fn attempt(self, build: Build, source: Option<Source>, built: Built) -> Attempt<'a> {
        Attempt {
            build,
            checks: self.checks(source.as_ref()),
            source,
            place: Place::on(self.problem.host),
            built,
            problem: self.problem,
            tools: self.tools,
            with_all_checks: OnceLock::new(),
            with_light_checks: OnceLock::new(),
        }
    }
}

impl Attempt<'_> {
    pub fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    /// Whether it was built with checks, and its language has any.
    pub fn is_checked(&self) -> bool {
        self.checks != Checks::None && !matches!(self.language(), None | Some(Language::Python))
    }

    /// Whether a checked build can find what the judge's build lets pass. Python and Java check
    /// every index anyway.
    pub fn hides_faults(&self) -> bool {
        matches!(self.language(), Some(Language::Rust | Language::Cpp | Language::C))
    }

    /// What the user should know before it runs.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.built.remarks.notes.clone();
        notes.extend(self.built.remarks.why_not_submittable.clone());
        if self.checks != Checks::None && !self.is_checked() {
            notes.push("DEBUG=1 adds checks only to a source in Rust, C++, C or Java".into());
        }
        if self.build == Build::Submission {
            for file in cargo::attempts_beside(self.problem).iter().map(shell_word) {
                notes.push(format!("{file} is not judged; for that, add BIN={file}"));
            }
        }
        notes
    }

    /// The program that is judged on this input.
    pub fn program_for(&self, input: &Path) -> Result<Program> {
        if self.is_checked() {
            self.checked_program_for(InputSize::of(input), COMPILE_LIMITS)
        } else {
            Ok(self.built.program.clone())
        }
    }

    /// The program with as many checks as an input of this size allows.
    pub fn checked_program_for(&self, size: InputSize, compile_limits: Limits) -> Result<Program> {
        let checks = size.checks(self.language());
        let cell =
            if checks == Checks::Light { &self.with_light_checks } else { &self.with_all_checks };
        if checks == self.checks {
            return Ok(telling_where_it_stops(&self.built.program));
        }
        match cell.get_or_init(|| self.rebuild(size, compile_limits)) {
            Ok(built) => Ok(telling_where_it_stops(&built.program)),
            Err(why) => Err(anyhow!("{why}")),
        }
    }

    fn rebuild(&self, size: InputSize, compile_limits: Limits) -> Result<Built, BuildError> {
        if self.build == Build::Cargo {
            return Ok(cargo::build(self.problem, Checks::All, compile_limits)?);
        }
        let source = self.source.as_ref().context("only a source can be checked")?;
        Builder { problem: self.problem, tools: self.tools, checked_for: Some(size) }
            .source(source, compile_limits)
    }
}

/// Asks a checked program for a backtrace with its report. A leak is no fault.
fn telling_where_it_stops(program: &Program) -> Program {
    program
        .clone()
        .variable("RUST_BACKTRACE", "1")
        .variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
        .variable("UBSAN_OPTIONS", "print_stacktrace=1:color=never")
}
