//! Turns what proc-macro2 reads into tokens that are quick to look through.

use crate::{Kind, Token};
use proc_macro2::{Delimiter, LineColumn, TokenStream, TokenTree};

/// The marks that mean something else than their first or last character.
const PAIRS: [&str; 5] = ["::", "..", "->", "=>", "!="];

/// `None` if a bracket, a quote or a comment is left open.
pub fn lex(code: &str) -> Option<Vec<Token>> {
    // Three spaces in place of a byte-order mark keep the offsets.
    let code = code.strip_prefix('\u{feff}').map_or(code.into(), |rest| format!("   {rest}"));
    Some(list(code.parse().ok()?, &Code::new(&code)))
}

/// Finds the byte of a line and a column. proc-macro2's own way to do so takes longer than its lexing.
struct Code<'a> {
    text: &'a str,
    /// The offset of each character, and of the end.
    offsets: Vec<usize>,
    /// How many characters come before each line.
    before_line: Vec<usize>,
}

impl<'a> Code<'a> {
    fn new(text: &'a str) -> Self {
        let mut code =
            Code { text, offsets: Vec::with_capacity(text.len() + 1), before_line: vec![0] };
        for (offset, letter) in text.char_indices() {
            code.offsets.push(offset);
            if letter == '\n' {
                code.before_line.push(code.offsets.len());
            }
        }
        code.offsets.push(text.len());
        code
    }

    fn offset(&self, place: LineColumn) -> usize {
        self.offsets[self.before_line[place.line - 1] + place.column]
    }
}

fn list(stream: TokenStream, code: &Code) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for tree in stream {
        let token = token(tree, code);
        if !tokens.last_mut().is_some_and(|last| absorbs(last, &token)) {
            tokens.push(token);
        }
    }
    tokens
}

fn token(tree: TokenTree, code: &Code) -> Token {
    let range = code.offset(tree.span().start())..code.offset(tree.span().end());
    let written = &code.text[range.clone()];
    let mut inside = Vec::new();
    let (kind, text) = match tree {
        _ if written.starts_with("//!") || written.starts_with("/*!") => (Kind::Doc, "//!"),
        _ if written.starts_with("//") || written.starts_with("/*") => (Kind::Doc, "///"),
        TokenTree::Ident(_) => (Kind::Word, written.trim_start_matches("r#")),
        TokenTree::Punct(_) => (Kind::Mark, written),
        TokenTree::Literal(_) => (Kind::Literal, written),
        TokenTree::Group(group) => {
            inside = list(group.stream(), code);
            match group.delimiter() {
                Delimiter::Brace => (Kind::Group, "{"),
                Delimiter::Bracket => (Kind::Group, "["),
                Delimiter::Parenthesis | Delimiter::None => (Kind::Group, "("),
            }
        }
    };
    Token { kind, text: text.into(), range, inside }
}

/// Makes `next` a part of `last` if the two are one token, and returns whether they are.
fn absorbs(last: &mut Token, next: &Token) -> bool {
    // A doc comment comes as the tokens of an attribute, each with the whole comment's range.
    if last.kind == Kind::Doc {
        return last.range == next.range;
    }
    if last.kind != Kind::Mark || last.range.end != next.range.start {
        return false;
    }

    if last.is("'") {
        last.kind = Kind::Lifetime;
    } else if !PAIRS.iter().any(|pair| last.is(&pair[..1]) && next.is(&pair[1..])) {
        return false;
    }
    last.text += &next.text;
    last.range.end = next.range.end;
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_lifetimes_and_doc_comments_are_one_token_each() {
        let code = "\u{feff}//! a\n/** я */ a::b..=c -> &'d: ::e";
        let tokens = lex(code).unwrap();
        let texts: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
        assert_eq!(texts.join(" "), "//! /// a :: b .. = c -> & 'd : :: e");
        assert_eq!(&code[tokens[1].range.clone()], "/** я */");
    }

    #[test]
    fn an_open_bracket_gives_no_tokens() {
        assert!(lex("fn main() {").is_none());
    }
}
