//! Puts attempts and cases together, and tells the user what happened.

mod advice;
pub mod allowance;
pub mod attempt;
pub mod checked;
pub mod diagnosis;
pub mod evidence;
mod extra_lines;
mod failure;
pub mod hunt;
pub mod last_check;
mod naming;
pub mod pattern;
pub mod repeat;
pub mod reporter;
pub mod runner;
pub mod schedule;
mod side_by_side;
pub mod status;
pub mod tally;
