//! Drops the comments and the layout of appended code, for a source that leaves it little room.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// Two of these side by side may be read as one operator.
const OPERATORS: &str = "!%&*+-./:<=>^|";

pub fn squeezed(code: &str) -> String {
    joined(code.parse().expect("what is appended is Rust"))
}

fn joined(tokens: TokenStream) -> String {
    let mut code = String::new();
    let mut previous = None;
    for token in tokens {
        if previous.is_some_and(|previous| would_merge(&previous, &token)) {
            code.push(' ');
        }
        code += &text_of(&token);
        previous = Some(token);
    }
    code
}

fn text_of(token: &TokenTree) -> String {
    let TokenTree::Group(group) = token else { return token.to_string() };
    let contents = joined(group.stream());
    match group.delimiter() {
        Delimiter::Brace => format!("{{{contents}}}"),
        Delimiter::Bracket => format!("[{contents}]"),
        Delimiter::Parenthesis | Delimiter::None => format!("({contents})"),
    }
}

fn would_merge(left: &TokenTree, right: &TokenTree) -> bool {
    use TokenTree::{Group, Punct};
    match (left, right) {
        (Group(_), _) | (_, Group(_)) => false,
        (Punct(left), Punct(right)) => {
            let are_operators = [left, right].iter().all(|mark| OPERATORS.contains(mark.as_char()));
            are_operators && left.spacing() == Spacing::Alone
        }
        (Punct(_), _) => false,
        // A word before one of these would be taken for a literal's prefix.
        (_, Punct(right)) => matches!(right.as_char(), '\'' | '#'),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drops_comments_and_layout_but_keeps_strings() {
        let code = "pub fn join() -> &'static str {\n    \"a, } // b\" // Why.\n}\n";
        assert_eq!(squeezed(code), "pub fn join()-> &'static str{\"a, } // b\"}");
    }

    #[test]
    fn tokens_that_would_merge_stay_apart() {
        let code = "let one: Vec<u8> = two & &three; break 'outer \"a\" as u8";
        assert_eq!(squeezed(code), "let one:Vec<u8> =two& &three;break 'outer \"a\" as u8");
    }
}
