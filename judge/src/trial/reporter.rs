//! Judges the attempts at one problem case by case, with a line for each.

use super::{advice::advice, diagnosis::diagnosis, evidence::evidence};
use super::{pattern::Pattern, tally::Tally};
use crate::compile::attempt::{on_trial, Attempt};
use crate::run::{limits::megabytes, process::Run, verdict::Verdict};
use crate::trial::status::Status;
use crate::{cases::loading::Case, files::read_text, problems::Problem};
use crate::{settings::Settings, terminal::shell_word};
use anyhow::Result;
use itertools::{chain, Itertools};

pub struct Session<'a> {
    problem: &'a Problem,
    settings: &'a Settings,
    attempts: Vec<Attempt<'a>>,
    pattern: Pattern,
    /// Whether a checked build has named the cause of a failure.
    is_explained: bool,
}

impl<'a> Session<'a> {
    pub fn open(problem: &'a Problem, settings: &'a Settings, tally: &mut Tally) -> Result<Self> {
        let attempts = on_trial(problem, settings)?;
        attempts[0].notes.iter().try_for_each(|note| tally.record(Status::Note, note, &[]))?;
        Ok(Session {
            problem,
            settings,
            attempts,
            pattern: Pattern::default(),
            is_explained: false,
        })
    }

    pub fn close(self, tally: &mut Tally) -> Result<()> {
        let note = self.pattern.note(self.problem, self.settings);
        note.map_or(Ok(()), |note| tally.record(Status::Note, &note, &[]))
    }

    pub fn judge(&mut self, case: &Case, tally: &mut Tally) -> Result<()> {
        let Session { problem, settings, .. } = *self;
        let folder = if matches!(settings.selection(), Ok(crate::selection::Selection::Input(_))) {
            String::new()
        } else {
            format!("{}/", problem.name)
        };
        let name = format!("{folder}{}", case.name.display());
        // Only our solutions promise more than the statement does.
        if let (Some(rule), Some(_)) = (&case.broken_rule, &settings.bin) {
            return tally.record(Status::Skip, &format!("{name}: {rule}"), &[]);
        }
        let mut results: Vec<_> =
            self.attempts.iter().map(|one| result(one, case)).try_collect()?;
        let figures = results.iter().map(|(attempt, _, run)| {
            let label = if self.attempts.len() > 1 { attempt.label } else { "" };
            format!("{:4} ms {:5.1} MB {label}", run.time.as_millis(), megabytes(run.memory))
        });
        let line = format!("{name:44} {}", figures.format(" ").to_string().trim_end());
        let is_slow =
            results.iter().any(|(.., run)| run.time > problem.time_limit && !settings.debug);
        let first_fault = results.iter().position(|(_, verdict, _)| *verdict != Verdict::Accepted);
        let (attempt, verdict, mut run) = results.swap_remove(first_fault.unwrap_or(0));
        self.pattern.add(problem, case, &verdict, &run)?;
        if verdict == Verdict::Accepted {
            let note = is_slow.then(|| format!("slower than the judge's {:?}", problem.time_limit));
            return tally.record(Status::Accepted, &line, note.as_slice());
        }

        let mut lines = Vec::from_iter(case.purpose.map(|purpose| format!("case:     {purpose}")));
        if tally.wants_details() {
            let build = if self.attempts.len() > 1 {
                format!(" ({} build)", attempt.label)
            } else {
                "".into()
            };
            // One cause is enough, but the first failure may have another.
            let is_wanted = !self.is_explained || settings.debug;
            let cause = is_wanted.then(|| diagnosis(attempt, &case.input, &mut run)).flatten();
            self.is_explained |= cause.is_some();
            let (why, more) = (format!("{verdict}{build}"), advice(attempt, &verdict, &run));
            lines =
                chain!([why], more, cause.into_iter().flatten(), lines, self.details(case, &run)?)
                    .collect();
        }
        tally.record(Status::of(&verdict), &line, &lines)
    }

    fn details(&self, case: &Case, run: &Run) -> Result<Vec<String>> {
        let mut lines = Vec::from_iter(
            case.broken_rule.iter().map(|rule| format!("beyond the statement: {rule}")),
        );
        lines.extend(evidence(&read_text(&case.input)?, case.input.as_ref(), &case.expected, run));
        let (repeat, by) = (
            crate::trial::repeat::make("test", self.problem, self.settings),
            if matches!(self.settings.selection(), Ok(crate::selection::Selection::Input(_))) {
                "IN"
            } else {
                "CASE"
            },
        );
        lines.push(format!("repeat:   {repeat} {by}={}", shell_word(&case.name)));
        Ok(lines)
    }
}

fn result<'a, 'b>(
    attempt: &'a Attempt<'b>,
    case: &Case,
) -> Result<(&'a Attempt<'b>, Verdict, Run)> {
    let mut limits = attempt.limits;
    limits.memory = case.broken_rule.as_ref().map_or(limits.memory, |_| u64::MAX);
    let run = attempt.program_for(&case.input)?.run(&case.input, limits)?;
    Ok((attempt, Verdict::of(&run, &case.expected, limits), run))
}
