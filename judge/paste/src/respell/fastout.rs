//! Spells out `#[fastout]`, which only a crate can define.

use crate::cut::Index;
use crate::edits::Edit;
use crate::gather::Crate;
use crate::syntax::attributes::{arguments, inner_preamble};
use crate::syntax::imports::{imports, Import};
use itertools::Itertools;
use std::ops::Range;
use tokens::{find, span, starts_with, Position, Token};

/// What the function opens with. Each macro is a block
/// that ends in a statement, so that its arguments are dropped even if it ends the function.
const OPENING: [&str; 3] = [
    "let mut fastout_writer = ::std::io::BufWriter::new(::std::io::stdout().lock());",
    "macro_rules! print { ($($text:tt)*) => {{ \
     ::std::io::Write::write_fmt(&mut fastout_writer, ::std::format_args!($($text)*)).unwrap(); }} }",
    "macro_rules! println { () => { print!(\"\\n\") }; \
     ($($text:tt)*) => { print!(\"{}\\n\", ::std::format_args!($($text)*)) } }",
];

/// As the real one does, it flushes once the body has its value and has dropped all else.
const FLUSH: &str = "::std::io::Write::flush(&mut fastout_writer).unwrap();";

/// What takes the attribute's place, as the function may not need all that it gets.
const ALLOWANCE: &str = "allow(unused, clippy::let_unit_value)";

/// One use of the attribute.
pub struct Fastout {
    pub path: Range<usize>,
    /// A `#[cfg]` for each `cfg_attr` around it.
    conditions: String,
}

/// `code` is the text that the tokens are from.
pub fn edits(tokens: &[Token], index: &Index, code: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    // Else the judge has the real one.
    if !index.whole.crates.iter().any(Crate::is_stand_in) {
        return edits;
    }
    for (Fastout { path, conditions }, body) in all_in(tokens, index, code) {
        let opening = OPENING.iter().map(|statement| format!("{conditions}{statement}")).join(" ");
        edits.push(Edit::replace(path, ALLOWANCE));
        edits.push(Edit::insert(
            start_of_statements(body),
            format!(" {opening} let fastout_value = {{ "),
        ));
        edits.push(Edit::insert(
            body.range.end - 1,
            format!("}}; {conditions}{FLUSH} fastout_value "),
        ));
    }
    edits
}

/// Each with its function's body.
pub fn all_in<'a>(tokens: &'a [Token], index: &Index, code: &str) -> Vec<(Fastout, &'a Token)> {
    // A library may export it under another name, in an import that the cut has dropped since.
    let own = imports(tokens);
    let imports = index.items.iter().filter_map(|item| item.import.as_ref()).chain(&own);
    let mut names = vec!["fastout"];
    names.extend(imports.filter(|import| import.item() == "fastout").map(Import::name));

    let with_body = |hash: Position<'a>| {
        Some((
            find_in(&hash.rest[1].inside, &names, code)?,
            hash.rest.iter().find(|token| token.is("{"))?,
        ))
    };
    find(tokens, &["#", "["]).into_iter().filter_map(with_body).collect()
}

/// `names` are what the source calls the attribute.
fn find_in(attribute: &[Token], names: &[&str], code: &str) -> Option<Fastout> {
    if starts_with(attribute, &["cfg_attr"]) {
        let arguments = arguments(attribute);
        let (condition, attributes) = arguments.split_first()?;
        let mut found = attributes.iter().find_map(|attribute| find_in(attribute, names, code))?;
        let condition = code[span(condition)].lines().join(" ");
        found.conditions.insert_str(0, &format!("#[cfg({condition})] "));
        return Some(found);
    }

    let path = match attribute {
        [path @ .., arguments] if arguments.is("(") && arguments.inside.is_empty() => path,
        path => path,
    };
    let is_path = path.iter().all(|token| token.word().is_some() || token.is("::"));
    (is_path && path.last()?.is_any(names))
        .then(|| Fastout { path: span(attribute), conditions: String::new() })
}

/// After the opening brace, and after any `#![...]`, which must come first.
fn start_of_statements(body: &Token) -> usize {
    let attributes = inner_preamble(&body.inside).iter().rfind(|token| token.is("["));
    attributes.map_or(body.range.start + 1, |last| last.range.end)
}
