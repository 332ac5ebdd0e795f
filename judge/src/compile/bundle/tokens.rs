//! Finds things in Rust source by its tokens, so never in a comment or a string, and edits it.

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::ops::Range;

pub type Edit = (Range<usize>, String);

/// The source's own list of tokens, then that inside each pair of brackets.
pub struct Lists(pub Vec<Vec<TokenTree>>);

impl Lists {
    /// What cannot be split into tokens gives no lists, and is left for rustc to explain.
    pub fn of(source: &str) -> Self {
        // Spaces in place of a byte-order mark keep the offsets.
        let code =
            source.strip_prefix('\u{feff}').map_or(source.into(), |code| format!("   {code}"));
        let mut lists = Vec::new();
        let mut waiting = Vec::from_iter(code.parse::<TokenStream>());
        while let Some(list) = waiting.pop().map(Vec::from_iter) {
            waiting.extend(list.iter().filter_map(|token| Some(group(token)?.stream())));
            lists.push(list);
        }
        Lists(lists)
    }

    /// Every place, as the tokens before it and those from it on.
    pub fn places(&self) -> impl Iterator<Item = (&[TokenTree], &[TokenTree])> {
        self.0.iter().flat_map(|list| (0..list.len()).map(|at| list.split_at(at)))
    }

    pub fn has(&self, pattern: &[&str]) -> bool {
        self.places().any(|(_, rest)| starts_with(rest, pattern))
    }
}

/// Makes the edits, and keeps every line at its number. Of two that overlap, the first counts.
pub fn edited(source: &str, edits: Vec<Edit>) -> String {
    let (mut text, mut done) = (String::new(), 0);
    for (range, new) in edits.into_iter().sorted_by_key(|(range, _)| range.start) {
        if let Some(kept) = source.get(done..range.start) {
            text.extend([kept, &new].into_iter().chain(source[range.clone()].matches('\n')));
            done = range.end;
        }
    }
    text + &source[done..]
}

/// Compares token by token, ignoring white space. A pattern never holds a block.
pub fn starts_with(tokens: &[TokenTree], pattern: &[&str]) -> bool {
    let same = |(token, text): (&TokenTree, &&str)| match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Group(_) => {
            text.starts_with('[')
                && braces(token).is_none()
                && token.to_string().replace(' ', "") == *text
        }
        _ => token.to_string() == *text,
    };
    tokens.len() >= pattern.len() && tokens.iter().zip(pattern).all(same)
}

pub fn word(token: &TokenTree) -> Option<String> {
    matches!(token, TokenTree::Ident(_)).then(|| token.to_string())
}

pub fn group(token: &TokenTree) -> Option<&Group> {
    let TokenTree::Group(group) = token else { return None };
    Some(group)
}

pub fn braces(token: &TokenTree) -> Option<&Group> {
    group(token).filter(|group| group.delimiter() == Delimiter::Brace)
}

pub fn inside(token: &TokenTree) -> Vec<TokenTree> {
    group(token).into_iter().flat_map(Group::stream).collect()
}

pub fn is_comma(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',')
}

pub fn span(tokens: &[TokenTree]) -> Range<usize> {
    tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end
}
