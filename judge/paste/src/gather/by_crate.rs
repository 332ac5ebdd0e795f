//! Tells which tokens of a cut are which crate's.

use super::{Crate, Whole, SOURCE};
use crate::edits::Edited;
use tokens::Token;

/// What is kept of one crate.
pub(crate) struct CrateTokens<'a> {
    pub id: usize,
    pub about: &'a Crate,
    /// Its items.
    pub tokens: &'a [Token],
    /// From `pub mod` to the body, unless it is the source.
    pub module: &'a [Token],
}

/// `tokens` are those of `cut`. The source comes first.
pub(crate) fn by_crate<'a>(
    whole: &'a Whole,
    cut: &Edited,
    tokens: &'a [Token],
) -> Vec<CrateTokens<'a>> {
    let crate_of = |token: &Token| whole.crate_at(cut.old_offset(token.range.start));
    let mut crates = Vec::new();
    let mut rest = tokens;
    for (id, about) in whole.crates.iter().enumerate() {
        let (own, later) = rest.split_at(rest.partition_point(|token| crate_of(token) <= id));
        rest = later;
        match own.last() {
            _ if id == SOURCE => crates.push(CrateTokens { id, about, tokens: own, module: &[] }),
            Some(body) => crates.push(CrateTokens { id, about, tokens: &body.inside, module: own }),
            None => {}
        }
    }
    crates
}
