//! What the judge knows of the three problems beyond their cases. None of it comes from a solution.

pub mod dcov_quarantine;
pub mod emigration;
pub mod madoka_seating;

pub mod numbers;
pub mod parts;
pub mod sketch;

use anyhow::Result;
use fastrand::Rng;
use numbers::Numbers;
use parts::{FullSize, Mistake, Valid};
use sketch::{Scale, Sketch};

pub struct Knowledge {
    /// That of the problem's crate.
    pub name: &'static str,
    /// Reads an input, or tells which rule of the statement it breaks.
    pub read: fn(&mut Numbers) -> Result<Valid>,
    /// The makings of a random input with about as many items as asked.
    pub sketch: fn(&mut Rng, u32, Scale) -> Sketch,
    /// The input that a sketch stands for, unless shrinking has left too little of it.
    pub from_sketch: fn(&Sketch) -> Option<Valid>,
    pub full_size: &'static [FullSize],
    pub mistakes: Vec<Mistake>,
}

pub fn all() -> Vec<Knowledge> {
    vec![emigration::knowledge(), madoka_seating::knowledge(), dcov_quarantine::knowledge()]
}

pub fn of(problem: &str) -> Option<Knowledge> {
    all().into_iter().find(|knowledge| knowledge.name == problem)
}

impl Knowledge {
    pub fn parse(&self, text: &str) -> Result<Valid> {
        Numbers::new(text).whole(self.read)
    }

    /// For the stress test. They start tiny, as a slow program leaves time for little shrinking.
    pub fn sketches(&self, seed: u64) -> impl Iterator<Item = (Sketch, Scale)> + '_ {
        let mut rng = Rng::with_seed(seed);
        (0..).map(move |index| {
            let scale = scale_at(index);
            let size = match scale {
                Scale::Tiny if index < 4 => 1 + index,
                Scale::Tiny => 4 + index % 4,
                Scale::Extreme => rng.u32(4..=9),
                Scale::Medium => rng.u32(20..=index.min(400)),
            };
            ((self.sketch)(&mut rng, size, scale), scale)
        })
    }
}

fn scale_at(index: u32) -> Scale {
    match index % 10 {
        4 | 7 => Scale::Extreme,
        9 if index > 30 => Scale::Medium,
        _ => Scale::Tiny,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_validator_names_the_rule_that_an_input_breaks() {
        let dcov = "dcov-quarantine";
        for (problem, input, rule) in [
            (dcov, "3 0 2 0", "a[2] is 2, the statement needs 1 or less"),
            (dcov, "3 0 0 0 1 1e9", "meeting[1][1] is 1e9, the statement needs a number from 1 to"),
            (dcov, "3 0 0 0 0 0", "the input ends before k[3]"),
            (dcov, "3 0 0 0 0 0 0 7", r#""7" is left over"#),
            (dcov, "3 0 0 0 1 1 100000", "all k add up to more than"),
            ("madoka-seating", "2 2 1 1 2", "p is a permutation"),
            ("madoka-seating", "2 1 1 2 3", "no first seating leads to a"),
            ("emigration", "1 -5", "a[1] is -5, the statement needs 0 or more"),
        ] {
            let why = of(problem).unwrap().parse(input).err().unwrap().to_string();
            assert!(why.starts_with(rule), "{why}");
        }
    }
}
