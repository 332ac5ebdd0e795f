//! Tells which tokens of a cut are which crate's.

use super::{Crate, Whole, SOURCE};
use crate::edits::Edited;
use tokens::Token;

/// What is kept of one crate.
pub(crate) struct Part<'a> {
    pub index: usize,
    pub about: &'a Crate,
    /// Its items.
    pub tokens: &'a [Token],
    /// From `pub mod` to the body, unless it is the source.
    pub module: &'a [Token],
}

/// `tokens` are those of `cut`. The source comes first.
pub(crate) fn parts<'a>(whole: &'a Whole, cut: &Edited, tokens: &'a [Token]) -> Vec<Part<'a>> {
    let home = |token: &Token| whole.crate_at(cut.old_offset(token.range.start));
    let mut parts = Vec::new();
    let mut rest = tokens;
    for (index, about) in whole.crates.iter().enumerate() {
        let (own, later) = rest.split_at(rest.partition_point(|token| home(token) <= index));
        rest = later;
        match own.last() {
            _ if index == SOURCE => parts.push(Part { index, about, tokens: own, module: &[] }),
            Some(body) => parts.push(Part { index, about, tokens: &body.inside, module: own }),
            None => {}
        }
    }
    parts
}
