//! The problems as the judge sees them. Nothing here comes from a solution.

pub mod dcov_quarantine;
pub mod emigration;
pub mod madoka_seating;

use crate::files::tokens;
use crate::shrink::Draft;
use anyhow::{bail, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use std::fmt::{Debug, Display};
use std::{ops::RangeInclusive, time::Duration};

pub const NAMES: [&str; 3] =
    [emigration::Input::NAME, madoka_seating::Input::NAME, dcov_quarantine::Input::NAME];

/// All three statements bound their large values by this.
pub const BILLION: u32 = 1_000_000_000;

/// A full-size case: what it attacks, and how to make it.
pub type Generator<P> = (&'static str, fn(&mut Rng) -> P);

/// The online judge that hosts a problem.
pub struct Host {
    pub name: &'static str,
    pub time_limit: Duration,
    /// Whether `input.txt` and `output.txt` may replace the standard streams.
    pub allows_files: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// Small values with many ties. The brute force can handle sizes up to 7.
    Tiny,
    /// As few items, but values up to the statement's bounds.
    Extreme,
    /// Up to some hundreds of items.
    Medium,
}

/// One valid input of a problem.
pub trait Problem: Clone + Debug + 'static {
    const NAME: &'static str;
    const HOST: Host;
    const FULL_SIZE: &'static [Generator<Self>];

    /// The input's lines.
    fn rows(&self) -> Vec<Vec<u32>>;

    /// Reads an input, or tells which rule of the statement it breaks.
    fn read(numbers: &mut Numbers) -> Result<Self>;

    /// The makings of a random input with about `size` items.
    fn draft(rng: &mut Rng, size: u32, scale: Scale) -> Draft;

    /// The input that a draft stands for, unless shrinking has left too little of it.
    fn from_draft(draft: &Draft) -> Option<Self>;

    /// The answer, by following the statement literally.
    fn brute_force(&self) -> Vec<u32>;

    /// The answer at any size, by another method than the solution's.
    fn reference(&self) -> Vec<u32>;

    /// The answer by the plainest method that can handle this scale.
    fn answer(&self, scale: Scale) -> Vec<u32> {
        match scale {
            Scale::Tiny => self.brute_force(),
            Scale::Extreme | Scale::Medium => self.reference(),
        }
    }

    /// The input, laid out as the statement says.
    fn text(&self) -> String {
        self.rows().iter().map(|row| line(row)).collect()
    }

    fn parse(text: &str) -> Result<Self> {
        let mut numbers = Numbers(Box::new(tokens(text)));
        let input = Self::read(&mut numbers)?;
        match numbers.0.next() {
            Some(token) => bail!("{:?} is left over after the input", format!("{token:.20}")),
            None => Ok(input),
        }
    }
}

pub fn line(numbers: &[u32]) -> String {
    numbers.iter().join(" ") + "\n"
}

/// A value at a bound, or else one whose every length is equally likely.
fn extreme(rng: &mut Rng, range: RangeInclusive<u32>) -> u32 {
    let (low, high) = range.into_inner();
    match rng.u32(..6) {
        0 => low,
        1 => high - rng.u32(..=2).min(high - low),
        2 | 3 => rng.u32(low..=high),
        _ => (rng.u32(low..=high) >> rng.u32(..30)).max(low),
    }
}

/// A strict reader for `Problem::read`.
pub struct Numbers<'a>(Box<dyn Iterator<Item = &'a str> + 'a>);

impl Numbers<'_> {
    fn one(&mut self, name: impl Display, range: RangeInclusive<u32>) -> Result<u32> {
        let token = self.0.next().with_context(|| format!("the input ends before {name}"))?;
        let (low, high) = range.into_inner();
        let need = match token.parse::<i128>() {
            Ok(number) if number < low.into() => format!("{low} or more"),
            Ok(number) if number > high.into() => format!("{high} or less"),
            Ok(number) => return Ok(number as u32),
            Err(_) => format!("a number from {low} to {high}"),
        };
        bail!("{name} is {:.20}, the statement needs {need}", token.escape_debug().to_string())
    }

    fn list(&mut self, name: &str, len: u32, range: RangeInclusive<u32>) -> Result<Vec<u32>> {
        (1..=len).map(|at| self.one(format_args!("{name}[{at}]"), range.clone())).collect()
    }
}
