//! Finds things in Rust code by its tokens, so never in a comment or a string. A library may have a
//! hundred thousand of them, so this is optimised, and what uses it is not.

mod lexing;
mod printing;

pub use lexing::lex;
pub use printing::printed;
use std::ops::Range;

pub const PRIMITIVE_TYPES: [&str; 17] = [
    "bool", "char", "str", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16",
    "u32", "u64", "u128", "usize",
];

/// A `!` after one of these is a negation.
const BEFORE_NEGATION: [&str; 7] = ["break", "if", "in", "match", "mut", "return", "while"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A name or a keyword, without any `r#`.
    Word,
    /// One character, or one of `::`, `..`, `->`, `=>` and `!=`.
    Mark,
    Lifetime,
    Literal,
    /// A pair of brackets. Its text is the opening one.
    Group,
    /// A doc comment. Its text is `///`, or `//!` for an inner one.
    Doc,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    /// Its bytes in the code.
    pub range: Range<usize>,
    /// What stands between a group's brackets.
    pub inside: Vec<Token>,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.contains(&self.text.as_str())
    }

    pub fn word(&self) -> Option<&str> {
        (self.kind == Kind::Word).then_some(&self.text)
    }

    pub fn with_inside(&self, inside: Vec<Token>) -> Token {
        Token { kind: self.kind, text: self.text.clone(), range: self.range.clone(), inside }
    }
}

/// A position in one list of tokens.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub before: &'a [Token],
    /// Never empty.
    pub rest: &'a [Token],
}

impl<'a> Position<'a> {
    pub fn new(list: &'a [Token], index: usize) -> Self {
        Position { before: &list[..index], rest: &list[index..] }
    }

    pub fn token(&self) -> &'a Token {
        &self.rest[0]
    }

    pub fn follows(&self, text: &str) -> bool {
        self.before.last().is_some_and(|token| token.is(text))
    }

    pub fn precedes(&self, text: &str) -> bool {
        self.rest.get(1).is_some_and(|token| token.is(text))
    }

    /// Whether this is the name in `name!(...)`.
    pub fn calls_a_macro(&self) -> bool {
        let [name, bang, arguments, ..] = self.rest else { return false };
        name.kind == Kind::Word
            && bang.is("!")
            && arguments.kind == Kind::Group
            && !name.is_any(&BEFORE_NEGATION)
    }

    /// The macro's name, if this is the group in `macro_rules! name {...}`.
    pub fn rules_of(&self) -> Option<&'a str> {
        let [.., keyword, _bang, name] = self.before else { return None };
        name.word().filter(|_| keyword.is("macro_rules"))
    }

    /// Whether this is the group in `name!(...)`, or that of a macro's rules.
    pub fn opens_a_macro(&self) -> bool {
        let is_call =
            matches!(self.before, [.., name, bang] if name.kind == Kind::Word && bang.is("!"));
        is_call || self.rules_of().is_some()
    }
}

/// Each of this very list.
pub fn positions(list: &[Token]) -> Vec<Position<'_>> {
    (0..list.len()).map(|index| Position::new(list, index)).collect()
}

/// The positions at which `pattern` starts, at any depth and in the order of the code.
pub fn find<'a>(tokens: &'a [Token], pattern: &[&str]) -> Vec<Position<'a>> {
    such_that(tokens, |position| starts_with(position.rest, pattern))
}

/// The position of each name in `name!(...)`.
pub fn macro_calls(tokens: &[Token]) -> Vec<Position<'_>> {
    such_that(tokens, Position::calls_a_macro)
}

fn such_that<'a>(tokens: &'a [Token], fits: impl Fn(&Position<'a>) -> bool) -> Vec<Position<'a>> {
    let mut found = Vec::new();
    visit(tokens, &mut |position| {
        if fits(&position) {
            found.push(position);
        }
    });
    found
}

pub fn contains(tokens: &[Token], pattern: &[&str]) -> bool {
    (0..tokens.len()).any(|index| {
        starts_with(&tokens[index..], pattern) || contains(&tokens[index].inside, pattern)
    })
}

/// At any depth.
pub fn words(tokens: &[Token]) -> Vec<&str> {
    let mut found = Vec::new();
    visit(tokens, &mut |position| found.extend(position.token().word()));
    found
}

fn visit<'a>(tokens: &'a [Token], look_at: &mut dyn FnMut(Position<'a>)) {
    for (index, token) in tokens.iter().enumerate() {
        look_at(Position::new(tokens, index));
        visit(&token.inside, look_at);
    }
}

/// Whether the first tokens are those of `pattern`, one for one.
pub fn starts_with(tokens: &[Token], pattern: &[&str]) -> bool {
    tokens.len() >= pattern.len() && tokens.iter().zip(pattern).all(|(token, text)| token.is(text))
}

/// The index of the first token of this very list that is one of `texts`.
pub fn index_of(tokens: &[Token], texts: &[&str]) -> Option<usize> {
    tokens.iter().position(|token| token.is_any(texts))
}

/// The bytes of the code from the first of these tokens to the last.
pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].range.start..tokens[tokens.len() - 1].range.end
}

/// What may be a name in a message or a string.
pub fn words_of_text(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty())
}

/// The offset of each line's first byte.
pub fn line_starts(code: &str) -> Vec<usize> {
    let mut starts = vec![0];
    starts.extend(code.match_indices('\n').map(|(offset, _)| offset + 1));
    starts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hold_no_words() {
        let tokens = lex("/// doc\nfn f() { r#g(deep, \"quoted\") } // remark").unwrap();
        assert_eq!(words(&tokens), ["fn", "f", "g", "deep"]);
    }

    #[test]
    fn a_comparison_is_no_call_of_a_macro() {
        let tokens = lex("a != (b); if !(c!(d![e])) {}").unwrap();
        let names: Vec<_> = macro_calls(&tokens).iter().map(|call| &call.token().text).collect();
        assert_eq!(names, ["c", "d"]);
    }
}
