//! Tells the user what the verdicts were, and what may lie behind them.

pub mod advice;
pub mod counter_example;
pub mod evidence;
mod extra_lines;
pub mod last_check;
pub mod repeat;
pub mod reporter;
pub mod status;
pub mod tally;
pub mod usual_mistakes;
