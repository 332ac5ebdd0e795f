//! Runs an attempt at a problem on a case. It prints nothing, and any thread may call it.

use super::allowance::Allowance;
use super::diagnosis::{diagnose, Diagnosis};
use super::{interactor::Interactor, rule, task::Task};
use crate::compile::request::Builder;
use crate::options::Options;
use crate::problems::helpers::Role;
use crate::programs::attempt::Attempt;
use crate::programs::checked::InputSize;
use crate::programs::helper::Helper;
use crate::run::{ending::Run, limits::Limits, verdict::Verdict};
use crate::{cases::loading::Case, problems::Problem, terminal::shell_word};
use anyhow::{Context, Result};
use std::{path::Path, time::Duration};

pub struct Runner<'a> {
    pub problem: &'a Problem,
    pub options: &'a Options,
    pub attempt: Attempt<'a>,
    pub allowance: Allowance,
    checker: Option<Helper<'a>>,
    interactor: Option<Interactor<'a>>,
}

/// With overtime, a program is stopped at this multiple of its limit.
const OVERTIME_FACTOR: u32 = 3;

/// How the attempt did on one input.
pub struct Outcome {
    pub verdict: Verdict,
    /// For a TLE that had overtime: the verdict under that longer limit.
    pub with_overtime: Option<Verdict>,
    pub run: Run,
}

impl Outcome {
    pub fn has_failed(&self) -> bool {
        self.verdict.is_failure()
    }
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
        Ok(Runner::new(attempt, options, time_limit))
    }

    pub fn new(attempt: Attempt<'a>, options: &'a Options, time_limit: Option<Duration>) -> Self {
        let problem = attempt.problem;
        let allowance = Allowance::new(problem, attempt.request.as_ref(), time_limit);
        let checker = Helper::of(Role::Checker, problem, &options.tools);
        let interactor = Interactor::of(problem, &options.tools);
        Runner { problem, options, attempt, allowance, checker, interactor }
    }

    /// For a run that has failed on this case.
    pub fn diagnose(&self, case: &Case, run: &Run) -> Option<Diagnosis> {
        diagnose(&self.attempt, self.task(case), run)
    }

    pub fn task<'t>(&'t self, case: &'t Case) -> Task<'t> {
        let task = Task::plain(&case.input, self.allowance.limits);
        Task { expected: case.expected.as_deref(), interactor: self.interactor.as_ref(), ..task }
    }

    /// `None` if the input breaks the statement, as only our solutions promise more than that. With
    /// overtime, the program may run on past its limit, to show how slow it is.
    pub fn run_case(&self, case: &Case, has_overtime: bool) -> Result<Option<Outcome>> {
        let mut task = self.task(case);
        if case.broken_rule.is_some() {
            if self.attempt.is_yours() {
                return Ok(None);
            }
            task.limits.memory = Limits::NONE.memory;
        }
        // Against the hang guard, or with checks, the time says nothing of the judge's verdict.
        let is_time_comparable = !self.allowance.is_hang_guard && !self.attempt.is_checked();
        let outcome = if has_overtime && is_time_comparable {
            self.outcome_with_overtime(task)
        } else {
            self.outcome(task)
        };
        outcome.map(Some).with_context(|| format!("on {}", shell_word(&case.name)))
    }

    pub fn outcome(&self, task: Task) -> Result<Outcome> {
        self.outcome_when_fed(task.input, task)
    }

    /// The program gets `fed`, which is another form of the input that a checker gets.
    pub fn outcome_when_fed(&self, fed: &Path, task: Task) -> Result<Outcome> {
        let run = Task { input: fed, ..task }.run(&self.attempt.program_for(fed)?)?;
        let verdict = match (task.verdict(&run), &self.checker, task.expected) {
            (failure, ..) if failure.is_failure() => failure,
            (_, Some(checker), _) => rule::checked(checker, task, &run.stdout)?,
            (_, None, Some(expected)) if self.interactor.is_none() || run.has_output() => {
                rule::compared(expected, &run.stdout, self.problem.leniency)
            }
            // It judges alone.
            _ if self.interactor.is_some() => Verdict::Accepted,
            _ => Verdict::NotJudged,
        };
        Ok(Outcome { verdict, with_overtime: None, run })
    }

    fn outcome_with_overtime(&self, task: Task) -> Result<Outcome> {
        let limits = task.limits;
        let longer = Limits { time: limits.time.saturating_mul(OVERTIME_FACTOR), ..limits };
        let mut outcome = self.outcome(Task { limits: longer, ..task })?;
        if outcome.run.time > limits.time {
            outcome.with_overtime = Some(outcome.verdict);
            outcome.verdict = Verdict::TimeLimit(limits.time);
        }
        Ok(outcome)
    }

    /// A program may pass all the same, if it was given more time than the judge gives.
    pub fn is_slow_for_judge(&self, outcome: &Outcome) -> bool {
        !self.attempt.is_checked() && outcome.run.time > self.judges_time_limit()
    }

    pub fn judges_time_limit(&self) -> Duration {
        self.problem.time_limit_for(self.attempt.language())
    }
}
