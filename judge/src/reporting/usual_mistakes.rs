//! What the results on a problem's cases show when they are taken together.

use crate::problems::Problem;
use crate::{cases::loading::Case, files::read_text};
use crate::{judging::runner::Outcome, run::verdict::Verdict};
use anyhow::Result;
use itertools::Itertools;
use knowledge::parts::{Effect, Mistake, Valid};
use text::{line, saved::tokens};

/// In bytes. The models of the mistakes may take quadratic time.
pub const SMALL: usize = 1000;

#[derive(Default)]
pub struct Pattern {
    /// Those that obey the statement.
    small_cases: Vec<SmallCase>,
    /// In any way, also by time or memory.
    has_failed_small: bool,
    /// By a wrong answer or a crash.
    is_wrong_on_small: bool,
    is_wrong_on_large: bool,
}

struct SmallCase {
    input: Valid,
    /// `None` if the program crashed or was stopped.
    answer: Option<String>,
}

impl SmallCase {
    fn was_answered(&self, numbers: &[u32]) -> bool {
        self.answer.as_ref().is_some_and(|answer| tokens(answer).eq(tokens(&line(numbers))))
    }

    fn was_failed(&self) -> bool {
        !self.was_answered(&self.input.reference())
    }
}

impl Pattern {
    pub fn add(&mut self, problem: &Problem, case: &Case, outcome: &Outcome) -> Result<()> {
        let Outcome { verdict, run, .. } = outcome;
        let is_wrong = matches!(
            verdict,
            Verdict::WrongAnswer(_) | Verdict::OutputLimit | Verdict::RuntimeError(_)
        );
        if case.input.metadata()?.len() >= SMALL as u64 {
            self.is_wrong_on_large |= is_wrong;
            return Ok(());
        }

        self.is_wrong_on_small |= is_wrong;
        self.has_failed_small |= verdict.is_failure();
        let Some(knowledge) = &problem.knowledge else { return Ok(()) };
        if let Ok(input) = knowledge.parse(&read_text(&case.input)?) {
            let has_answered = matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer(_));
            let answer = has_answered.then(|| String::from_utf8_lossy(&run.stdout).into());
            self.small_cases.push(SmallCase { input, answer });
        }
        Ok(())
    }

    /// Only if small cases were run too, and all of them passed.
    pub fn fails_only_large_cases(&self) -> bool {
        self.is_wrong_on_large && !self.small_cases.is_empty() && !self.has_failed_small
    }

    /// The mistake that explains every answer on the small cases, if exactly one does.
    pub fn only_match<'a>(&self, mistakes: &'a [Mistake]) -> Option<&'a Mistake> {
        if !self.is_wrong_on_small || !self.small_cases.iter().any(SmallCase::was_failed) {
            return None;
        }
        mistakes.iter().filter(|mistake| self.matches(mistake)).exactly_one().ok()
    }

    /// Crashes alone prove nothing, so the program must share at least one answer with it.
    fn matches(&self, mistake: &Mistake) -> bool {
        let mut shares_an_answer = false;
        for case in &self.small_cases {
            match (mistake.effect)(&*case.input) {
                Effect::Answer(answer) if case.was_answered(&answer) => shares_an_answer = true,
                Effect::Lost if case.was_failed() => {}
                _ => return false,
            }
        }
        shares_an_answer
    }
}
