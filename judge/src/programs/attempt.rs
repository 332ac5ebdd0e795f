//! One program on trial.

use super::checked::{with_backtraces, InputSize};
use super::named_by_bin::{named, Named};
use crate::compile::request::{Checks, Purpose, Request, COMPILE_LIMITS};
use crate::compile::{self, built::Built, cargo, error::BuildError, source::Source, submission};
use crate::options::{Options, Tools};
use crate::problems::{language::Language, Problem};
use crate::run::{limits::Limits, program::Program, work_folder::WorkFolder};
use crate::{target, terminal::shell_word};
use anyhow::{anyhow, Context, Result};
use std::{ffi::OsStr, path::Path, sync::OnceLock};

/// Which build is on trial.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// A crate's file to paste.
    Submission,
    /// A crate as cargo builds it.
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

    fn make(self, request: Request) -> Result<Built, BuildError> {
        match self {
            Build::Cargo => cargo::binary(&request.problem.binary, request),
            Build::Submission if request.checks == Checks::None => submission::build(request),
            Build::Submission | Build::Yours => compile::build(request),
        }
    }
}

pub struct Attempt<'a> {
    pub build: Build,
    pub work_folder: WorkFolder,
    pub built: Built,
    /// `None` for an executable or a command.
    recipe: Option<Recipe<'a>>,
}

/// The request that an attempt was built by, and its other builds, each made when first wanted.
struct Recipe<'a> {
    source: Source,
    problem: &'a Problem,
    tools: &'a Tools,
    purpose: Purpose,
    checks: Checks,
    with_all_checks: OnceLock<Result<Built, BuildError>>,
    with_light_checks: OnceLock<Result<Built, BuildError>>,
}

impl<'a> Attempt<'a> {
    /// What BIN names, or else the problem's own source as `build`. With DEBUG=1, its checks suit the
    /// first input.
    pub fn chosen(
        problem: &'a Problem,
        options: &'a Options,
        build: Build,
        first_input: InputSize,
    ) -> Result<Self> {
        let checked_for = options.debug.then_some(first_input);
        let attempt = match &options.bin {
            Some(bin) => Attempt::of_user(bin, problem, &options.tools, checked_for),
            None => Attempt::of_crate(build, problem, &options.tools, checked_for),
        };
        let attempt = attempt.map_err(BuildError::shown)?;
        _ = attempt.built.read.save(&target::read_for_trial(&problem.name));
        Ok(attempt)
    }

    /// One of the two builds of the problem's own source. `checked_for` is the size of the first
    /// input, if it is to have checks.
    pub fn of_crate(
        build: Build,
        problem: &'a Problem,
        tools: &'a Tools,
        checked_for: Option<InputSize>,
    ) -> Result<Self, BuildError> {
        let source = Source::of_crate(problem);
        let checks = checks_for(checked_for, &source);
        let mut attempt = Attempt::new(build, &source, problem, tools, Purpose::Trial, checks)?;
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
    ) -> Result<Self, BuildError> {
        let mut attempt = match named(bin, problem.host, &tools.lookup)? {
            Named::Source(source) => {
                let checks = checks_for(checked_for, &source);
                Attempt::new(Build::Yours, &source, problem, tools, Purpose::Trial, checks)?
            }
            Named::Command { program, work_folder } => Attempt {
                build: Build::Yours,
                work_folder,
                built: Built::plain(program),
                recipe: None,
            },
        };
        let is_checked = attempt.is_checked();
        let remarks = &mut attempt.built.remarks;
        if checked_for.is_some() && !is_checked {
            remarks
                .notes
                .push("DEBUG=1 adds checks only to a source in Rust, C++, C or Java".into());
        }
        if remarks.lacks_sanitizers {
            remarks.notes.push("this compiler has no sanitizers, so fewer checks are on".into());
        }
        Ok(attempt)
    }

    pub fn new(
        build: Build,
        source: &Source,
        problem: &'a Problem,
        tools: &'a Tools,
        purpose: Purpose,
        checks: Checks,
    ) -> Result<Self, BuildError> {
        let recipe = Recipe {
            source: source.clone(),
            problem,
            tools,
            purpose,
            checks,
            with_all_checks: OnceLock::new(),
            with_light_checks: OnceLock::new(),
        };
        let built = build.make(recipe.request())?;
        Ok(Attempt {
            build,
            work_folder: WorkFolder::on(problem.host),
            built,
            recipe: Some(recipe),
        })
    }

    pub fn source(&self) -> Option<&Source> {
        self.recipe.as_ref().map(|recipe| &recipe.source)
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.recipe.as_ref().map(|recipe| recipe.problem)
    }

    pub fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    /// Whether it was built with checks, and its language has any.
    pub fn is_checked(&self) -> bool {
        self.recipe.as_ref().is_some_and(|recipe| recipe.checks != Checks::None)
            && self.language() != Some(Language::Python)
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
            self.checked_program_for(input, COMPILE_LIMITS)
        } else {
            Ok(self.built.program.clone())
        }
    }

    /// The program with as many checks as this input allows. A build that has failed is not tried
    /// again.
    pub fn checked_program_for(&self, input: &Path, compile_limits: Limits) -> Result<Program> {
        let recipe = self.recipe.as_ref().context("only a source can be checked")?;
        let checks = match recipe.purpose {
            Purpose::Submission if recipe.source.language != Language::Rust => Checks::Quiet,
            _ => InputSize::of(input).checks(recipe.source.language),
        };
        if checks == recipe.checks {
            return Ok(with_backtraces(&self.built.program));
        }

        let cell = match checks {
            Checks::All => &recipe.with_all_checks,
            _ => &recipe.with_light_checks,
        };
        let request = Request { checks, compile_limits, is_awaited: false, ..recipe.request() };
        match cell.get_or_init(|| self.build.make(request)) {
            Ok(built) => Ok(with_backtraces(&built.program)),
            Err(why) => Err(anyhow!("{why}")),
        }
    }
}

impl Recipe<'_> {
    fn request(&self) -> Request<'_> {
        let request = Request::new(&self.source, self.problem, self.tools);
        Request { purpose: self.purpose, checks: self.checks, ..request }
    }
}

fn checks_for(first_input: Option<InputSize>, source: &Source) -> Checks {
    first_input.map_or(Checks::None, |size| size.checks(source.language))
}
