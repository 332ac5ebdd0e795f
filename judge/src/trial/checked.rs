//! A source's builds with checks, each made when it is first wanted.

use crate::compile::error::BuildError;
use crate::compile::recipe::Recipe;
use crate::compile::request::{Built, Checks};
use crate::problems::hosts::Language;
use crate::run::{limits::Limits, program::Program};
use anyhow::{anyhow, Result};
use std::{path::Path, sync::OnceLock};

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

    /// As many checks as an input of this size allows.
    pub fn checks(self, language: Language) -> Checks {
        if self == InputSize::Large && language == Language::Cpp {
            Checks::Light
        } else {
            Checks::All
        }
    }
}

pub struct CheckedBuilds<'a> {
    pub recipe: Recipe<'a>,
    with_all_checks: OnceLock<Result<Built, BuildError>>,
    with_light_checks: OnceLock<Result<Built, BuildError>>,
}

impl<'a> CheckedBuilds<'a> {
    pub fn new(recipe: Recipe<'a>) -> Self {
        CheckedBuilds {
            recipe,
            with_all_checks: OnceLock::new(),
            with_light_checks: OnceLock::new(),
        }
    }

    /// A build that has failed is not tried again.
    pub fn program(&self, checks: Checks, compile_limits: Limits) -> Result<&Program> {
        let cell = match checks {
            Checks::Light => &self.with_light_checks,
            _ => &self.with_all_checks,
        };
        match cell.get_or_init(|| self.recipe.build(checks, compile_limits)) {
            Ok(built) => Ok(&built.program),
            Err(why) => Err(anyhow!("{why}")),
        }
    }
}

/// Asks a checked program for a backtrace with its report. A leak is no fault.
pub fn with_backtraces(program: &Program) -> Program {
    program
        .clone()
        .variable("RUST_BACKTRACE", "1")
        .variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
        .variable("UBSAN_OPTIONS", "print_stacktrace=1:color=never")
}
