//! What the results on a problem's cases show when they are taken together.

use crate::problems::problem::{Effect, Mistake, Problem, Valid};
use crate::run::{process::Run, verdict::Verdict};
use crate::text::{line, tokens};
use crate::{cases::loading::Case, files::read_text, settings::Settings};
use anyhow::Result;
use itertools::Itertools;

/// In bytes. The models of the mistakes may take quadratic time.
pub const SMALL: usize = 1000;

#[derive(Default)]
pub struct Pattern {
    /// Each small case, and the answer if the program got to give one.
    answers: Vec<(Valid, Option<String>)>,
    is_wrong_on_small: bool,
    is_wrong_on_large: bool,
}

impl Pattern {
    pub fn add(
        &mut self,
        problem: &Problem,
        case: &Case,
        verdict: &Verdict,
        run: &Run,
    ) -> Result<()> {
        let is_wrong = matches!(
            verdict,
            Verdict::WrongAnswer(_) | Verdict::OutputLimit | Verdict::RuntimeError(_)
        );
        if case.input.metadata()?.len() >= SMALL as u64 {
            self.is_wrong_on_large |= is_wrong;
        } else if let Ok(input) = problem.parse(&read_text(&case.input)?) {
            self.is_wrong_on_small |= is_wrong;
            let has_answered = matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer(_));
            self.answers
                .push((input, has_answered.then(|| String::from_utf8_lossy(&run.stdout).into())));
        }
        Ok(())
    }

    pub fn note(&self, problem: &Problem, settings: &Settings) -> Option<String> {
        if self.is_wrong_on_large && !self.is_wrong_on_small {
            let stress = crate::trial::repeat::make("stress", problem, settings);
            return Some(format!("only large cases fail; to look for a small one: {stress}"));
        }
        // On a few chosen cases, a match would prove little.
        if !self.is_wrong_on_small
            || !matches!(settings.selection(), Ok(crate::selection::Selection::AllCases))
        {
            return None;
        }
        let matching = problem.mistakes.iter().filter(|mistake| self.matches(mistake));
        Some(format!("your answers match a usual mistake: {}", matching.exactly_one().ok()?.what))
    }

    /// The program must share at least one answer and one failure with the mistake.
    fn matches(&self, mistake: &Mistake) -> bool {
        let (mut answers, mut fails) = (false, false);
        let is_alike = self.answers.iter().all(|(input, given)| {
            let gives = |answer: &[u32]| {
                given.as_ref().is_some_and(|given| tokens(given).eq(tokens(&line(answer))))
            };
            let is_wrong = !gives(&input.reference());
            fails |= is_wrong;
            match (mistake.effect)(&**input) {
                Effect::Answer(answer) => {
                    answers = true;
                    gives(&answer)
                }
                Effect::Lost => is_wrong,
                Effect::Steps(_) => false,
            }
        });
        is_alike && answers && fails
    }
}
