//! The three solutions: their answers, their input rules, and the mistakes that the cases catch.

mod answers;
mod builds;
mod damaged_input;
mod dcov_quarantine;
mod emigration;
mod input_rules;
mod madoka_seating;
