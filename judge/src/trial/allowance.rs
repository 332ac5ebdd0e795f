//! How much time and memory an attempt gets.

use super::attempt::Build;
use crate::problems::{hosts::Language, Problem};
use crate::run::limits::{Limits, MEMORY_LIMIT};
use std::time::Duration;

/// For the crates' own builds: it catches a hang, but a slow machine cannot trip it.
const HANG_GUARD: Duration = Duration::from_secs(20);

/// What the checks may cost a right program.
const CHECKED_TIME_FACTOR: u32 = 5;
pub const CHECKED_MEMORY: u64 = 8 * MEMORY_LIMIT;

#[derive(Clone, Copy)]
pub struct Allowance {
    pub limits: Limits,
    pub basis: Basis,
}

/// Where the time limit comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// `TL=`.
    Given,
    HangGuard,
    /// The judge's, multiplied for a build with checks.
    Checked,
    /// The judge's, where it gives C++ less than other languages.
    JudgeForCpp,
    Judge,
}

/// The facts about an attempt that decide its limits.
#[derive(Clone, Copy)]
pub struct Entrant {
    pub build: Build,
    pub language: Option<Language>,
    pub is_checked: bool,
}

impl Allowance {
    pub fn new(problem: &Problem, entrant: Entrant, given: Option<Duration>) -> Self {
        let cpp_limit = problem.cpp_time_limit.filter(|_| entrant.language == Some(Language::Cpp));
        let is_yours = entrant.build == Build::Yours;
        let mut allowance = if let Some(time) = given {
            Allowance::of(time, Basis::Given)
        } else if !is_yours {
            Allowance::of(HANG_GUARD, Basis::HangGuard)
        } else if entrant.is_checked {
            Allowance::of(CHECKED_TIME_FACTOR * problem.time_limit, Basis::Checked)
        } else if let Some(time) = cpp_limit {
            Allowance::of(time, Basis::JudgeForCpp)
        } else {
            Allowance::of(problem.time_limit, Basis::Judge)
        };
        if is_yours && entrant.is_checked {
            allowance.limits.memory = CHECKED_MEMORY;
        }
        allowance
    }

    fn of(time: Duration, basis: Basis) -> Self {
        Allowance { limits: Limits::of(time), basis }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const YOUR_CPP: Entrant =
        Entrant { build: Build::Yours, language: Some(Language::Cpp), is_checked: false };

    /// Seconds and megabytes on emigration.
    fn limits(entrant: Entrant, given: Option<u64>) -> [u64; 2] {
        let problem = crate::problems::named("emigration").unwrap();
        let limits = Allowance::new(&problem, entrant, given.map(Duration::from_secs)).limits;
        [limits.time.as_secs(), limits.memory >> 20]
    }

    #[test]
    fn your_program_gets_its_languages_limit() {
        assert_eq!(limits(YOUR_CPP, None), [1, 256]);
        assert_eq!(limits(Entrant { language: Some(Language::C), ..YOUR_CPP }, None), [3, 256]);
        assert_eq!(limits(Entrant { language: None, ..YOUR_CPP }, None), [3, 256]);
    }

    #[test]
    fn a_crate_gets_twenty_seconds() {
        let cargo = Entrant { build: Build::Cargo, language: Some(Language::Rust), ..YOUR_CPP };
        assert_eq!(limits(cargo, None), [20, 256]);
    }

    #[test]
    fn checks_get_five_times_the_time_and_eight_times_the_memory() {
        assert_eq!(limits(Entrant { is_checked: true, ..YOUR_CPP }, None), [15, 2048]);
    }

    #[test]
    fn a_given_time_overrides_all_others() {
        assert_eq!(limits(YOUR_CPP, Some(7)), [7, 256]);
        assert_eq!(limits(Entrant { is_checked: true, ..YOUR_CPP }, Some(7)), [7, 2048]);
        assert_eq!(limits(Entrant { build: Build::Cargo, ..YOUR_CPP }, Some(7)), [7, 256]);
    }
}
