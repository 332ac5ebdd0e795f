//! Which checks an input allows, and how a checked program is run.

use crate::compile::request::Checks;
use crate::{problems::language::Language, run::program::Program};
use std::path::Path;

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

/// Asks a checked program for a backtrace with its report. A leak is no fault.
pub fn with_backtraces(program: &Program) -> Program {
    program
        .clone()
        .variable("RUST_BACKTRACE", "1")
        .variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
        .variable("UBSAN_OPTIONS", "print_stacktrace=1:color=never")
}
