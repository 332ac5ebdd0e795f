//! One program on trial.

use super::checked::{with_backtraces, InputSize};
use super::named_by_bin::{named, NamedProgram};
use crate::compile::request::{compile_limits, Builder, Checks, Purpose, Request};
use crate::compile::{self, built::Built, error::BuildError, source::Source};
use crate::options::Options;
use crate::problems::{language::Language, Problem};
use crate::run::{limits::Limits, program::Program, program::WorkFolder};
use crate::{target, terminal::shell_word};
use anyhow::{anyhow, Context, Result};
use std::{path::Path, sync::OnceLock};

pub struct Attempt<'a> {
    pub problem: &'a Problem,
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
        let request = |source: Source| {
            let checks =
                if options.debug { first_input.checks(source.language) } else { Checks::None };
            Request { checks, ..Request::new(source, problem, &options.tools) }
        };
        let attempt = match &options.bin {
            Some(bin) => match named(bin, problem.host, &options.tools.lookup)? {
                NamedProgram::Source(source) => {
                    Attempt::new(Request { is_yours: true, ..request(source) })
                }
                NamedProgram::Command(program) => {
                    Ok(Attempt::of_built(problem, None, Built::plain(program)))
                }
            },
            None => Attempt::new(Request { builder, ..request(Source::of_crate(problem)) }),
        };
        let mut attempt = attempt?;
        let notes = attempt.notes_on_choice(options);
        attempt.built.remarks.notes.extend(notes);
        _ = attempt.built.read.save(&target::read_for_trial(&problem.entry.name));
        Ok(attempt)
    }

    fn notes_on_choice(&self, options: &Options) -> Vec<String> {
        if !self.is_yours() {
            let others = self.problem.other_binaries().into_iter().map(shell_word);
            others.map(|file| format!("{file} is not judged; for that, add BIN={file}")).collect()
        } else if options.debug && !self.is_checked() {
            vec!["DEBUG=1 adds checks only to a source in Rust, C++, C or Java".into()]
        } else if self.built.remarks.lacks_sanitizers {
            vec!["this compiler has no sanitizers, so fewer checks are on".into()]
        } else {
            Vec::new()
        }
    }

    pub fn new(request: Request<'a>) -> Result<Self> {
        let mut built = compile::build(&request).map_err(BuildError::shown)?;
        built.program.folder = WorkFolder::on(request.host());
        Ok(Attempt::of_built(request.problem, Some(request), built))
    }

    fn of_built(problem: &'a Problem, request: Option<Request<'a>>, built: Built) -> Self {
        Attempt { problem, request, built, checked: Default::default() }
    }

    /// For a submission: the same with the checks that a right program passes. It needs this one to last.
    pub fn with_quiet_checks(&self) -> Result<Self> {
        let program = self.checked_program(InputSize::Large, compile_limits())?;
        let mut built = Built::plain(program);
        built.remarks.lacks_sanitizers =
            matches!(self.checked[0].get(), Some(Ok(own)) if own.remarks.lacks_sanitizers);
        // As yours, it gets no case beyond the statement, and the limits of a checked build.
        let request = self.request.clone().map(|own| Request {
            checks: Checks::Quiet,
            is_yours: true,
            ..own
        });
        Ok(Attempt::of_built(self.problem, request, built))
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
            self.checked_program(InputSize::of(input), compile_limits())
        } else {
            Ok(self.built.program.clone())
        }
    }

    /// With as many checks as an input of this size allows. A build that has failed is not tried again.
    pub fn checked_program(&self, size: InputSize, compile_limits: Limits) -> Result<Program> {
        let request = self.request.as_ref().context("only a source can be checked")?;
        let checks = match request.purpose {
            Purpose::Submission => Checks::Quiet,
            Purpose::Trial | Purpose::Helper => size.checks(request.source.language),
        };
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
