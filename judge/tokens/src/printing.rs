//! Turns tokens back into code.

use crate::{Kind, Token};

/// On one line, unless a string has several, and without doc comments.
pub fn printed(tokens: &[Token]) -> String {
    let mut code = String::new();
    print(tokens, &mut code);
    code
}

fn print(tokens: &[Token], code: &mut String) {
    let mut previous: Option<&Token> = None;
    for token in tokens.iter().filter(|token| token.kind != Kind::Doc) {
        if previous.is_some_and(|previous| are_apart(previous, token)) {
            code.push(' ');
        }
        if token.kind == Kind::Word && token.range.len() == "r#".len() + token.text.len() {
            code.push_str("r#");
        }
        code.push_str(&token.text);
        if token.kind == Kind::Group {
            print(&token.inside, code);
            code.push(closing(token));
        }
        previous = Some(token);
    }
}

/// The marks of one operator must stay together. Other tokens do where they stood so, or it is usual.
fn are_apart(left: &Token, right: &Token) -> bool {
    let is_mark = |token: &Token| token.kind == Kind::Mark;
    let is_plain = |token: &Token| !is_mark(token) && token.kind != Kind::Group;
    let have_touched = left.range.end == right.range.start && !(is_plain(left) && is_plain(right));
    !have_touched && !right.is_any(&[",", ";"])
}

fn closing(group: &Token) -> char {
    match group.text.as_str() {
        "{" => '}',
        "[" => ']',
        _ => ')',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_code_has_the_tokens_that_it_had() {
        let tokens = crate::lex("/// Doc.\nfn r#match(a: &'a u8)\n{ a <<= 1 ; a < -1 }").unwrap();
        assert_eq!(printed(&tokens), "fn r#match(a: &'a u8) {a <<= 1; a < -1}");
    }
}
