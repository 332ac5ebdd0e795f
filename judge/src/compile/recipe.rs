//! How to build one source, with or without checks.

use super::error::BuildError;
use super::request::{Built, Checks, Job};
use super::{cargo, source::Source, submission, tries};
use crate::{problems::Problem, run::limits::Limits, settings::Tools};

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

pub struct Recipe<'a> {
    pub build: Build,
    pub source: Source,
    pub problem: &'a Problem,
    pub tools: &'a Tools,
}

impl Recipe<'_> {
    pub fn build(&self, checks: Checks, compile_limits: Limits) -> Result<Built, BuildError> {
        match self.build {
            // The Makefile has built the crate within the limit, and this may build its dependencies.
            Build::Cargo => Ok(cargo::build(self.problem, checks)?),
            Build::Submission if checks == Checks::None => {
                submission::build(self.problem, self.tools)
            }
            Build::Submission | Build::Yours => {
                let job = Job::new(&self.source, self.problem.host, self.tools);
                tries::build(Job { checks, compile_limits, ..job })
            }
        }
    }
}
