//! The inputs of a problem's own generator. Their format is unknown, so they cannot be shrunk.

use super::search::Inputs;
use crate::building::helper::Helper;
use crate::judging::reference::{self, Reference};
use crate::problems::helpers::Role;
use crate::{options::Tools, problems::Problem};
use anyhow::{bail, Error, Result};
use std::path::Path;

pub struct Generated<'a> {
    generator: Helper<'a>,
    reference: Reference<'a>,
    /// SEED.
    series: u64,
    /// The generator's last argument for the latest input.
    seed: u64,
}

impl<'a> Generated<'a> {
    /// The error tells which settings to add.
    pub fn new(problem: &'a Problem, tools: &'a Tools, series: u64) -> Result<Self> {
        const GENERATOR: &str = r#"generator = "<file>""#;
        let generator = Helper::of(Role::Generator, problem, tools);
        let missing = match (generator, Reference::of(problem, tools)) {
            (Some(generator), Some(reference)) => {
                return Ok(Generated { generator, reference, series, seed: 0 })
            }
            (None, Some(_)) => GENERATOR.into(),
            (Some(_), None) => reference::SETTING.into(),
            (None, None) => format!("{GENERATOR} and {}", reference::SETTING),
        };
        bail!("for a stress test of {}, {}", problem.name, problem.advice_to_add(&missing))
    }
}

impl Inputs for Generated<'_> {
    fn authority(&self) -> &'static str {
        "the reference"
    }

    /// Each SEED has a million seeds of its own, from 1 on for SEED=1, and all fit in an `int`.
    fn input(&mut self, number: u64) -> Result<String> {
        self.seed =
            self.series.wrapping_sub(1).wrapping_mul(1_000_000).wrapping_add(number) % (1 << 31);
        self.generator.text(&[self.seed.to_string().as_ref()], "/dev/null".as_ref())
    }

    fn answer(&self, file: &Path) -> Result<String> {
        self.reference.answer(file)
    }

    fn blame(&self, why: Error) -> Error {
        why.context(format!("with the seed {}", self.seed))
    }
}
