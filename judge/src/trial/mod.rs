//! Puts attempts and cases together, and tells the user what happened.

mod advice;
pub mod allowance;
pub mod attempt;
pub mod checked;
pub mod diagnosis;
pub mod evidence;
mod extra_lines;
mod failure;
mod helper;
pub mod hunt;
pub mod last_check;
mod naming;
pub mod pattern;
pub mod reference;
pub mod repeat;
pub mod reporter;
mod rule;
pub mod runner;
pub mod sampler;
pub mod schedule;
mod side_by_side;
pub mod status;
pub mod tally;
