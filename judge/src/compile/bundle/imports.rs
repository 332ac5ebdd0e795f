//! Takes a source's `use` and `extern crate` items apart.

use super::tokens::{braces, inside, is_comma, span, starts_with, word, Lists};
use proc_macro2::TokenTree;
use std::ops::Range;

/// A whole item, or one branch of a group.
#[derive(Clone)]
pub struct Import {
    /// From the item's root, so `use a::{b::*}` has the imports `a` and `a::b::*`.
    pub path: Vec<String>,
    pub alias: Option<String>,
    /// Whether a group follows the path.
    pub has_branches: bool,
    /// Where its own part of the path stands.
    pub spelled: Range<usize>,
    /// What must go to leave it out.
    pub whole: Range<usize>,
}

pub fn imports(source: &Lists) -> Vec<Import> {
    let mut found = Vec::new();
    for (before, rest) in source.places() {
        let keywords = if starts_with(rest, &["extern", "crate"]) { 2 } else { 1 };
        if keywords == 2 || starts_with(rest, &["use"]) && !starts_with(rest, &["use", "<"]) {
            let Some(end) = (keywords..rest.len()).find(|&at| starts_with(&rest[at..], &[";"]))
            else {
                continue;
            };
            let start = span(preamble(before).first().map_or(rest, std::slice::from_ref)).start;
            add(&rest[keywords..end], &[], start..span(&rest[..=end]).end, &mut found);
        }
    }
    found
}

/// The attributes and the visibility that end `before`.
fn preamble(before: &[TokenTree]) -> &[TokenTree] {
    let ends_with =
        |end: usize, len: usize, first| end >= len && starts_with(&before[end - len..], &[first]);
    let mut start = before.len();
    start -= (1..=2).find(|&len| ends_with(start, len, "pub")).unwrap_or(0);
    while ends_with(start, 2, "#") {
        start -= 2;
    }
    &before[start..]
}

fn add(tokens: &[TokenTree], parent: &[String], whole: Range<usize>, found: &mut Vec<Import>) {
    let is_path =
        |at: &usize| braces(&tokens[*at]).is_none() && !starts_with(&tokens[*at..], &["as"]);
    let (own, after) = tokens.split_at((0..tokens.len()).take_while(is_path).count());
    let segments = own.iter().map(ToString::to_string).filter(|segment| segment != ":");
    let path: Vec<String> = parent.iter().cloned().chain(segments).collect();
    let branches = after.first().map(inside).unwrap_or_default();
    if !own.is_empty() && !path.is_empty() {
        let (alias, has_branches) = (after.get(1).and_then(word), after.len() == 1);
        found.push(Import {
            path: path.clone(),
            alias,
            has_branches,
            spelled: span(own),
            whole: whole.clone(),
        });
    }
    let branches: Vec<&[TokenTree]> = branches.split_inclusive(is_comma).collect();
    for branch in &branches {
        let whole = if branches.len() == 1 { whole.clone() } else { span(branch) };
        add(branch.split(is_comma).next().unwrap_or_default(), &path, whole, found);
    }
}

impl Import {
    /// The crate that the path leads into, if it leads into one.
    pub fn root(&self) -> &str {
        self.path.iter().find(|part| *part != "crate" && *part != "self").map_or("", String::as_str)
    }

    /// What the source calls it.
    pub fn name(&self) -> &str {
        self.alias.as_deref().unwrap_or(self.item())
    }

    /// The last part of the path.
    pub fn item(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }
}
