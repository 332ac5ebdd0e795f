//! Runs an attempt on cases, and gives the verdicts. It prints nothing.

pub mod allowance;
mod crash;
pub mod diagnosis;
pub mod interactor;
pub mod line_ends;
pub mod reference;
mod rule;
pub mod runner;
pub mod schedule;
mod side_by_side;
pub mod task;
