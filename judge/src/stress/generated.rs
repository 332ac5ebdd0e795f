//! The inputs of a problem's own generator. Their format is unknown, so they cannot be shrunk.

use super::search::Inputs;
use crate::judging::reference::Reference;
use crate::problems::helpers::Role;
use crate::programs::helper::Helper;
use crate::{options::Tools, problems::Problem};
use anyhow::{Error, Result};
use std::path::Path;

pub struct Generated<'a> {
    generator: Helper<'a>,
    reference: Reference<'a>,
    has_answered: bool,
    /// SEED.
    series: u64,
    /// The generator's last argument for the latest input.
    seed: u64,
}

impl<'a> Generated<'a> {
    /// If the problem has a generator.
    pub fn new(problem: &'a Problem, tools: &'a Tools, series: u64) -> Option<Self> {
        let generator = Helper::of(Role::Generator, problem, tools)?;
        Some(Generated {
            generator,
            reference: Reference::of(problem, tools),
            has_answered: false,
            series,
            seed: 0,
        })
    }
}

impl Inputs for Generated<'_> {
    fn authority(&self) -> Option<&'static str> {
        self.has_answered.then_some("the reference")
    }

    /// Each SEED has a million seeds of its own, from 1 on for SEED=1, and all fit in an `int`.
    fn input(&mut self, number: u64) -> Result<String> {
        self.seed =
            self.series.wrapping_sub(1).wrapping_mul(1_000_000).wrapping_add(number) % (1 << 31);
        self.generator.text(&[self.seed.to_string().as_ref()], "/dev/null".as_ref())
    }

    fn answer(&mut self, file: &Path) -> Result<Option<String>> {
        let answer = self.reference.answer(file)?;
        self.has_answered |= answer.is_some();
        Ok(answer)
    }

    fn blame(&self, why: Error) -> Error {
        why.context(format!("with the seed {}", self.seed))
    }
}
