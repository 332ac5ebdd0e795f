//! Looks for a small input that breaks an attempt: one search, with two sources of inputs.

pub mod drafts;
pub mod generated;
pub mod search;
mod shrinking;
