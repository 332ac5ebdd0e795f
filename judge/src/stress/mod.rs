//! Looks for a small input that breaks an attempt: one search, with two sources of inputs.

pub mod generated;
pub mod search;
mod shrinking;
pub mod sketches;
