//! The parts that each problem's knowledge is made of.

use super::{numbers::Numbers, sketch::Scale};
use anyhow::Result;
use fastrand::Rng;
use std::ops::RangeInclusive;
use text::line;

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

impl FullSize {
    /// The seed comes from the name, so adding a case changes no other.
    pub fn generate(&self) -> Valid {
        let seed =
            self.name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257) ^ u64::from(byte));
        (self.make)(&mut Rng::with_seed(seed))
    }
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
