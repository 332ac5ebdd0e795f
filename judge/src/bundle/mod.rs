//! Turns a Rust source that uses proconio and itertools into one that needs no crates.
//!
//! The stand-ins go after the source as modules. What a module cannot imitate is rewritten in
//! place, on the same lines, so that the compiler's line numbers still hold.

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::{collections::HashSet, ops::Range};

const STAND_INS: [(&str, &str); 2] = [
    ("proconio", include_str!("../stand-ins/proconio.rs")),
    ("itertools", include_str!("../stand-ins/itertools.rs")),
];

/// What `#[fastout]` adds to its function. The writer flushes when the function ends.
const FASTOUT: &str = "\
    #[allow(unused_mut, unused_variables)] \
    let mut fastout = std::io::BufWriter::new(std::io::stdout().lock()); \
    #[allow(unused_macros)] macro_rules! print { ($($text:tt)*) => { \
    std::io::Write::write_fmt(&mut fastout, format_args!($($text)*)).unwrap() } } \
    #[allow(unused_macros)] macro_rules! println { () => { print!(\"\\n\") }; \
    ($($text:tt)*) => { print!(\"{}\\n\", format_args!($($text)*)) } }";

type Edit = (Range<usize>, String);

pub fn bundle(source: &str) -> String {
    let (mark, code) = source.split_at(if source.starts_with('\u{feff}') { 3 } else { 0 });
    // What cannot be split into tokens is left for rustc to explain.
    let Ok(tokens) = code.parse::<TokenStream>() else { return source.into() };
    let (words, top_level) = (words(tokens.clone()), tokens.clone().into_iter().collect_vec());
    let is_declared = |name| top_level.windows(2).any(|pair| starts_with(pair, &["mod", name]));
    let needed = STAND_INS.iter().filter(|(name, _)| words.contains(*name) && !is_declared(name));
    let crates = needed.clone().map(|&(name, _)| name).collect_vec();

    let mut text = code.to_owned();
    for (range, new) in edits(tokens, &crates).into_iter().sorted_by_key(|edit| edit.0.start).rev()
    {
        let line_ends = code[range.clone()].matches('\n').collect::<String>();
        text.replace_range(range, &(new + &line_ends));
    }
    for (name, stand_in) in needed {
        text += if text.ends_with('\n') { "\n" } else { "\n\n" };
        text += &format!("// Stands in for the {name} crate, which the judge lacks.\n");
        text += &format!("mod {name} {{\n{}}}\n", needed_lines(stand_in, &words));
    }
    mark.to_owned() + &text
}

/// To keep the file short, indents with tabs, and leaves out the comments and each part between
/// `// If mentioned: <names>` and `// End if` that the source never names.
fn needed_lines(stand_in: &str, words: &HashSet<String>) -> String {
    let mut is_wanted = true;
    let is_kept = |line: &&str| {
        match line.trim().strip_prefix("// If mentioned: ") {
            Some(names) => is_wanted = names.split(' ').any(|name| words.contains(name)),
            None => is_wanted |= line.trim() == "// End if",
        }
        is_wanted && !line.is_empty() && !line.trim().starts_with("//")
    };
    stand_in.lines().filter(is_kept).map(|line| line.replace("    ", "\t") + "\n").collect()
}

/// Every identifier, so nothing from comments or strings.
fn words(tokens: TokenStream) -> HashSet<String> {
    let words_of = |token| match token {
        TokenTree::Group(group) => words(group.stream()),
        TokenTree::Ident(word) => HashSet::from([word.to_string()]),
        _ => HashSet::new(),
    };
    tokens.into_iter().flat_map(words_of).collect()
}

fn edits(tokens: TokenStream, crates: &[&str]) -> Vec<Edit> {
    let tokens = tokens.into_iter().collect_vec();
    let mut found = Vec::new();
    for at in 0..tokens.len() {
        let (before, rest) = tokens.split_at(at);
        if let TokenTree::Group(group) = &rest[0] {
            found.extend(edits(group.stream(), crates));
        }
        found.extend(crates.iter().filter_map(|name| import(before, rest, name)));
        if crates.contains(&"proconio") {
            found.extend(fastout(rest).into_iter().flatten());
        }
    }
    found
}

/// The edit, if one is needed at the start of `rest`, for a module to pass as the crate `name`.
fn import(before: &[TokenTree], rest: &[TokenTree], name: &str) -> Option<Edit> {
    let is = |pattern: &[&str]| starts_with(rest, pattern);
    let replace = |len: usize, new: String| Some((span(&rest[..len]), new));
    // Before `::proconio`, any other word would make it part of a longer path.
    let starts_path = !matches!(before.last(), Some(TokenTree::Ident(word)) if word != "use");
    if is(&["#", "[macro_use]"]) {
        let attributes = rest.chunks(2).take_while(|pair| starts_with(pair, &["#"])).count();
        let item = rest.get(2 * attributes..)?;
        replace(2, String::new()).filter(|_| starts_with(item, &["extern", "crate", name]))
    } else if is(&["extern", "crate", name, "as"]) {
        replace(3, format!("use crate::{name}"))
    } else if is(&["extern", "crate", name]) {
        replace(3, format!("#[allow(unused_imports)] use crate::{name}::*"))
    } else if is(&["use", name, ";"]) {
        replace(2, format!("use crate::{name} as _"))
    } else if is(&[name, ":", ":"]) {
        let list = braces(rest.get(3)?)?.stream().into_iter().collect_vec();
        let mut items = list.split(|token| token.to_string() == ",");
        let item = items.find(|item| item.len() == 1 && starts_with(item, &["self"]))?;
        Some((span(item), "self as _".into()))
    } else if is(&[":", ":", name]) && starts_path {
        replace(3, format!("crate::{name}"))
    } else if is(&["mod"]) {
        let body = braces(rest.get(2)?).filter(|body| words(body.stream()).contains(name))?;
        let end = body.span_close().byte_range().start;
        Some((end..end, format!("#[allow(unused_imports)] use crate::{name}; ")))
    } else {
        None
    }
}

/// Drops the attribute, and opens the function's body with what it would have added.
fn fastout(rest: &[TokenTree]) -> Option<[Edit; 2]> {
    if !["[fastout]", "[proconio::fastout]"].iter().any(|name| starts_with(rest, &["#", name])) {
        return None;
    }
    let body = rest.iter().find_map(braces)?;
    let inside = body.stream().into_iter().collect_vec();
    let attributes = inside.chunks_exact(3).take_while(|three| starts_with(three, &["#", "!"]));
    let start = attributes.last().map_or(body.span_open().byte_range(), span).end;
    Some([(span(&rest[..2]), String::new()), (start..start, format!(" {FASTOUT} "))])
}

/// Compares token by token, ignoring white space. A pattern never holds a block.
fn starts_with(tokens: &[TokenTree], pattern: &[&str]) -> bool {
    let same = |(token, text): (&TokenTree, &&str)| {
        braces(token).is_none() && token.to_string().replace(' ', "") == *text
    };
    tokens.len() >= pattern.len() && tokens.iter().zip(pattern).all(same)
}

fn braces(token: &TokenTree) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group),
        _ => None,
    }
}

fn span(tokens: &[TokenTree]) -> Range<usize> {
    tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end
}
