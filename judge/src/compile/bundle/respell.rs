//! Rewrites the imports that work only for a crate, so that a module can pass as one.

use super::imports::Import;
use super::tokens::{braces, span, starts_with, word, Edit, Lists};
use proc_macro2::TokenTree;

pub fn edits(source: &Lists, imports: &[Import], name: &str) -> Vec<Edit> {
    let mut edits: Vec<Edit> =
        source.places().filter_map(|(before, rest)| at(before, rest, name)).collect();
    // The module already has the name.
    for import in imports.iter().filter(|import| import.alias.is_none() && !import.has_branches) {
        if import.path == [name] {
            edits.push((import.spelled.clone(), format!("crate::{name} as _")));
        } else if import.path == [name, "self"] {
            edits.push((import.spelled.clone(), "self as _".into()));
        }
    }
    edits
}

/// The edit, if one is needed at the start of `rest`.
fn at(before: &[TokenTree], rest: &[TokenTree], name: &str) -> Option<Edit> {
    let is = |pattern: &[&str]| starts_with(rest, pattern);
    let replace = |len: usize, new: String| Some((span(&rest[..len]), new));
    if is(&["#", "[macro_use]"]) {
        let attributes = rest.chunks(2).take_while(|pair| starts_with(pair, &["#"])).count();
        let item = rest.get(2 * attributes..)?;
        replace(2, String::new()).filter(|_| starts_with(item, &["extern", "crate", name]))
    } else if is(&["extern", "crate", name, "as"]) {
        replace(3, format!("use crate::{name}"))
    } else if is(&["extern", "crate", name]) {
        replace(3, format!("#[allow(unused_imports)] use crate::{name}::*"))
    } else if is(&[":", ":", name]) && !is(&[":", ":", name, ";"]) {
        // After any other word it is part of a longer path.
        let starts_path = before.last().and_then(word).map_or(true, |word| word == "use");
        replace(3, format!("crate::{name}")).filter(|_| starts_path)
    } else if is(&["mod"]) {
        let body = braces(rest.get(2)?).filter(|body| Lists::of(&body.to_string()).has(&[name]))?;
        let end = body.span_close().byte_range().start;
        Some((end..end, format!("#[allow(unused_imports)] use crate::{name}; ")))
    } else {
        None
    }
}
