//! What `make submit` tries before it hands a source over. A wrong submission costs a penalty.

use super::attempt::Attempt;
use super::diagnosis::{checked_limits, explain, Diagnosis, RUN_TIME};
use super::runner::{CaseResult, Outcome, Overtime, Runner};
use super::{extra_lines::extra_lines, repeat, status::Status};
use crate::cases::choosing::{self, Listed};
use crate::cases::loading::Case;
use crate::compile::{request::COMPILE_LIMITS, source::Source};
use crate::run::{ending::Run, program::Output, verdict::Verdict};
use crate::terminal::{excerpt, shell_word};
use crate::{problems::Problem, settings::Settings};
use anyhow::Result;
use itertools::Itertools;
use std::{path::PathBuf, thread};

/// The first thing that went wrong.
pub struct Finding {
    case: PathBuf,
    is_on_checked_build: bool,
    status: Status,
    why: String,
    /// The user's line, if the checked build names it.
    place: Option<String>,
}

impl Finding {
    fn of_verdict(case: &Case, verdict: &Verdict) -> Self {
        Finding {
            case: case.name.clone(),
            is_on_checked_build: false,
            status: Status::of(verdict),
            why: verdict.to_string(),
            place: None,
        }
    }

    /// Two or three lines, the last with the command that shows it.
    pub fn warning(&self, source: &Source, problem: &Problem, settings: &Settings) -> Vec<String> {
        let which = if self.is_on_checked_build {
            "the checked build".into()
        } else {
            shell_word(&source.file)
        };
        let verdict = self.status.code();
        let case = shell_word(&self.case);
        let mut settings = settings.clone();
        settings.debug = self.is_on_checked_build;

        let mut lines = vec![format!("warning: {which} gets {verdict} on {case}: {}", self.why)];
        lines.extend(self.place.iter().map(|place| format!("         {}", excerpt(place, 160))));
        lines.push(format!(
            "         to see it: {} CASE={case}",
            repeat::make("test", problem, &settings)
        ));
        lines
    }
}

/// Tries the stored cases on the judge's build, and if they pass, on the checked build too.
pub fn last_check(runner: &Runner) -> Result<Option<Finding>> {
    let problem = runner.problem;
    // `make test` tells of a case that cannot be read or breaks the statement.
    let stored = choosing::stored(problem).pairs.into_iter().map(Listed::Stored);
    let stored = stored.flat_map(|case| case.load(problem));
    let stored = stored.filter(|case| case.broken_rule.is_none()).collect_vec();
    for case in &stored {
        let CaseResult::Judged(outcomes) = runner.run_case(case, Overtime::None)? else { continue };
        if let Some(Outcome { verdict, .. }) = outcomes.iter().find(|outcome| !outcome.passed()) {
            return Ok(Some(Finding::of_verdict(case, verdict)));
        }
    }

    let attempt = &runner.attempts[0];
    if !attempt.hides_faults() {
        return Ok(None);
    }
    // In C++ the two sizes have different builds, so they are best made side by side.
    thread::scope(|scope| {
        let on_large = scope.spawn(|| first_checked_finding(attempt, &at_upper_bounds(problem)?));
        let on_stored = first_checked_finding(attempt, &stored)?;
        Ok(on_stored.or(on_large.join().expect("no panic")?))
    })
}

fn at_upper_bounds(problem: &Problem) -> Result<Vec<Case>> {
    let cases =
        problem.full_size.iter().filter(|case| problem.at_upper_bounds.contains(&case.name));
    cases.map(|case| Listed::FullSize(case).load(problem)).collect()
}

/// The checks cost time and memory, and may not work on this machine at all. So only a wrong answer
/// counts, or a stop with a cause.
fn first_checked_finding(attempt: &Attempt, cases: &[Case]) -> Result<Option<Finding>> {
    for case in cases {
        let input = case.input.fed();
        let program = attempt.checked_program_for(&input, COMPILE_LIMITS)?;
        let limits = checked_limits(RUN_TIME);
        let run = attempt.place.run(&program, &input, limits, Output::Collected)?;
        let verdict = Verdict::of(&run, &case.expected, limits);
        let finding = Finding { is_on_checked_build: true, ..Finding::of_verdict(case, &verdict) };
        match (&verdict, explain(&run, attempt)) {
            (Verdict::Accepted, _) => {}
            (_, Some(Diagnosis { cause, place, .. })) => {
                return Ok(Some(Finding { why: excerpt(&cause, 160), place, ..finding }));
            }
            (Verdict::WrongAnswer(_), None) if !only_adds_lines(&run, case) => {
                return Ok(Some(finding))
            }
            (_, None) => break,
        }
    }
    Ok(None)
}

/// Some templates print more when debug assertions are on, which on the judge they are not.
fn only_adds_lines(run: &Run, case: &Case) -> bool {
    extra_lines(&case.expected, &String::from_utf8_lossy(&run.stdout)).is_some()
}
