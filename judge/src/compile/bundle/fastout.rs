//! Spells out `#[fastout]`, which only a crate can define.

use super::imports::Import;
use super::tokens::{braces, inside, is_comma, span, starts_with, word, Edit, Lists};
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::ops::Range;

/// What the function opens with. The writer flushes when the function ends.
const OPENING: [&str; 3] = [
    "let mut fastout = std::io::BufWriter::new(std::io::stdout().lock());",
    "macro_rules! print { ($($text:tt)*) => { \
     std::io::Write::write_fmt(&mut fastout, format_args!($($text)*)).unwrap() } }",
    "macro_rules! println { () => { print!(\"\\n\") }; \
     ($($text:tt)*) => { print!(\"{}\\n\", format_args!($($text)*)) } }",
];

pub fn edits(source: &Lists, imports: &[Import]) -> Vec<Edit> {
    let renamed = imports.iter().filter(|import| import.item() == "fastout");
    let names =
        renamed.filter_map(|import| import.alias.as_deref()).chain(["fastout"]).collect_vec();
    source.places().filter_map(|(_, rest)| at(rest, &names)).flatten().collect()
}

fn at(rest: &[TokenTree], names: &[&str]) -> Option<[Edit; 2]> {
    let attribute = inside(rest.get(1).filter(|_| starts_with(rest, &["#"]))?);
    let (path, condition) = find(&attribute, names)?;
    let body = rest.iter().find(|token| braces(token).is_some())?;
    let statements = inside(body);
    let attributes = statements.chunks_exact(3).take_while(|three| starts_with(three, &["#", "!"]));
    let start = attributes.last().map_or(braces(body)?.span_open().byte_range(), span).end;
    let opening = OPENING.iter().map(|statement| format!(" {condition}{statement}")).join("");
    Some([
        (path, "allow(unused_macros, unused_mut, unused_variables)".into()),
        (start..start, opening + " "),
    ])
}

/// Where an attribute names one of `names`, and the `#[cfg]` under which it does.
fn find(attribute: &[TokenTree], names: &[&str]) -> Option<(Range<usize>, String)> {
    if !starts_with(attribute, &["cfg_attr"]) {
        let is_path =
            attribute.iter().all(|token| word(token).is_some() || token.to_string() == ":");
        let is_named = names.contains(&word(attribute.last()?)?.as_str());
        return (is_path && is_named).then(|| (span(attribute), String::new()));
    }
    let arguments = inside(attribute.get(1)?);
    let mut arguments = arguments.split(is_comma);
    let condition = arguments.next()?.iter().join("");
    let (path, inner) = arguments.find_map(|attribute| find(attribute, names))?;
    Some((path, format!("#[cfg({condition})] {inner}")))
}
