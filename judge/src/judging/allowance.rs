//! How much time and memory an attempt gets.

use crate::compile::request::Request;
use crate::problems::{language::Language, Problem};
use crate::run::limits::{Limits, MEGABYTE};
use std::time::Duration;

/// What the checks may cost a right program.
const CHECKED_TIME_FACTOR: u32 = 5;
const CHECKED_MEMORY_FACTOR: u64 = 8;

#[derive(Clone, Copy)]
pub struct Allowance {
    pub limits: Limits,
    /// Whether its time is the crate's `crate-time-limit`.
    pub is_hang_guard: bool,
    /// Whether that is the judge's `cpp-time-limit`.
    pub is_for_cpp: bool,
}

impl Allowance {
    /// `request` is the attempt's. An executable or a command has none.
    pub fn new(problem: &Problem, request: Option<&Request>, given: Option<Duration>) -> Self {
        let language = request.map(|request| request.source.language);
        let is_yours = request.map_or(true, |request| request.is_yours);
        let is_checked = request.is_some_and(Request::is_checked);
        let hang_guard = problem.crate_time_limit.filter(|_| !is_yours);
        let usual_time = if is_checked {
            CHECKED_TIME_FACTOR * problem.time_limit
        } else {
            problem.time_limit_for(language)
        };
        let time = given.or(hang_guard).unwrap_or(usual_time);
        let memory =
            if is_checked && is_yours { checked_memory(problem) } else { problem.memory_limit };

        let has_cpp_limit = language == Some(Language::Cpp) && problem.cpp_time_limit.is_some();
        Allowance {
            limits: Limits { stack: problem.host.stack, ..Limits::of(time, memory) },
            is_hang_guard: given.is_none() && hang_guard.is_some(),
            is_for_cpp: given.is_none() && !is_checked && has_cpp_limit,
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
    use crate::compile::{request::Checks, source::Source};
    use crate::options::Options;

    /// Seconds and megabytes. Only `main.rs` is the problem's own, and `sol` is an executable.
    fn limits(file: &str, checks: Checks, given: Option<u64>) -> [u64; 2] {
        let settings = r#"{"time-limit": 3, "cpp-time-limit": 1, "crate-time-limit": 20}"#;
        let (problem, tools) =
            (Problem::example("emigration", settings).unwrap(), Options::example(&[]).tools);
        let request =
            Source::of(file.as_ref()).map(|source| Request::new(source, &problem, &tools));
        let request =
            request.map(|request| Request { checks, is_yours: file != "main.rs", ..request });
        let limits =
            Allowance::new(&problem, request.as_ref(), given.map(Duration::from_secs)).limits;
        [limits.time.as_secs(), limits.memory >> 20]
    }

    #[test]
    fn your_program_gets_its_languages_limit() {
        assert_eq!(limits("a.cpp", Checks::None, None), [1, 256]);
        assert_eq!(limits("a.c", Checks::None, None), [3, 256]);
        assert_eq!(limits("sol", Checks::None, None), [3, 256]);
    }

    #[test]
    fn a_crate_gets_twenty_seconds() {
        assert_eq!(limits("main.rs", Checks::None, None), [20, 256]);
    }

    #[test]
    fn checks_get_five_times_the_time_and_eight_times_the_memory() {
        assert_eq!(limits("a.cpp", Checks::All, None), [15, 2048]);
    }

    #[test]
    fn a_given_time_overrides_all_others() {
        assert_eq!(limits("a.cpp", Checks::None, Some(7)), [7, 256]);
        assert_eq!(limits("a.cpp", Checks::All, Some(7)), [7, 2048]);
        assert_eq!(limits("main.rs", Checks::None, Some(7)), [7, 256]);
    }
}
