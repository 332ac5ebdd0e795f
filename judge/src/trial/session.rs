//! Judges the attempts at one problem case by case, with a line for each.

use super::{advice::advice, diagnosis::diagnosis, evidence::evidence, tally::Tally};
use crate::build::attempt::Attempt;
use crate::run::{limits::megabytes, process::Run, verdict::Verdict};
use crate::{cases::loading::Case, files::read_text, problems::Problem};
use crate::{settings::Settings, terminal::shell_word};
use anyhow::Result;

pub struct Session<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub attempts: Vec<Attempt<'a>>,
    pub is_explained: bool,
}

impl Session<'_> {
    pub fn judge(&mut self, case: &Case, tally: &mut Tally) -> Result<()> {
        let name = format!("{}/{}", self.problem.name, case.name.display());
        // Only our solutions promise more than the statement does.
        if let (Some(rule), Some(_)) = (&case.broken_rule, &self.settings.bin) {
            return tally.say("skip", &format!("{name}: {rule}"), &[]);
        }
        let (mut figures, mut notes, mut fault) = (Vec::new(), Vec::new(), None);
        for attempt in &self.attempts {
            let mut limits = attempt.limits;
            limits.memory = case.broken_rule.as_ref().map_or(limits.memory, |_| u64::MAX);
            let run = attempt.program_for(&case.input)?.run(&case.input, limits)?;
            let (ms, mb) = (run.time.as_millis(), megabytes(run.memory));
            let label = if self.attempts.len() > 1 { attempt.label } else { "" };
            figures.push(format!("{ms:4} ms {mb:5.1} MB {label}"));
            match Verdict::of(&run, &case.expected, limits) {
                Verdict::Accepted if run.time > self.problem.time_limit && !self.settings.debug => {
                    notes = vec![format!("slower than the judge's {:?}", self.problem.time_limit)];
                }
                Verdict::Accepted => {}
                verdict => fault = fault.or(Some((attempt, verdict, run))),
            }
        }
        let line = format!("{name:44} {}", figures.join(" ").trim_end());
        let Some((attempt, verdict, mut run)) = fault else {
            return tally.say("AC", &line, &notes);
        };
        let mut details = Vec::new();
        if tally.wants_details() {
            // One cause is enough, but the first failure may have another.
            let is_wanted = !self.is_explained || self.settings.debug;
            let cause = is_wanted.then(|| diagnosis(attempt, &case.input, &mut run)).flatten();
            self.is_explained |= cause.is_some();
            details = self.details(case, attempt, &verdict, &run)?;
            details.splice(1..1, cause.unwrap_or_default());
        }
        tally.say(verdict.code(), &line, &details)
    }

    fn details(
        &self,
        case: &Case,
        attempt: &Attempt,
        verdict: &Verdict,
        run: &Run,
    ) -> Result<Vec<String>> {
        let build =
            if self.attempts.len() > 1 { format!(" ({} build)", attempt.label) } else { "".into() };
        let mut lines = vec![format!("{verdict}{build}")];
        lines.extend(advice(attempt, verdict, run));
        lines.extend(case.broken_rule.iter().map(|rule| format!("beyond the statement: {rule}")));
        lines.extend(evidence(&read_text(&case.input)?, case.input.as_ref(), &case.expected, run));
        let repeat = self.settings.repeat("test", self.problem);
        lines.push(format!("repeat:   {repeat} CASE={}", shell_word(&case.name)));
        Ok(lines)
    }
}
