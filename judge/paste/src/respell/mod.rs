//! Respells each crate's code so that it means the same as a module of the source.

mod attributes;
mod fastout;
mod macros;
mod paths;

pub use macros::IN_PRELUDE;

use crate::cut::Index;
use crate::edits::{Edit, Edited};
use crate::gather::{Crate, Whole, SOURCE};
use anyhow::Result;
use tokens::{lex, Token};

/// What is kept of one crate.
pub struct Part<'a> {
    pub index: usize,
    pub about: &'a Crate,
    /// Its items.
    pub tokens: &'a [Token],
    /// From `pub mod` to the body, unless it is the source.
    pub module: &'a [Token],
}

/// `tokens` are those of `cut`. The source comes first.
pub fn parts<'a>(whole: &'a Whole, cut: &Edited, tokens: &'a [Token]) -> Vec<Part<'a>> {
    let home = |token: &Token| whole.crate_at(cut.origin(token.range.start));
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

/// Each line of the source keeps its number.
pub fn respelled(index: &Index, cut: &Edited) -> Result<Edited> {
    let whole = index.whole;
    let tokens = lex(&cut.text).unwrap_or_default();
    let parts = parts(whole, cut, &tokens);
    let has_stand_in = whole.crates.iter().any(Crate::is_stand_in);
    let mut edits = Vec::new();
    for part in &parts {
        let mut own = attributes::edits(part, &cut.text, &|offset| {
            whole.is_in_source_file(cut.origin(offset))
        });
        own.extend(macros::edits(part, &parts, &cut.text));
        own.extend(paths::edits(part, &parts));
        if has_stand_in {
            own.extend(fastout::edits(part.tokens, index, &cut.text));
        }

        let keep_lines = |edit: Edit| {
            let is_in_source_file = whole.is_in_source_file(cut.origin(edit.range.start));
            if is_in_source_file {
                edit.keeping_lines(&cut.text)
            } else {
                edit
            }
        };
        edits.extend(own.into_iter().map(keep_lines));
    }
    cut.then(edits)
}
