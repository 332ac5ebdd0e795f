//! The stress test on a generator's inputs. Their format is unknown, so they cannot be shrunk.

use crate::building::helper::{Helper, Role};
use crate::judging::reference::{self, Reference};
use crate::judging::runner::{Fault, Runner};
use crate::{problems::Problem, scratch::Scratch, settings::Tools};
use anyhow::{bail, Context, Result};
use std::{collections::HashSet, fs};

pub struct Sampler<'a> {
    generator: Helper<'a>,
    reference: Reference<'a>,
    /// Hashes of the inputs so far.
    seen: HashSet<u64>,
}

impl<'a> Sampler<'a> {
    /// The error tells which settings to add.
    pub fn new(problem: &'a Problem, tools: &'a Tools) -> Result<Self> {
        const GENERATOR: &str = r#"generator = "<file>""#;
        let generator = Helper::of(Role::Generator, problem, tools);
        let missing = match (generator, Reference::of(problem, tools)) {
            (Some(generator), Some(reference)) => {
                return Ok(Sampler { generator, reference, seen: HashSet::new() })
            }
            (None, Some(_)) => GENERATOR.into(),
            (Some(_), None) => reference::SETTING.into(),
            (None, None) => format!("{GENERATOR} and {}", reference::SETTING),
        };
        bail!("for a stress test of {}, {}", problem.name, problem.advice_to_add(&missing))
    }

    /// Tries the generator's input for this seed, unless that is no smaller than `smallest`'s.
    pub fn fault<'b>(
        &mut self,
        runner: &'b Runner,
        seed: u64,
        smallest: Option<&Fault>,
    ) -> Result<Option<Fault<'b>>> {
        let with_seed = || format!("with the seed {seed}");
        let input = self.generator.text(&[seed.to_string().as_ref()], "/dev/null".as_ref());
        let input = input.with_context(with_seed)?;
        let is_new = self.seen.insert(text::digest(input.as_bytes()));
        if !is_new || smallest.is_some_and(|smallest| input.len() >= smallest.input.len()) {
            return Ok(None);
        }

        let folder = Scratch::new()?;
        let file = folder.file("in");
        fs::write(&file, &input)?;
        let expected = self.reference.answer(&file).with_context(with_seed)?;
        let outcomes = runner.outcomes_at_once(&file, &expected, runner.allowance.limits);
        let failure =
            outcomes.with_context(with_seed)?.into_iter().find(|outcome| !outcome.passed());
        Ok(failure.map(|outcome| Fault { input, expected, outcome }))
    }

    pub fn different_inputs(&self) -> usize {
        self.seen.len()
    }
}

/// The generator's argument for the case `number`. Each SEED has a million of its own, from 1 on for
/// SEED=1, and all fit in an `int`.
pub fn generators_seed(seed: u64, number: u64) -> u64 {
    seed.wrapping_sub(1).wrapping_mul(1_000_000).wrapping_add(number) % (1 << 31)
}
