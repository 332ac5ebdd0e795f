//! Finds things in Rust source by its tokens, so never in a comment or a string, and edits it.

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::ops::Range;

/// The tokens of some code: its own list of them, then the list inside each pair of brackets.
pub struct Tokens {
    lists: Vec<Vec<TokenTree>>,
}

/// A position in one list of tokens.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub before: &'a [TokenTree],
    /// Never empty.
    pub rest: &'a [TokenTree],
}

impl Tokens {
    /// What cannot be split into tokens gives none, and is left for rustc to explain.
    pub fn of(source: &str) -> Self {
        // Three spaces in place of a byte-order mark keep the offsets.
        let code = match source.strip_prefix('\u{feff}') {
            Some(code) => format!("   {code}"),
            None => source.into(),
        };
        Tokens::within(code.parse().unwrap_or_default())
    }

    pub fn within(stream: TokenStream) -> Self {
        let mut lists = Vec::new();
        let mut waiting = vec![stream];
        while let Some(stream) = waiting.pop() {
            let list = stream.into_iter().collect_vec();
            waiting.extend(list.iter().filter_map(group).map(Group::stream));
            lists.push(list);
        }
        Tokens { lists }
    }

    pub fn among(tokens: &[TokenTree]) -> Self {
        Tokens::within(tokens.iter().cloned().collect())
    }

    /// The tokens outside all brackets.
    pub fn outermost(&self) -> &[TokenTree] {
        &self.lists[0]
    }

    pub fn positions(&self) -> impl Iterator<Item = Position<'_>> {
        self.lists.iter().flat_map(|list| {
            (0..list.len()).map(|index| Position { before: &list[..index], rest: &list[index..] })
        })
    }

    /// The positions at which `pattern` starts.
    pub fn find<'a>(&'a self, pattern: &'a [&str]) -> impl Iterator<Item = Position<'a>> {
        self.positions().filter(|position| starts_with(position.rest, pattern))
    }

    pub fn contains(&self, pattern: &[&str]) -> bool {
        self.find(pattern).next().is_some()
    }
}

/// Whether the first tokens are the words and marks of `pattern`, one for one.
pub fn starts_with(tokens: &[TokenTree], pattern: &[&str]) -> bool {
    tokens.len() >= pattern.len() && tokens.iter().zip(pattern).all(|(token, text)| is(token, text))
}

pub fn ends_with(tokens: &[TokenTree], pattern: &[&str]) -> bool {
    starts_with(&tokens[tokens.len().saturating_sub(pattern.len())..], pattern)
}

/// Whether the tokens after a name make it a macro's, as `!` does and `!=` does not.
pub fn marks_a_macro(after: &[TokenTree]) -> bool {
    starts_with(after, &["!"]) && !starts_with(after, &["!", "="])
}

/// Whether a token is this word or mark.
pub fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(mark) => text.chars().eq([mark.as_char()]),
        TokenTree::Group(_) | TokenTree::Literal(_) => false,
    }
}

pub fn word(token: &TokenTree) -> Option<String> {
    match token {
        TokenTree::Ident(word) => Some(word.to_string()),
        _ => None,
    }
}

fn group(token: &TokenTree) -> Option<&Group> {
    match token {
        TokenTree::Group(group) => Some(group),
        _ => None,
    }
}

pub fn braces(token: &TokenTree) -> Option<&Group> {
    group(token).filter(|group| group.delimiter() == Delimiter::Brace)
}

pub fn is_parenthesised(token: &TokenTree) -> bool {
    group(token).is_some_and(|group| group.delimiter() == Delimiter::Parenthesis)
}

/// The tokens between a pair of brackets. Any other token has none.
pub fn inside(token: &TokenTree) -> Vec<TokenTree> {
    group(token).into_iter().flat_map(Group::stream).collect()
}

/// The bytes of the source from the first of these tokens to the last.
pub fn span(tokens: &[TokenTree]) -> Range<usize> {
    let first = tokens[0].span().byte_range();
    let last = tokens[tokens.len() - 1].span().byte_range();
    first.start..last.end
}

/// New text for some bytes of a source.
pub struct Edit {
    range: Range<usize>,
    text: String,
}

impl Edit {
    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Edit { range, text: text.into() }
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Edit::replace(offset..offset, text)
    }

    pub fn delete(range: Range<usize>) -> Self {
        Edit::replace(range, "")
    }
}

/// Makes the edits, and keeps every line at its number.
pub fn edited(source: &str, mut edits: Vec<Edit>) -> String {
    for edit in &mut edits {
        edit.text.extend(source[edit.range.clone()].matches('\n'));
    }
    spliced(source, edits)
}

/// Makes the edits. Of two that overlap, the first counts.
pub fn spliced(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| edit.range.start);
    let mut text = String::new();
    let mut done = 0;
    for edit in edits {
        if edit.range.start >= done {
            text += &source[done..edit.range.start];
            text += &edit.text;
            done = edit.range.end;
        }
    }
    text + &source[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hold_no_tokens() {
        let tokens = Tokens::of("fn f() { g(deep); \"quoted\" } // remark");
        assert!(tokens.contains(&["deep"]));
        assert!(!tokens.contains(&["quoted"]) && !tokens.contains(&["remark"]));
    }

    #[test]
    fn an_edit_keeps_the_line_numbers() {
        let edits = vec![Edit::replace(2..5, "x"), Edit::delete(4..7)];
        assert_eq!(edited("a b\nc d", edits), "a x\n d");
    }
}
