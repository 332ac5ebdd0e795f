//! One program on trial.

use super::checked::{with_backtraces, InputSize};
use super::named_by_bin::{named, NamedProgram};
use crate::compile::request::{compile_limits, Builder, Checks, Purpose, Request};
use crate::compile::{self, built::Built, error::BuildError, source::Source};
use crate::options::{Options, Tools};
use crate::problems::{language::Language, Problem};
use crate::run::{limits::Limits, program::Program, program::WorkFolder};
use crate::{target, terminal::shell_word};
use anyhow::{anyhow, Context, Result};
use std::{ffi::OsStr, path::Path, sync::OnceLock};

pub struct Attempt<'a> {
    /// What it was built by. `None` for an executable or a command.
    pub request: Option<Request<'a>>,
    pub built: Built,
    /// Its builds with light checks and with all, each made when it is first wanted.
    checked: [OnceLock<Result<Built, BuildError>>; 2],
}

impl<'a> Attempt<'a> {
    /// What BIN names, or else the problem's own source as `builder` builds it. With DEBUG=1, its
    /// checks suit the first input.
    pub fn chosen(
        problem: &'a Problem,
        options: &'a Options,
        builder: Builder,
        first_input: InputSize,
    ) -> Result<Self> {
        let checked_for = options.debug.then_some(first_input);
        let attempt = match &options.bin {
            Some(bin) => Attempt::of_user(bin, problem, &options.tools, checked_for)?,
            None => Attempt::of_crate(builder, problem, &options.tools, checked_for)?,
        };
        _ = attempt.built.read.save(&target::read_for_trial(&problem.entry.name));
        Ok(attempt)
    }

    /// `checked_for` is the size of the first input, if it is to have checks.
    pub fn of_crate(
        builder: Builder,
        problem: &'a Problem,
        tools: &'a Tools,
        checked_for: Option<InputSize>,
    ) -> Result<Self> {
        let request = trial(Source::of_crate(problem), problem, tools, checked_for);
        let mut attempt =
            Attempt::new(Request { builder, ..request }).map_err(BuildError::shown)?;
        for file in problem.other_binaries().iter().map(shell_word) {
            let note = format!("{file} is not judged; for that, add BIN={file}");
            attempt.built.remarks.notes.push(note);
        }
        Ok(attempt)
    }

    /// Whatever `BIN=` names.
    pub fn of_user(
        bin: &OsStr,
        problem: &'a Problem,
        tools: &'a Tools,
        checked_for: Option<InputSize>,
    ) -> Result<Self> {
        let mut attempt = match named(bin, problem.host, &tools.lookup)? {
            NamedProgram::Source(source) => {
                let request =
                    Request { is_yours: true, ..trial(source, problem, tools, checked_for) };
                Attempt::new(request).map_err(BuildError::shown)?
            }
            NamedProgram::Command(program) => Attempt::of_built(Built::plain(program), None),
        };
        let is_checked = attempt.is_checked();
        let notes = &mut attempt.built.remarks.notes;
        if checked_for.is_some() && !is_checked {
            notes.push("DEBUG=1 adds checks only to a source in Rust, C++, C or Java".into());
        }
        if attempt.built.remarks.lacks_sanitizers {
            notes.push("this compiler has no sanitizers, so fewer checks are on".into());
        }
        Ok(attempt)
    }

    pub fn new(request: Request<'a>) -> Result<Self, BuildError> {
        let mut built = compile::build(&request)?;
        built.program.folder = WorkFolder::on(request.host());
        Ok(Attempt::of_built(built, Some(request)))
    }

    fn of_built(built: Built, request: Option<Request<'a>>) -> Self {
        Attempt { request, built, checked: Default::default() }
    }

    /// For a submission: the same with the checks that a right program passes. It needs this one to last.
    pub fn with_quiet_checks(&self) -> Result<Self> {
        let program = self.checked_program(Checks::Quiet, compile_limits())?;
        let mut built = Built::plain(program);
        built.remarks.lacks_sanitizers =
            matches!(self.checked[0].get(), Some(Ok(own)) if own.remarks.lacks_sanitizers);
        let request = self.request.clone().map(|own| Request {
            checks: Checks::Quiet,
            is_yours: true,
            ..own
        });
        Ok(Attempt::of_built(built, request))
    }

    pub fn is_yours(&self) -> bool {
        self.request.as_ref().map_or(true, |request| request.is_yours)
    }

    pub fn is_by_cargo(&self) -> bool {
        self.request.as_ref().is_some_and(|request| request.builder == Builder::Cargo)
    }

    /// For a table's column.
    pub fn label(&self) -> &'static str {
        match (self.is_yours(), self.is_by_cargo()) {
            (true, _) => "yours",
            (false, true) => "cargo",
            (false, false) => "submission",
        }
    }

    pub fn source(&self) -> Option<&Source> {
        self.request.as_ref().map(|request| &request.source)
    }

    pub fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    pub fn is_checked(&self) -> bool {
        self.request.as_ref().is_some_and(Request::is_checked)
    }

    /// Whether a checked build can find what the judge's build lets pass. Python and Java check
    /// every index anyway.
    pub fn hides_faults(&self) -> bool {
        matches!(self.language(), Some(Language::Rust | Language::Cpp | Language::C))
    }

    /// What the user should know before it runs.
    pub fn notes(&self) -> impl Iterator<Item = &String> {
        let remarks = &self.built.remarks;
        remarks.notes.iter().chain(&remarks.warnings).chain(&remarks.why_not_submittable)
    }

    /// The program that is judged on this input.
    pub fn program_for(&self, input: &Path) -> Result<Program> {
        if self.is_checked() {
            self.checked_program_for(input, compile_limits())
        } else {
            Ok(self.built.program.clone())
        }
    }

    /// The program with as many checks as this input allows.
    pub fn checked_program_for(&self, input: &Path, compile_limits: Limits) -> Result<Program> {
        let request = self.request.as_ref().context("only a source can be checked")?;
        let checks = match request.purpose {
            Purpose::Submission => Checks::Quiet,
            Purpose::Trial | Purpose::Helper => {
                InputSize::of(input).checks(request.source.language)
            }
        };
        self.checked_program(checks, compile_limits)
    }

    /// A build that has failed is not tried again.
    fn checked_program(&self, checks: Checks, compile_limits: Limits) -> Result<Program> {
        let request = self.request.as_ref().context("only a source can be checked")?;
        let at_hand = if checks == request.checks {
            Some(&self.built.program)
        } else {
            self.built.with_checks.as_ref()
        };
        let mut program = match at_hand {
            Some(program) => with_backtraces(program),
            None => {
                let request =
                    Request { checks, compile_limits, is_awaited: false, ..request.clone() };
                let cell = &self.checked[usize::from(checks == Checks::All)];
                let built = cell.get_or_init(|| compile::build(&request)).as_ref();
                with_backtraces(
                    &built.map_err(|why| anyhow!("with checks, {}", why.summary))?.program,
                )
            }
        };
        program.folder = self.built.program.folder.clone();
        Ok(program)
    }
}

fn trial<'a>(
    source: Source,
    problem: &'a Problem,
    tools: &'a Tools,
    checked_for: Option<InputSize>,
) -> Request<'a> {
    let checks = checked_for.map_or(Checks::None, |size| size.checks(source.language));
    Request { checks, ..Request::new(source, problem, tools) }
}
