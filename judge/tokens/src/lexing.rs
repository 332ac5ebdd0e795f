//! Turns what proc-macro2 reads into tokens that are quick to look through.

use crate::{Kind, Token};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The marks that mean something else than their first or last character.
const PAIRS: [&str; 5] = ["::", "..", "->", "=>", "!="];

/// `None` if a bracket, a quote or a comment is left open.
pub fn lex(code: &str) -> Option<Vec<Token>> {
    // Three spaces in place of a byte-order mark keep the offsets.
    let stream = match code.strip_prefix('\u{feff}') {
        Some(rest) => format!("   {rest}").parse(),
        None => code.parse(),
    };
    Some(list(stream.ok()?, code))
}

fn list(stream: TokenStream, code: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for tree in stream {
        let token = token(tree, code);
        if !tokens.last_mut().is_some_and(|last| absorbs(last, &token)) {
            tokens.push(token);
        }
    }
    tokens
}

fn token(tree: TokenTree, code: &str) -> Token {
    let range = tree.span().byte_range();
    let written = &code[range.clone()];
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
