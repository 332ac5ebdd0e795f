//! The problems as the judge sees them. Nothing here comes from a solution.

pub mod dcov_quarantine;
pub mod emigration;
pub mod madoka_seating;

pub mod draft;
pub mod hosts;
pub mod numbers;
pub mod problem;

use anyhow::{Context, Result};
pub use problem::Problem;

/// The registry. The commands, the tests and CI all go through it.
pub fn all() -> Vec<Problem> {
    vec![emigration::problem(), madoka_seating::problem(), dcov_quarantine::problem()]
}

pub fn named(name: &str) -> Result<Problem> {
    let problem = all().into_iter().find(|problem| problem.name == name);
    problem.with_context(|| format!("unknown problem {name:?}"))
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
            let why = named(problem).unwrap().parse(input).err().unwrap().to_string();
            assert!(why.starts_with(rule), "{why}");
        }
    }
}
