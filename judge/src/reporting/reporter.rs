//! Tells the results on one problem's cases, in the order in which it is given them.

use super::advice::{advice, flood};
use super::{evidence, repeat};
use super::{status::Status, tally::Tally, usual_mistakes::Pattern};
use crate::cases::{choosing::Listed, loading::Case};
use crate::judging::runner::{Outcome, Runner};
use crate::judging::schedule::Audience;
use crate::programs::attempt::Attempt;
use crate::run::{limits::megabytes, verdict::Verdict};
use crate::{options::Selection, terminal::shell_word};
use anyhow::Result;
use itertools::chain;
use std::path::Path;

/// After this many, more TLEs on full-size cases would only keep the user waiting.
const ENOUGH_TLES: usize = 3;

pub struct Reporter<'a> {
    runner: &'a Runner<'a>,
    selection: &'a Selection,
    tally: &'a mut Tally,
    pattern: Pattern,
    /// Whether a checked build has named the cause of a failure.
    is_explained: bool,
    tles: usize,
    /// The note on the first case that passed with a flood on standard error.
    flood: Option<String>,
}

impl<'a> Reporter<'a> {
    /// Starts with the notes on the build.
    pub fn open(
        runner: &'a Runner,
        selection: &'a Selection,
        tally: &'a mut Tally,
    ) -> Result<Self> {
        for note in runner.attempt.notes() {
            tally.note(note)?;
        }
        Ok(Reporter {
            runner,
            selection,
            tally,
            pattern: Pattern::default(),
            is_explained: false,
            tles: 0,
            flood: None,
        })
    }

    /// Ends with what the results show when they are taken together.
    pub fn close(self) -> Result<()> {
        for note in chain(&self.flood, &self.conclusion()) {
            self.tally.note(note)?;
        }
        Ok(())
    }

    fn conclusion(&self) -> Option<String> {
        let problem = self.runner.problem;
        if self.pattern.fails_only_large_cases() {
            let stress = repeat::make("stress", problem, self.runner.options);
            return Some(format!("only large cases fail; to look for a small one: {stress}"));
        }
        // On a few chosen cases, a match would prove little.
        if *self.selection != Selection::AllCases {
            return None;
        }
        let mistake = self.pattern.only_match(&problem.knowledge.as_ref()?.mistakes)?;
        Some(format!("your answers match a usual mistake: {}", mistake.what))
    }

    fn title(&self, name: &Path) -> String {
        match self.selection {
            Selection::Input(_) => name.display().to_string(),
            _ => format!("{}/{}", self.runner.problem.entry.name, name.display()),
        }
    }

    /// For a program that passed only because it was given more time than the judge gives.
    fn slowness(&self, outcome: &Outcome) -> Option<String> {
        let is_slow = self.runner.is_slow_for_judge(outcome);
        is_slow.then(|| format!("slower than the judge's {:?}", self.runner.judges_time_limit()))
    }

    fn details(&mut self, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
        let Outcome { verdict, run, .. } = outcome;
        let mut lines = vec![verdict.to_string()];
        lines.extend(how_slow(outcome));
        lines.extend(advice(self.runner, case, outcome));

        let mut cause = None;
        if self.is_worth_diagnosing(outcome) {
            cause = self.runner.diagnose(case, run);
            self.is_explained |= cause.is_some();
        }
        lines.extend(cause.iter().flat_map(evidence::diagnosis));

        lines.extend(purpose(case));
        lines.extend(case.broken_rule.iter().map(|rule| format!("beyond the statement: {rule}")));
        lines.extend(evidence::of_failure(&self.runner.attempt, case, outcome, cause.is_some())?);

        let make = repeat::make("test", self.runner.problem, self.runner.options);
        let variable = if matches!(self.selection, Selection::Input(_)) { "IN" } else { "CASE" };
        lines.push(format!("repeat:   {make} {variable}={}", shell_word(&case.name)));
        Ok(lines)
    }

    /// With DEBUG=1 a cause comes for free. Without, it takes a second build and a second run.
    fn is_worth_diagnosing(&self, outcome: &Outcome) -> bool {
        if matches!(outcome.verdict, Verdict::HelperFault(_)) {
            return false;
        }
        if self.runner.attempt.is_checked() {
            return true;
        }
        if self.is_explained {
            return false;
        }
        // A fault can make a loop endless, but most TLEs are merely slow, so only the first is tried.
        if outcome.verdict.is_over_time() {
            return self.tles == 0
                && outcome.with_overtime.as_ref().map_or(true, Verdict::is_failure);
        }
        true
    }
}

