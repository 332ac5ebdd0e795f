//! Runs an attempt at a problem on a case. It prints nothing, and any thread may call it.

use super::allowance::{Allowance, Basis};
use super::diagnosis::{diagnose, Diagnosis};
use super::{interactor::Interactor, rule::Rule, task::Task};
use crate::compile::request::Builder;
use crate::options::{Options, Tools};
use crate::problems::helpers::Role;
use crate::programs::attempt::Attempt;
use crate::programs::checked::InputSize;
use crate::run::{ending::Run, limits::Limits, verdict::Verdict};
use crate::{cases::loading::Case, problems::Problem, terminal::shell_word};
use anyhow::{Context, Result};
use std::{path::Path, time::Duration};

pub struct Runner<'a> {
    pub problem: &'a Problem,
    pub attempt: Attempt<'a>,
    pub allowance: Allowance,
    rule: Rule<'a>,
    interactor: Option<Interactor<'a>>,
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
    pub fn has_failed(&self) -> bool {
        self.verdict.is_failure()
    }
}

/// What became of one case.
pub enum CaseResult<'a> {
    /// The input breaks this rule of the statement. Only our solutions promise more than that.
    Skipped {
        rule: String,
    },
    Judged(Outcome<'a>),
}

impl<'a> Runner<'a> {
    /// For the attempt that the options choose.
    pub fn build(
        problem: &'a Problem,
        options: &'a Options,
        builder: Builder,
        first_input: InputSize,
    ) -> Result<Self> {
        let time_limit = options.time_limit()?;
        let attempt = Attempt::chosen(problem, options, builder, first_input)?;
        Ok(Runner::new(problem, &options.tools, attempt, time_limit))
    }

    pub fn new(
        problem: &'a Problem,
        tools: &'a Tools,
        attempt: Attempt<'a>,
        time_limit: Option<Duration>,
    ) -> Self {
        let allowance = Allowance::new(problem, attempt.request.as_ref(), time_limit);
        Runner {
            problem,
            attempt,
            allowance,
            rule: Rule::of(problem, tools),
            interactor: Interactor::of(problem, tools),
        }
    }

    /// For a run that has failed on this case.
    pub fn diagnose(&self, case: &Case, run: &Run) -> Option<Diagnosis> {
        diagnose(&self.attempt, self.task(&case.input.fed(), case.expected.as_deref()), run)
    }

    pub fn task<'t>(&'t self, input: &'t Path, expected: Option<&'t str>) -> Task<'t> {
        let task = Task::plain(input, self.allowance.limits);
        Task { expected, interactor: self.interactor.as_ref(), ..task }
    }

    pub fn run_case(&self, case: &Case, overtime: Overtime) -> Result<CaseResult<'_>> {
        let input = case.input.fed();
        let mut task = self.task(&input, case.expected.as_deref());
        if let Some(rule) = &case.broken_rule {
            if self.attempt.is_yours() {
                return Ok(CaseResult::Skipped { rule: rule.clone() });
            }
            task.limits.memory = Limits::NONE.memory;
        }
        // Against the hang guard, or with checks, the time says nothing of the judge's verdict.
        let is_time_comparable =
            self.allowance.basis != Basis::HangGuard && !self.attempt.is_checked();
        let outcome = if overtime == Overtime::Granted && is_time_comparable {
            self.outcome_with_overtime(task)
        } else {
            self.outcome(task)
        };
        Ok(CaseResult::Judged(outcome.with_context(|| format!("on {}", shell_word(&case.name)))?))
    }

    pub fn outcome(&self, task: Task) -> Result<Outcome<'_>> {
        self.outcome_when_fed(task.input, task)
    }

    /// The program gets `fed`, which is another form of the input that a checker gets.
    pub fn outcome_when_fed(&self, fed: &Path, task: Task) -> Result<Outcome<'_>> {
        let (attempt, Task { input, expected, .. }) = (&self.attempt, task);
        let run = Task { input: fed, ..task }.run(&attempt.program_for(fed)?)?;
        let is_compared =
            self.problem.has(Role::Checker) || (expected.is_some() && run.has_output());
        let verdict = match task.verdict(&run) {
            // It judges alone.
            Verdict::Accepted if self.interactor.is_some() && !is_compared => Verdict::Accepted,
            Verdict::Accepted => self.rule.verdict(input, expected, &run.stdout)?,
            failure => failure,
        };
        Ok(Outcome { attempt, verdict, with_overtime: None, run })
    }

    fn outcome_with_overtime(&self, task: Task) -> Result<Outcome<'_>> {
        let limits = task.limits;
        let longer = Limits { time: limits.time.saturating_mul(OVERTIME_FACTOR), ..limits };
        let mut outcome = self.outcome(Task { limits: longer, ..task })?;
        if outcome.run.time > limits.time {
            outcome.with_overtime = Some(outcome.verdict);
            outcome.verdict = Verdict::TimeLimit(limits.time);
        }
        Ok(outcome)
    }

    /// Whether the report on this result would speak of time.
    pub fn is_over_time(&self, result: &CaseResult) -> bool {
        let CaseResult::Judged(outcome) = result else { return false };
        outcome.verdict.is_over_time() || self.is_slow_for_judge(outcome)
    }

    /// A program may pass all the same, if it was given more time than the judge gives.
    pub fn is_slow_for_judge(&self, outcome: &Outcome) -> bool {
        !outcome.attempt.is_checked() && outcome.run.time > self.judges_time_limit()
    }

    pub fn judges_time_limit(&self) -> Duration {
        self.problem.time_limit_for(self.attempt.language())
    }
}
