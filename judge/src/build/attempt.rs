//! What is on trial: a crate's two builds, or the user's program.

use super::naming::{named, Named};
use super::{cargo, job::Built, languages::Source, submission};
use crate::problems::{hosts::Language, Problem};
use crate::run::{limits::Limits, program::Program};
use crate::settings::Settings;
use anyhow::Result;
use std::time::Duration;

/// For the crates' own builds: it catches a hang, but a slow machine cannot trip it.
pub const HANG_GUARD: Duration = Duration::from_secs(20);

pub struct Attempt {
    pub label: &'static str,
    pub program: Program,
    pub limits: Limits,
    pub notes: Vec<String>,
    pub has_cpp_limit: bool,
    pub source: Option<Source>,
}

/// The user's program if there is one, or else the crate's two builds.
pub fn on_trial(problem: &Problem, settings: &Settings) -> Result<Vec<Attempt>> {
    of_user(problem, settings)?
        .map_or_else(|| of_crate(problem, settings), |attempt| Ok(vec![attempt]))
}

pub fn of_crate(problem: &Problem, settings: &Settings) -> Result<Vec<Attempt>> {
    let limits = Limits::of(settings.time_limit()?.unwrap_or(HANG_GUARD));
    Ok(vec![
        Attempt::new("submission", submission::build(problem, settings)?, limits),
        Attempt::new("cargo", Built::plain(cargo::build(problem)?), limits),
    ])
}

pub fn of_user(problem: &Problem, settings: &Settings) -> Result<Option<Attempt>> {
    let Some(bin) = &settings.bin else { return Ok(None) };
    let given = settings.time_limit()?;
    let (built, source) = match named(bin, problem, settings)? {
        Named::Source(source) => (source.build(problem, settings)?, Some(source)),
        Named::Command(program) => (Built::plain(program), None),
    };
    let is_cpp = source.as_ref().is_some_and(|source| source.toolchain.language == Language::Cpp);
    let for_cpp = problem.cpp_time_limit.filter(|_| is_cpp && given.is_none());
    let limits = Limits::of(given.or(for_cpp).unwrap_or(problem.time_limit));
    Ok(Some(Attempt {
        has_cpp_limit: for_cpp.is_some(),
        source,
        ..Attempt::new("yours", built, limits)
    }))
}

impl Attempt {
    fn new(label: &'static str, built: Built, limits: Limits) -> Self {
        let notes = built.notes.into_iter().chain(built.obstacle).collect();
        Attempt { label, program: built.program, limits, notes, has_cpp_limit: false, source: None }
    }
}
