//! Runs the attempts at one problem on a case. It prints nothing, and any thread may call it.

use super::allowance::{Allowance, Basis, Entrant};
use super::rule::Rule;
use crate::building::attempt::{Attempt, Build};
use crate::building::checked::InputSize;
use crate::compile::error::BuildError;
use crate::run::{ending::Run, limits::Limits, program::Output, verdict::Verdict};
use crate::settings::{Settings, Tools};
use crate::{cases::loading::Case, problems::Problem, terminal::shell_word};
use anyhow::{Context, Result};
use std::{path::Path, thread, time::Duration};

pub struct Runner<'a> {
    pub problem: &'a Problem,
    /// The user's program, or else the crate's two builds.
    pub attempts: Vec<Attempt<'a>>,
    /// The same for all of them.
    pub allowance: Allowance,
    rule: Rule<'a>,
}

/// Whether a program may run on past its time limit, to show how slow it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Overtime {
    None,
    Granted,
}

/// With overtime, a program is stopped at this multiple of its limit.
const OVERTIME_FACTOR: u32 = 3;

/// How one attempt did on one input.
pub struct Outcome<'a> {
    pub attempt: &'a Attempt<'a>,
    pub verdict: Verdict,
    /// For a TLE that had overtime: the verdict under that longer limit.
    pub with_overtime: Option<Verdict>,
    pub run: Run,
}

impl Outcome<'_> {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// An input that an attempt fails.
pub struct Fault<'a> {
    pub input: String,
    pub expected: String,
    pub outcome: Outcome<'a>,
}

/// What became of one case.
pub enum CaseResult<'a> {
    /// The input breaks this rule of the statement. Only our solutions promise more than that.
    Skipped { rule: String },
    /// An outcome for each attempt.
    Judged(Vec<Outcome<'a>>),
}

impl<'a> Runner<'a> {
    /// Builds what the settings ask for. With DEBUG=1, that suits the first input.
    pub fn build(
        problem: &'a Problem,
        settings: &'a Settings,
        first_input: InputSize,
    ) -> Result<Self> {
        let time_limit = settings.time_limit()?;
        let tools = &settings.tools;
        let checked_for = settings.debug.then_some(first_input);
        let attempts = match &settings.bin {
            Some(bin) => Attempt::of_user(bin, problem, tools, checked_for).map(|one| vec![one]),
            None => Attempt::of_crate(problem, tools, checked_for),
        };
        Ok(Runner::new(problem, tools, attempts.map_err(BuildError::shown)?, time_limit))
    }

    pub fn new(
        problem: &'a Problem,
        tools: &'a Tools,
        attempts: Vec<Attempt<'a>>,
        time_limit: Option<Duration>,
    ) -> Self {
        let first = &attempts[0];
        let entrant = Entrant {
            build: first.build,
            language: first.language(),
            is_checked: first.is_checked(),
        };
        let allowance = Allowance::new(problem, entrant, time_limit);
        Runner { problem, attempts, allowance, rule: Rule::of(problem, tools) }
    }

    pub fn notes(&self) -> impl Iterator<Item = &String> {
        self.attempts[0].notes()
    }

    pub fn is_yours(&self) -> bool {
        self.attempts[0].build == Build::Yours
    }

    pub fn run_case(&self, case: &Case, overtime: Overtime) -> Result<CaseResult<'_>> {
        let mut limits = self.allowance.limits;
        if let Some(rule) = &case.broken_rule {
            if self.is_yours() {
                return Ok(CaseResult::Skipped { rule: rule.clone() });
            }
            limits.memory = Limits::NONE.memory;
        }
        // Against the hang guard, or with checks, the time says nothing of the judge's verdict.
        let is_time_comparable =
            self.allowance.basis != Basis::HangGuard && !self.attempts[0].is_checked();

        let mut outcomes = Vec::new();
        for attempt in &self.attempts {
            let outcome = if overtime == Overtime::Granted && is_time_comparable {
                self.outcome_with_overtime(attempt, case, limits)
            } else {
                self.outcome(attempt, &case.input.fed(), &case.expected, limits)
            };
            outcomes.push(outcome.with_context(|| format!("on {}", shell_word(&case.name)))?);
        }
        Ok(CaseResult::Judged(outcomes))
    }

    pub fn outcome<'b>(
        &self,
        attempt: &'b Attempt,
        input: &Path,
        expected: &str,
        limits: Limits,
    ) -> Result<Outcome<'b>> {
        let program = attempt.program_for(input)?;
        let run = attempt.place.run(&program, input, limits, Output::Collected)?;
        let verdict = match Verdict::of(&run, limits) {
            Verdict::Accepted => self.rule.verdict(input, expected, &run.stdout)?,
            failure => failure,
        };
        Ok(Outcome { attempt, verdict, with_overtime: None, run })
    }

    /// Runs the attempts side by side.
    pub fn outcomes_at_once(
        &self,
        input: &Path,
        expected: &str,
        limits: Limits,
    ) -> Result<Vec<Outcome<'_>>> {
        thread::scope(|scope| {
            let start =
                |attempt| scope.spawn(move || self.outcome(attempt, input, expected, limits));
            let threads: Vec<_> = self.attempts.iter().map(start).collect();
            threads.into_iter().map(|thread| thread.join().expect("no panic")).collect()
        })
    }

    fn outcome_with_overtime<'b>(
        &self,
        attempt: &'b Attempt,
        case: &Case,
        limits: Limits,
    ) -> Result<Outcome<'b>> {
        let longer = Limits { time: limits.time.saturating_mul(OVERTIME_FACTOR), ..limits };
        let mut outcome = self.outcome(attempt, &case.input.fed(), &case.expected, longer)?;
        if outcome.run.time > limits.time {
            outcome.with_overtime = Some(outcome.verdict);
            outcome.verdict = Verdict::TimeLimit(limits.time);
        }
        Ok(outcome)
    }

    /// Whether the report on this result would speak of time.
    pub fn is_over_time(&self, result: &CaseResult) -> bool {
        let CaseResult::Judged(outcomes) = result else { return false };
        outcomes
            .iter()
            .any(|outcome| outcome.verdict.is_over_time() || self.is_slow_for_judge(outcome))
    }

    /// A program may pass all the same, if it was given more time than the judge gives.
    pub fn is_slow_for_judge(&self, outcome: &Outcome) -> bool {
        !outcome.attempt.is_checked() && outcome.run.time > self.judges_time_limit()
    }

    pub fn judges_time_limit(&self) -> Duration {
        self.problem.time_limit_for(self.attempts[0].language())
    }
}
