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
