//! What `make submit` tries before it hands a source over. A wrong submission costs a penalty.

use super::{advice, repeat, status::Status};
use crate::cases::choosing::{self, Listed};
use crate::cases::loading::Case;
use crate::compile::source::Source;
use crate::judging::diagnosis::Diagnosis;
use crate::judging::line_ends;
use crate::judging::runner::{Outcome, Runner};
use crate::judging::schedule::{judge_all, Audience};
use crate::problems::{helpers::Role, language::Language};
use crate::run::verdict::Verdict;
use crate::terminal::{excerpt, shell_word};
use anyhow::{anyhow, ensure, Result};
use itertools::chain;

/// What AddressSanitizer says of right programs too. Its frames are larger than the judge's, and it
/// is misled by a program that hands out memory itself.
const CAUSED_BY_CHECKS: [&str; 5] = [
    "stack-overflow",
    "attempting free",
    "alloc-dealloc-mismatch",
    "new-delete-type-mismatch",
    "requested allocation size",
];

/// The lines to show, of which a right source gets none. `runner` has the submission.
pub fn last_check(runner: &Runner) -> Vec<String> {
    if let Some(why) = runner.problem.why_not_judged() {
        return vec![format!("note: nothing was judged: {why}")];
    }
    let stored = choosing::stored(runner.problem);
    let cases = choosing::all(runner.problem, stored.pairs);
    let unfinished = stored.leftovers.faults.first().map(|fault| fault.why.clone());
    let mut check = LastCheck { runner, warning: Vec::new(), stderr: None, unfinished };
    if let Err(why) = check.judge_in_every_way(&cases) {
        check.unfinished = Some(format!("{why:#}"));
    }
    let note = check.unfinished.map(|why| format!("note: the last check was not finished: {why}"));
    let strays = stored.leftovers.notes().map(|note| format!("note: {note}"));
    chain!(check.stderr, check.warning, note, strays).collect()
}

fn warning_on_crlf(runner: &Runner, source: &Source, cases: &[Listed]) -> Result<Vec<String>> {
    let Some((case, verdict)) = line_ends::first_failure(runner, cases)? else {
        return Ok(Vec::new());
    };
    let [source, case] = [&source.file, &case.name].map(shell_word);
    let (status, host) = (Status::of(&verdict).code(), runner.problem.host.name);
    Ok(vec![
        format!("warning: {source} gets {status} on {case} if its lines end in CRLF: {verdict}"),
        format!("         {host} may send them so, and read_line keeps the CR; use trim_end()"),
    ])
}

struct LastCheck<'a> {
    runner: &'a Runner<'a>,
    /// On the first failure.
    warning: Vec<String>,
    /// On the first case that has passed with words on standard error.
    stderr: Option<String>,
    /// The first reason why some case was not tried.
    unfinished: Option<String>,
}

impl Audience for LastCheck<'_> {
    fn hear(&mut self, case: &Case, outcome: Option<Outcome>) -> Result<()> {
        let Some(outcome) = &outcome else { return Ok(()) };
        if let Verdict::HelperFault(why) = &outcome.verdict {
            return self.hear_of_unreadable(&anyhow!("on {}: {why}", shell_word(&case.name)));
        }
        if self.runner.attempt.is_checked() {
            return self.hear_of_checked(case, outcome);
        }

        if outcome.has_failed() {
            let cause = self.runner.diagnose(case, &outcome.run);
            self.warn(case, outcome, &outcome.verdict, cause);
        } else if self.runner.is_slow_for_judge(outcome) {
            self.warn(case, outcome, &Verdict::TimeLimit(self.runner.judges_time_limit()), None);
        } else if case.broken_rule.is_none() && self.stderr.is_none() {
            self.stderr = self.on_stderr(case, outcome);
        }
        Ok(())
    }

    fn hear_of_unreadable(&mut self, why: &anyhow::Error) -> Result<()> {
        self.unfinished.get_or_insert(format!("{why:#}"));
        Ok(())
    }

    fn has_heard_enough(&self) -> bool {
        !self.warning.is_empty()
    }
}

