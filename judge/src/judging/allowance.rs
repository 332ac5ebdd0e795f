//! How much time and memory an attempt gets.

use crate::problems::{language::Language, Problem};
use crate::programs::attempt::Build;
use crate::run::limits::{Limits, MEGABYTE};
use std::time::Duration;

/// What the checks may cost a right program.
const CHECKED_TIME_FACTOR: u32 = 5;
const CHECKED_MEMORY_FACTOR: u64 = 8;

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
    /// The crate's `crate-time-limit`.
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
        let hang_guard = problem.crate_time_limit.filter(|_| entrant.build != Build::Yours);
        let (time, basis) = if let Some(time) = given {
            (time, Basis::Given)
        } else if let Some(time) = hang_guard {
            (time, Basis::HangGuard)
        } else if entrant.is_checked {
            (CHECKED_TIME_FACTOR * problem.time_limit, Basis::Checked)
        } else if let Some(time) = cpp_limit {
            (time, Basis::JudgeForCpp)
        } else {
            (problem.time_limit, Basis::Judge)
        };

        let mut memory = problem.memory_limit;
        if entrant.is_checked && entrant.build == Build::Yours {
            memory = checked_memory(problem);
        }
        Allowance {
            limits: Limits { stack: problem.host.stack, ..Limits::of(time, memory) },
            basis,
        }
    }
}

/// The sanitizers need some hundred megabytes, however little the problem allows.
pub fn checked_memory(problem: &Problem) -> u64 {
    CHECKED_MEMORY_FACTOR * problem.memory_limit.max(256 * MEGABYTE)
}

#[cfg(test)]
mod tests {
    use super::*;

    const YOUR_CPP: Entrant =
        Entrant { build: Build::Yours, language: Some(Language::Cpp), is_checked: false };

    /// Seconds and megabytes.
    fn limits(entrant: Entrant, given: Option<u64>) -> [u64; 2] {
        let settings = r#"{"time-limit": 3, "cpp-time-limit": 1, "crate-time-limit": 20}"#;
        let problem = Problem::example("emigration", settings).unwrap();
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