impl Audience for Reporter<'_> {
    fn hear(&mut self, case: &Case, outcome: Option<Outcome>) -> Result<()> {
        let title = self.title(&case.name);
        let Some(outcome) = &outcome else {
            let rule = case.broken_rule.as_deref().unwrap_or_default();
            return self.tally.record(Status::Skip, &format!("{title}: {rule}"), &[]);
        };

        self.pattern.add(self.runner.problem, case, outcome)?;
        let mut details = if outcome.verdict == Verdict::NotJudged {
            chain(self.slowness(outcome), evidence::start_of("output:", &outcome.run.stdout))
                .collect()
        } else if !outcome.has_failed() {
            self.slowness(outcome).into_iter().collect()
        } else if self.tally.wants_details() {
            self.details(case, outcome)?
        } else {
            chain(how_slow(outcome), purpose(case)).collect()
        };
        if !outcome.has_failed()
            && self.runner.problem.knowledge.is_none()
            && !outcome.run.stderr.is_empty()
        {
            details.extend(evidence::start_of("stderr:", &outcome.run.stderr));
        }
        if outcome.verdict == Verdict::Accepted && self.flood.is_none() {
            self.flood = flood(&outcome.run).map(|flood| format!("{title} passed, but {flood}"));
        }
        if outcome.verdict.is_over_time() {
            self.tles += 1;
        }
        let line = format!("{title:44} {}", figures(&self.runner.attempt, outcome));
        self.tally.record(Status::of(&outcome.verdict), &line, &details)
    }

    fn hear_of_unreadable(&mut self, why: &anyhow::Error) -> Result<()> {
        self.tally.record(Status::Fail, &format!("{why:#}"), &[])
    }

    /// Cases that the user has named are always run, and so are a crate's.
    fn waives(&mut self, listed: &Listed) -> Result<bool> {
        let is_waived = self.tles >= ENOUGH_TLES
            && matches!(listed, Listed::FullSize(_))
            && self.runner.attempt.is_yours()
            && *self.selection == Selection::AllCases;
        if is_waived {
            let name = listed.name();
            let why =
                format!("after {ENOUGH_TLES} TLEs; to run it, add CASE={}", shell_word(&name));
            self.tally.record(Status::Skip, &format!("{}: {why}", self.title(&name)), &[])?;
        }
        Ok(is_waived)
    }

    /// Only the first TLE gets any.
    fn grants_overtime(&self) -> bool {
        self.tles == 0
    }
}

/// What overtime has shown. It tells a constant factor from a wrong idea.
fn how_slow(outcome: &Outcome) -> Option<String> {
    let seconds = outcome.run.time.as_secs_f64();
    Some(match outcome.with_overtime.as_ref()? {
        Verdict::Accepted => format!("left to run, it gave the right answer after {seconds:.2} s"),
        Verdict::WrongAnswer(_) => {
            format!("left to run, it gave a wrong answer after {seconds:.2} s")
        }
        Verdict::TimeLimit(longer) if !outcome.run.has_exited() => {
            format!("left to run, it was still running after {} s", longer.as_secs_f64())
        }
        Verdict::TimeLimit(_) | Verdict::NotJudged => {
            format!("left to run, it ended after {seconds:.2} s")
        }
        failure => format!("left to run, it failed after {seconds:.2} s: {failure}"),
    })
}

fn purpose(case: &Case) -> Option<String> {
    case.purpose.map(|purpose| format!("case:     {purpose}"))
}

/// Time and memory, with a label if they are those of the file to paste.
fn figures(attempt: &Attempt, Outcome { run, verdict, .. }: &Outcome) -> String {
    let figures = format!("{:4} ms {:5.1} MB", run.time.as_millis(), megabytes(run.memory));
    if !attempt.is_yours() && !attempt.is_by_cargo() {
        format!("{figures} {}", attempt.label())
    } else if *verdict == Verdict::NotJudged {
        format!("{figures} {verdict}")
    } else {
        figures
    }
}
