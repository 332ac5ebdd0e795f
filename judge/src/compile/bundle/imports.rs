//! Takes a source's `use` and `extern crate` items apart.

use super::tokens::{braces, inside, is, span, starts_with, word, Position, Tokens};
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

    pub fn is_glob(&self) -> bool {
        self.item() == "*"
    }
}

pub fn imports(source: &Tokens) -> Vec<Import> {
    let mut found = Vec::new();
    for Position { before, rest } in source.positions() {
        let Some(keywords) = keywords_of_import(rest) else { continue };
        let Some(end) = rest.iter().position(|token| is(token, ";")) else { continue };

        let mut whole = span(&rest[..=end]);
        let preamble = preamble(before);
        if !preamble.is_empty() {
            whole.start = span(preamble).start;
        }
        add_tree(&rest[keywords..end], &[], whole, &mut found);
    }
    found
}

/// How many keywords open the import that starts here, if one does. `use<'a>` is a bound.
fn keywords_of_import(tokens: &[TokenTree]) -> Option<usize> {
    if starts_with(tokens, &["extern", "crate"]) {
        Some(2)
    } else if starts_with(tokens, &["use"]) && !starts_with(tokens, &["use", "<"]) {
        Some(1)
    } else {
        None
    }
}

/// The attributes and the visibility that end `before`.
fn preamble(before: &[TokenTree]) -> &[TokenTree] {
    let mut earlier = match before {
        [earlier @ .., keyword] if is(keyword, "pub") => earlier,
        [earlier @ .., keyword, _scope] if is(keyword, "pub") => earlier,
        _ => before,
    };
    while let [still_earlier @ .., hash, _attribute] = earlier {
        if !is(hash, "#") {
            break;
        }
        earlier = still_earlier;
    }
    &before[earlier.len()..]
}

/// Adds the import that `tree` spells under the path `parent`, and then its branches.
fn add_tree(tree: &[TokenTree], parent: &[String], whole: Range<usize>, found: &mut Vec<Import>) {
    let path_end = tree.iter().position(|token| braces(token).is_some() || is(token, "as"));
    let (own, after) = tree.split_at(path_end.unwrap_or(tree.len()));
    let mut path = parent.to_vec();
    path.extend(own.iter().filter(|token| !is(token, ":")).map(ToString::to_string));

    if !own.is_empty() && !path.is_empty() {
        found.push(Import {
            path: path.clone(),
            alias: after.get(1).and_then(word),
            has_branches: after.len() == 1,
            spelled: span(own),
            whole: whole.clone(),
        });
    }

    let group = after.first().map(inside).unwrap_or_default();
    let branches: Vec<&[TokenTree]> = group.split_inclusive(|token| is(token, ",")).collect();
    for &branch in &branches {
        // An only branch takes its parent along, as `use a::{};` would still need `a`.
        let whole = if branches.len() == 1 { whole.clone() } else { span(branch) };
        let without_comma = match branch {
            [tree @ .., last] if is(last, ",") => tree,
            tree => tree,
        };
        add_tree(without_comma, &path, whole, found);
    }
}
