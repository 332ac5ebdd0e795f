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
        let is_wrong = matches!(verdict, Verdict::WrongAnswer(_) | Verdict::RuntimeError(_));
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
            let stress = settings.repeat("stress", problem);
            return Some(format!("only large cases fail; to look for a small one: {stress}"));
        }
        // On a few chosen cases, a match would prove little.
        let is_whole = settings.case.is_none() && !settings.is_input_typed;
        let mistake = self.matching(problem).filter(|_| is_whole && self.is_wrong_on_small)?;
        Some(format!("your answers match a usual mistake: {}", mistake.what))
    }

    fn matching<'a>(&self, problem: &'a Problem) -> Option<&'a Mistake> {
        let is_match = |mistake: &&Mistake| {
            let mut gives_a_wrong_one = false;
            let gives_the_same = self.answers.iter().all(|(input, given)| {
                let (Effect::Answer(wrong), Some(given)) = ((mistake.effect)(&**input), given)
                else {
                    return false;
                };
                gives_a_wrong_one |= wrong != input.reference();
                // No answer stands for a program that loses its way, which may print anything.
                !wrong.is_empty() && tokens(given).eq(tokens(&line(&wrong)))
            });
            gives_the_same && gives_a_wrong_one
        };
        problem.mistakes.iter().filter(is_match).exactly_one().ok()
    }
}
