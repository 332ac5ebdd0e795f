//! One program on trial.

use super::checked::{with_backtraces, CheckedBuilds, InputSize};
use crate::compile::request::{Built, Checks, COMPILE_LIMITS};
use crate::compile::{recipe::Build, source::Source};
use crate::problems::hosts::Language;
use crate::run::{limits::Limits, place::Place, program::Program};
use anyhow::{Context, Result};
use std::path::Path;

pub struct Attempt<'a> {
    pub build: Build,
    pub place: Place,
    pub built: Built,
    /// Those that `built` was made with.
    pub checks: Checks,
    /// `None` for an executable or a command.
    pub checked_builds: Option<CheckedBuilds<'a>>,
}

impl Attempt<'_> {
    pub fn source(&self) -> Option<&Source> {
        self.checked_builds.as_ref().map(|builds| &builds.recipe.source)
    }

    pub fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    /// Whether it was built with checks, and its language has any.
    pub fn is_checked(&self) -> bool {
        self.checks != Checks::None && self.language() != Some(Language::Python)
    }

    /// Whether a checked build can find what the judge's build lets pass. Python and Java check
    /// every index anyway.
    pub fn hides_faults(&self) -> bool {
        matches!(self.language(), Some(Language::Rust | Language::Cpp | Language::C))
    }

    /// What the user should know before it runs.
    pub fn notes(&self) -> impl Iterator<Item = &String> {
        self.built.remarks.notes.iter().chain(&self.built.remarks.why_not_submittable)
    }

    /// The program that is judged on this input.
    pub fn program_for(&self, input: &Path) -> Result<Program> {
        if self.is_checked() {
            self.checked_program_for(input, COMPILE_LIMITS)
        } else {
            Ok(self.built.program.clone())
        }
    }

    /// The program with as many checks as this input allows.
    pub fn checked_program_for(&self, input: &Path, compile_limits: Limits) -> Result<Program> {
        let builds = self.checked_builds.as_ref().context("only a source can be checked")?;
        let checks = InputSize::of(input).checks(builds.recipe.source.language);
        if checks == self.checks {
            return Ok(with_backtraces(&self.built.program));
        }
        builds.program(checks, compile_limits).map(with_backtraces)
    }
}
