//! What the judge knows of one problem.

use super::draft::{Draft, Scale};
use super::hosts::{Host, Language};
use super::numbers::Numbers;
use crate::text::line;
use anyhow::Result;
use fastrand::Rng;
use std::{ops::RangeInclusive, time::Duration};

pub struct Problem {
    pub name: &'static str,
    pub host: &'static Host,
    /// Its number there.
    pub number: &'static str,
    pub time_limit: Duration,
    /// If the host gives C++20 less.
    pub cpp_time_limit: Option<Duration>,
    /// Reads an input, or tells which rule of the statement it breaks.
    pub read: fn(&mut Numbers) -> Result<Valid>,
    /// The makings of a random input with about as many items as asked.
    pub draft: fn(&mut Rng, u32, Scale) -> Draft,
    /// The input that a draft stands for, unless shrinking has left too little of it.
    pub from_draft: fn(&Draft) -> Option<Valid>,
    pub full_size: &'static [FullSize],
    pub mistakes: Vec<Mistake>,
}

impl Problem {
    /// What the host gives a program. That of an executable or a command has no known language.
    pub fn time_limit_for(&self, language: Option<Language>) -> Duration {
        match (language, self.cpp_time_limit) {
            (Some(Language::Cpp), Some(limit)) => limit,
            _ => self.time_limit,
        }
    }

    pub fn parse(&self, text: &str) -> Result<Valid> {
        Numbers::new(text).whole(self.read)
    }
}

pub type Valid = Box<dyn Solvable>;

/// An input that obeys the statement.
pub trait Solvable {
    /// Its lines.
    fn rows(&self) -> Vec<Vec<u32>>;

    fn answer_bounds(&self) -> RangeInclusive<u32>;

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

    /// Laid out as the statement says.
    fn text(&self) -> String {
        self.rows().iter().map(|row| line(row)).collect()
    }
}

/// A case at the statement's limits.
pub struct FullSize {
    pub name: &'static str,
    /// What it is for, as the user is told when it fails.
    pub purpose: &'static str,
    pub make: fn(&mut Rng) -> Valid,
}

/// What a mistake comes to on one input.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Answer(Vec<u32>),
    /// A dead end, where a program may crash or print anything.
    Lost,
    /// The right answer, but after this many steps.
    Steps(u64),
}

/// What people do wrong, as a problem's table lists it.
pub struct Usual<Input> {
    pub what: &'static str,
    /// The case that is there to catch it.
    pub case: &'static str,
    pub model: fn(&Input) -> Effect,
}

/// A `Usual` mistake of any problem.
pub struct Mistake {
    pub what: &'static str,
    pub case: &'static str,
    pub effect: Box<Model>,
}

type Model = dyn Fn(&dyn Solvable) -> Effect + Send + Sync;

/// Hides a problem's type of input from the rest of the judge. `read` gets it back from the text.
pub fn mistakes<Input>(
    table: &'static [Usual<Input>],
    read: fn(&mut Numbers) -> Result<Input>,
) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for usual in table {
        let effect = Box::new(move |valid: &dyn Solvable| {
            let input = Numbers::new(&valid.text()).whole(read).expect("the input is valid");
            (usual.model)(&input)
        });
        mistakes.push(Mistake { what: usual.what, case: usual.case, effect });
    }
    mistakes
}
