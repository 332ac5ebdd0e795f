//! What is on trial: a crate's two builds, or the user's program.

use super::job::{Built, Checks, Mode, AS_THE_JUDGE};
use super::naming::{named, Named};
use super::{cargo, languages::Source, submission};
use crate::problems::{hosts::Language, Problem};
use crate::run::{limits::Limits, program::Program};
use crate::settings::Settings;
use anyhow::{anyhow, Context, Result};
use std::{cell::OnceCell, path::Path, time::Duration};

/// For the crates' own builds: it catches a hang, but a slow machine cannot trip it.
pub const HANG_GUARD: Duration = Duration::from_secs(20);

/// The label of the one build that is on the real crates.
const CARGO: &str = "cargo";

/// What the checks may cost a right program.
const CHECKED_TIME: u32 = 5;
pub const CHECKED_MEMORY: u64 = 8;

/// On a larger input, the C++ debug library would make each binary search too slow.
const SMALL_INPUT: u64 = 16 << 10;

/// For a checked build to tell where it stopped. A leak is no fault.
const CHECKED_VARIABLES: [(&str, &str); 3] = [
    ("RUST_BACKTRACE", "1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

pub struct Attempt<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub label: &'static str,
    pub source: Option<Source>,
    pub limits: Limits,
    pub has_cpp_limit: bool,
    pub notes: Vec<String>,
    pub program: Program,
    /// With all checks, and with the light ones. Each is built when it is first wanted.
    checked: [OnceCell<Result<Program>>; 2],
}

/// The user's program if there is one, or else the crate's two builds.
pub fn on_trial<'a>(problem: &'a Problem, settings: &'a Settings) -> Result<Vec<Attempt<'a>>> {
    of_user(problem, settings)?.map_or_else(|| of_crate(problem, settings), |one| Ok(vec![one]))
}

pub fn of_crate<'a>(problem: &'a Problem, settings: &'a Settings) -> Result<Vec<Attempt<'a>>> {
    let (source, mode) = (Source::of_crate(problem), mode(settings));
    let limits = Limits::of(settings.time_limit()?.unwrap_or(HANG_GUARD));
    let submission = match settings.debug {
        true => source.build(problem, settings, mode)?,
        false => submission::build(problem, settings)?,
    };
    let builds = [("submission", submission), (CARGO, Built::plain(cargo::build(problem, mode)?))];
    Ok(builds
        .map(|(label, built)| {
            Attempt::new(problem, settings, label, Some(source.clone()), limits, built)
        })
        .into())
}

pub fn of_user<'a>(problem: &'a Problem, settings: &'a Settings) -> Result<Option<Attempt<'a>>> {
    let Some(bin) = &settings.bin else { return Ok(None) };
    let given = settings.time_limit()?;
    let (built, source) = match named(bin, problem, settings)? {
        Named::Source(source) => (source.build(problem, settings, mode(settings))?, Some(source)),
        Named::Command(program) => (Built::plain(program), None),
    };
    let limits = Limits::of(given.unwrap_or(problem.time_limit));
    let mut attempt = Attempt::new(problem, settings, "yours", source, limits, built);
    if settings.debug && attempt.has_checks() {
        attempt.limits = Limits::of(given.unwrap_or(CHECKED_TIME * problem.time_limit));
        attempt.limits.memory *= CHECKED_MEMORY;
    } else if let (None, Some(limit), Some(Language::Cpp)) =
        (given, problem.cpp_time_limit, attempt.language())
    {
        (attempt.limits, attempt.has_cpp_limit) = (Limits::of(limit), true);
    }
    if settings.debug && !attempt.has_checks() {
        attempt.notes.push("DEBUG=1 adds checks only to a source in Rust, C++, C or Java".into());
    }
    Ok(Some(attempt))
}

fn mode(settings: &Settings) -> Mode {
    Mode { checks: if settings.debug { Checks::All } else { Checks::None }, ..AS_THE_JUDGE }
}

fn with_checked_variables(mut program: Program) -> Program {
    program.variables.extend(CHECKED_VARIABLES.map(|(name, value)| (name, value.into())));
    program
}

impl<'a> Attempt<'a> {
    fn new(
        problem: &'a Problem,
        settings: &'a Settings,
        label: &'static str,
        source: Option<Source>,
        limits: Limits,
        built: Built,
    ) -> Self {
        let notes = built.notes.into_iter().chain(built.obstacle).collect();
        let program =
            if settings.debug { with_checked_variables(built.program) } else { built.program };
        Attempt {
            problem,
            settings,
            label,
            source,
            limits,
            has_cpp_limit: false,
            notes,
            program,
            checked: Default::default(),
        }
    }

    pub fn language(&self) -> Option<Language> {
        Some(self.source.as_ref()?.toolchain.language)
    }

    fn has_checks(&self) -> bool {
        self.language().is_some_and(|language| language != Language::Python)
    }

    pub fn program_for(&self, input: &Path) -> Result<&Program> {
        match self.settings.debug && self.checks_for(input)? == Checks::Light {
            true => self.checked_for(input, Limits::NONE),
            false => Ok(&self.program),
        }
    }

    pub fn checked_for(&self, input: &Path, patience: Limits) -> Result<&Program> {
        let mode = Mode { checks: self.checks_for(input)?, patience };
        let source = self.source.as_ref().context("only a source can be checked")?;
        let build = || match self.label {
            CARGO => cargo::build(self.problem, mode),
            _ => Ok(source.build(self.problem, self.settings, mode)?.program),
        };
        let cell = &self.checked[usize::from(mode.checks == Checks::Light)];
        cell.get_or_init(|| build().map(with_checked_variables))
            .as_ref()
            .map_err(|why| anyhow!("{why}"))
    }

    fn checks_for(&self, input: &Path) -> Result<Checks> {
        let is_costly =
            self.language() == Some(Language::Cpp) && input.metadata()?.len() > SMALL_INPUT;
        Ok(if is_costly { Checks::Light } else { Checks::All })
    }
}
