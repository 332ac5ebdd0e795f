//! Looks for a small input that breaks an attempt.

pub mod drafts;
pub mod generated;
mod shrinking;
