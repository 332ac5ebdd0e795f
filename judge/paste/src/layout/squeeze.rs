//! Drops the comments and the layout of some code, for a file that would be too long with them.

use crate::edits::Edit;
use tokens::{Kind, Token};

/// Two of these side by side may be read as one operator.
const OPERATORS: &str = "!%&*+-./:<=>^|";

/// For the contents of `group`, whose offsets are those of `code`. With `keeps_lines`, a panic can
/// still be traced to its file and line.
pub fn edits(group: &Token, code: &str, keeps_lines: bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut previous: Option<&Token> = None;
    for next in group.inside.iter().map(Some).chain([None]) {
        let start = previous.map_or(group.range.start + 1, |token| token.range.end);
        let end = next.map_or(group.range.end - 1, |token| token.range.start);
        let gap = &code[start..end];
        let follows_doc = previous.is_some_and(|token| token.kind == Kind::Doc);

        let shorter = match previous.zip(next) {
            _ if gap.contains('\n') && (keeps_lines || follows_doc) => "\n",
            Some((left, right)) if !gap.is_empty() && would_merge(left, right) => " ",
            _ => "",
        };
        if shorter != gap {
            edits.push(Edit::replace(start..end, shorter));
        }
        if let Some(group) = next.filter(|token| token.kind == Kind::Group) {
            edits.extend(self::edits(group, code, keeps_lines));
        }
        previous = next;
    }
    edits
}

fn would_merge(left: &Token, right: &Token) -> bool {
    let is_operator = |token: &Token| token.text.starts_with(|mark| OPERATORS.contains(mark));
    match (left.kind, right.kind) {
        (Kind::Group, _) | (_, Kind::Group) => false,
        (Kind::Mark, Kind::Mark) => is_operator(left) && is_operator(right) || left.is("#"),
        (Kind::Mark, _) => left.is("#"),
        // Else a word would be a literal's prefix, or a number would get a point.
        (_, Kind::Mark) => {
            right.is("#") || (left.kind == Kind::Literal && right.text.starts_with('.'))
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::Edited;

    fn squeezed(code: &str, keeps_lines: bool) -> String {
        Edited::new(code, edits(&tokens::lex(code).unwrap()[0], code, keeps_lines)).unwrap().text
    }

    #[test]
    fn comments_and_layout_go_but_strings_stay() {
        let code = "{ pub fn join() -> &'static str {\n    \"a,\n  } // b\" // Why.\n\n} }";
        assert_eq!(squeezed(code, false), "{pub fn join()-> &'static str{\"a,\n  } // b\"}}");
        assert_eq!(squeezed(code, true), "{pub fn join()-> &'static str{\n\"a,\n  } // b\"\n}}");
    }

    #[test]
    fn tokens_that_would_merge_stay_apart() {
        let code = "{ let one: Vec<u8> = two & &three; break 'outer \"a\" as u8; 1. ..2. }";
        let expected = "{let one:Vec<u8> =two& &three;break 'outer \"a\" as u8;1. ..2.}";
        assert_eq!(squeezed(code, false), expected);
    }
}
