//! A strict reader for the validators. It also keeps track of the bounds that an input reaches.

use anyhow::{bail, Context, Result};
use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};
use text::saved::tokens;

/// All three statements bound their large values by this.
pub const BILLION: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Lower,
    Upper,
}

/// For each quantity, the bounds that it was at.
pub type Reached = BTreeMap<&'static str, Vec<Bound>>;

pub struct Numbers<'a> {
    tokens: Box<dyn Iterator<Item = &'a str> + 'a>,
    pub reached: Reached,
    /// The quantities that set the input's size, the main one first.
    pub counts: Vec<&'static str>,
}

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str) -> Self {
        Numbers { tokens: Box::new(tokens(text)), reached: Reached::new(), counts: Vec::new() }
    }

    /// What `read` makes of the text, if it leaves nothing over.
    pub fn whole<Input>(&mut self, read: fn(&mut Numbers) -> Result<Input>) -> Result<Input> {
        let input = read(self)?;
        match self.tokens.next() {
            Some(token) => bail!("{:?} is left over after the input", format!("{token:.20}")),
            None => Ok(input),
        }
    }

    pub fn one(&mut self, name: impl Display, range: RangeInclusive<u32>) -> Result<u32> {
        let token = self.tokens.next().with_context(|| format!("the input ends before {name}"))?;
        let (low, high) = range.into_inner();
        let need = match token.parse::<i128>() {
            Ok(number) if number < low.into() => format!("{low} or more"),
            Ok(number) if number > high.into() => format!("{high} or less"),
            Ok(number) => return Ok(number as u32),
            Err(_) => format!("a number from {low} to {high}"),
        };
        bail!("{name} is {:.20}, the statement needs {need}", token.escape_debug().to_string())
    }

    pub fn count(&mut self, name: &'static str, range: RangeInclusive<u32>) -> Result<u32> {
        let count = self.one(name, range.clone())?;
        self.note_count(name, count, range);
        Ok(count)
    }

    pub fn list(
        &mut self,
        name: &'static str,
        len: u32,
        range: RangeInclusive<u32>,
    ) -> Result<Vec<u32>> {
        let mut list = Vec::new();
        for position in 1..=len {
            list.push(self.one(format_args!("{name}[{position}]"), range.clone())?);
        }
        self.note(name, &list, range);
        Ok(list)
    }

    /// Records which ends of `range` are among `values`.
    pub fn note(&mut self, name: &'static str, values: &[u32], range: RangeInclusive<u32>) {
        let bounds = self.reached.entry(name).or_default();
        if values.contains(range.start()) {
            bounds.push(Bound::Lower);
        }
        if values.contains(range.end()) {
            bounds.push(Bound::Upper);
        }
    }

    pub fn note_count(&mut self, name: &'static str, count: u32, range: RangeInclusive<u32>) {
        self.counts.push(name);
        self.note(name, &[count], range);
    }
}
