//! What the judge must know about a problem.

use fastrand::Rng;
use itertools::Itertools;
use proptest::strategy::BoxedStrategy;
use std::{fmt::Debug, ops::RangeInclusive, str::SplitWhitespace, time::Duration};

/// The problem that this runner was built for.
pub const NAME: &str = env!("CARGO_PKG_NAME");

/// All three statements bound their large values by this.
pub const BILLION: u32 = 1_000_000_000;

/// A full-size case: what it attacks, and how to make it.
pub type Generator<P> = (&'static str, fn(&mut Rng) -> P);

/// One valid input of a problem.
pub trait Problem: Clone + Debug + 'static {
    const TIME_LIMIT: Duration;
    const FULL_SIZE: &'static [Generator<Self>];

    /// The input's lines.
    fn rows(&self) -> Vec<Vec<u32>>;

    /// Reads an input, unless it breaks the statement in any way.
    fn read(numbers: &mut Numbers) -> Option<Self>;

    /// Inputs with many ties that the brute force can handle, for `size` up to 7. They stay valid
    /// as they shrink.
    fn small(size: usize) -> BoxedStrategy<Self>;

    /// The answer, by following the statement literally.
    fn brute_force(&self) -> Vec<u32>;

    /// The answer at any size, by another method than the solution's.
    fn reference(&self) -> Vec<u32>;

    fn text(&self) -> String {
        self.rows().iter().map(|row| line(row)).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let mut numbers = Numbers(text.split_whitespace());
        Self::read(&mut numbers).filter(|_| numbers.0.next().is_none())
    }
}

pub fn line(numbers: &[u32]) -> String {
    numbers.iter().join(" ") + "\n"
}

/// A strict reader for `Problem::read`.
pub struct Numbers<'a>(SplitWhitespace<'a>);

impl Numbers<'_> {
    pub fn one(&mut self, range: RangeInclusive<u32>) -> Option<u32> {
        self.0.next()?.parse().ok().filter(|number| range.contains(number))
    }

    pub fn list(&mut self, len: u32, range: RangeInclusive<u32>) -> Option<Vec<u32>> {
        (0..len).map(|_| self.one(range.clone())).collect()
    }
}
