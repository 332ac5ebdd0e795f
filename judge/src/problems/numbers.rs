//! A strict reader, for the problems' validators.

use crate::text::tokens;
use anyhow::{bail, Context, Result};
use std::{fmt::Display, ops::RangeInclusive};

/// All three statements bound their large values by this.
pub const BILLION: u32 = 1_000_000_000;

pub struct Numbers<'a>(Box<dyn Iterator<Item = &'a str> + 'a>);

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str) -> Self {
        Numbers(Box::new(tokens(text)))
    }

    /// What `read` makes of the text, if it leaves nothing over.
    pub fn whole<Input>(&mut self, read: fn(&mut Numbers) -> Result<Input>) -> Result<Input> {
        let input = read(self)?;
        match self.0.next() {
            Some(token) => bail!("{:?} is left over after the input", format!("{token:.20}")),
            None => Ok(input),
        }
    }

    pub fn one(&mut self, name: impl Display, range: RangeInclusive<u32>) -> Result<u32> {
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

    pub fn list(&mut self, name: &str, len: u32, range: RangeInclusive<u32>) -> Result<Vec<u32>> {
        (1..=len).map(|at| self.one(format_args!("{name}[{at}]"), range.clone())).collect()
    }
}
