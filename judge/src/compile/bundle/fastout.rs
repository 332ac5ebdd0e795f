//! Spells out `#[fastout]`, which only a crate can define.

use super::imports::Import;
use super::tokens::{braces, inside, is, span, starts_with, word, Edit, Tokens};
use itertools::Itertools;
use proc_macro2::{Group, TokenTree};
use std::ops::Range;

/// What the function opens with. The writer flushes when the function ends. Each macro is a block
/// that ends in a statement, so that its arguments are dropped even if it ends the function.
const OPENING: [&str; 3] = [
    "let mut fastout_writer = ::std::io::BufWriter::new(::std::io::stdout().lock());",
    "macro_rules! print { ($($text:tt)*) => {{ \
     ::std::io::Write::write_fmt(&mut fastout_writer, ::std::format_args!($($text)*)).unwrap(); }} }",
    "macro_rules! println { () => { print!(\"\\n\") }; \
     ($($text:tt)*) => { print!(\"{}\\n\", ::std::format_args!($($text)*)) } }",
];

/// What takes the attribute's place, as the function may not need all of the opening.
const ALLOWANCE: &str = "allow(unused_macros, unused_mut, unused_variables)";

/// One use of the attribute.
struct Fastout {
    path: Range<usize>,
    /// A `#[cfg]` for each `cfg_attr` around it.
    conditions: String,
}

pub fn edits(source: &Tokens, imports: &[Import]) -> Vec<Edit> {
    let mut names = vec!["fastout"];
    names.extend(imports.iter().filter(|import| import.item() == "fastout").map(Import::name));

    let mut edits = Vec::new();
    for position in source.find(&["#"]) {
        let attribute = position.rest.get(1).map(inside).unwrap_or_default();
        let Some(Fastout { path, conditions }) = find_in(&attribute, &names) else { continue };
        let Some(body) = position.rest.iter().find_map(braces) else { continue };

        let opening = OPENING.iter().map(|statement| format!("{conditions}{statement}")).join(" ");
        edits.push(Edit::replace(path, ALLOWANCE));
        edits.push(Edit::insert(start_of_statements(body), format!(" {opening} ")));
    }
    edits
}

/// `names` are what the source calls the attribute.
fn find_in(attribute: &[TokenTree], names: &[&str]) -> Option<Fastout> {
    if starts_with(attribute, &["cfg_attr"]) {
        let arguments = inside(attribute.get(1)?);
        let mut arguments = arguments.split(|token| is(token, ","));
        let condition = arguments.next()?.iter().join("");
        let mut found = arguments.find_map(|attribute| find_in(attribute, names))?;
        found.conditions.insert_str(0, &format!("#[cfg({condition})] "));
        return Some(found);
    }

    let is_path = attribute.iter().all(|token| word(token).is_some() || is(token, ":"));
    let last = attribute.last()?;
    if !is_path || !names.iter().any(|name| is(last, name)) {
        return None;
    }
    Some(Fastout { path: span(attribute), conditions: String::new() })
}

/// After the opening brace, and after any `#![...]`, which must come first.
fn start_of_statements(body: &Group) -> usize {
    let mut start = body.span_open().byte_range().end;
    for tokens in body.stream().into_iter().collect_vec().chunks_exact(3) {
        if !starts_with(tokens, &["#", "!"]) {
            break;
        }
        start = span(tokens).end;
    }
    start
}