impl LastCheck<'_> {
    fn judge_in_every_way(&mut self, cases: &[Listed]) -> Result<()> {
        let Runner { problem, options, attempt, .. } = self.runner;
        judge_all(self.runner, cases, self)?;

        let source = attempt.source().expect("a submission is a source");
        let may_get_crlf = problem.host.may_send_crlf && !problem.has(Role::Interactor);
        if self.warning.is_empty() && source.language == Language::Rust && may_get_crlf {
            self.warning = warning_on_crlf(self.runner, source, cases)?;
        }
        if self.warning.is_empty() && !cases.is_empty() && attempt.hides_faults() {
            let runner = &Runner::new(attempt.with_quiet_checks()?, options, None);
            let mut checked = LastCheck {
                runner,
                warning: Vec::new(),
                stderr: None,
                unfinished: self.unfinished.take(),
            };
            judge_all(runner, cases, &mut checked)?;
            (self.warning, self.unfinished) = (checked.warning, checked.unfinished);
            ensure!(
                !runner.attempt.built.remarks.lacks_sanitizers,
                "this compiler has no sanitizers"
            );
        }
        Ok(())
    }

    /// Most likely a forgotten debug print, which may cost the judge's time.
    fn on_stderr(&self, case: &Case, outcome: &Outcome) -> Option<String> {
        let stderr = String::from_utf8_lossy(&outcome.run.stderr);
        let first = excerpt(stderr.trim().lines().next()?, 160);
        let [source, case] = [&self.runner.attempt.source()?.file, &case.name].map(shell_word);
        Some(format!("warning: {source} writes to standard error on {case}: {first}"))
    }

    /// The checks cost time and memory, and may not work on this machine at all. So only a wrong
    /// answer counts, or a stop with a cause.
    fn hear_of_checked(&mut self, case: &Case, outcome: &Outcome) -> Result<()> {
        let Outcome { verdict, run, .. } = outcome;
        if !outcome.has_failed() {
            return Ok(());
        }
        match self.runner.diagnose(case, run) {
            Some(found) if CAUSED_BY_CHECKS.iter().any(|cause| found.cause.starts_with(cause)) => {}
            Some(found) => self.warn(case, outcome, verdict, Some(found)),
            None if matches!(verdict, Verdict::WrongAnswer(_)) => {
                self.warn(case, outcome, verdict, None)
            }
            None => {
                let case = shell_word(&case.name);
                return Err(anyhow!("the checked build cannot get through {case}: {verdict}"));
            }
        }
        Ok(())
    }

    fn warn(&mut self, case: &Case, outcome: &Outcome, verdict: &Verdict, seen: Option<Diagnosis>) {
        let attempt = &self.runner.attempt;
        let which = match attempt.source() {
            Some(source) if !attempt.is_checked() => shell_word(&source.file),
            _ => "the checked build".into(),
        };
        let mut why = verdict.to_string();
        let mut details = Vec::new();
        if let Some(Diagnosis { cause, location }) = seen {
            if attempt.is_checked() {
                why = cause;
            } else {
                details.push(format!("checked: {cause}"));
            }
            details.extend(location);
        } else if matches!(verdict, Verdict::RuntimeError(_)) {
            // Python names its exception there.
            let stderr = String::from_utf8_lossy(&outcome.run.stderr);
            details.extend(stderr.trim_end().lines().last().map(String::from));
        }

        let hint = advice::advice(self.runner, case, outcome);

        let status = Status::of(verdict).code();
        let name = shell_word(&case.name);
        self.warning
            .push(format!("warning: {which} gets {status} on {name}: {}", excerpt(&why, 160)));
        let details = chain!(
            details.iter().map(|line| excerpt(line, 160)),
            hint,
            [self.command_that_shows(case)]
        );
        self.warning.extend(details.map(|line| format!("         {line}")));
    }

    fn command_that_shows(&self, case: &Case) -> String {
        let mut options = self.runner.options.clone();
        options.debug = self.runner.attempt.is_checked();
        options.tools.drop_flags();
        // Without BIN=, `make test` would judge cargo's build, and perhaps give it longer.
        options.bin.get_or_insert_with(|| self.runner.problem.entry.source.clone().into());
        let make = repeat::make("test", self.runner.problem, &options);
        format!("to see it: {make} CASE={}", shell_word(&case.name))
    }
}
