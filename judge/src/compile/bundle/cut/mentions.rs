//! The names that some code uses, as far as its tokens tell.

use super::{items::Item, names::Role};
use crate::compile::bundle::imports::imports;
use crate::compile::bundle::tokens::{ends_with, is, is_parenthesised, marks_a_macro, starts_with};
use crate::compile::bundle::tokens::{word, Position, Tokens};
use proc_macro2::TokenTree;
use std::collections::BTreeSet;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mention {
    Path(Vec<String>, Role),
    /// After a dot, or after a type as in `Self::new`.
    Method(String),
}

/// The paths come first.
pub fn mentions(code: &Tokens) -> BTreeSet<Mention> {
    let mut mentions = BTreeSet::new();
    for position in code.positions() {
        mentions.extend(method_at(position).map(Mention::Method));
        mentions.extend(path_at(position));
    }
    for import in imports(code).iter().filter(|import| !import.has_branches) {
        mentions.insert(Mention::Path(Item::of_import(import).path, Role::Any));
    }
    mentions
}

fn method_at(Position { before, rest }: Position) -> Option<String> {
    let name = word(&rest[0])?;
    let is_method = match before {
        [.., owner, first, second] if is(first, ":") && is(second, ":") => {
            is(owner, ">") || word(owner).is_some_and(|owner| owner.starts_with(char::is_uppercase))
        }
        _ if follows_a_dot(before) => {
            rest.get(1).is_some_and(is_parenthesised) || starts_with(&rest[1..], &[":", ":"])
        }
        _ => false,
    };
    is_method.then_some(name)
}

fn path_at(Position { before, rest }: Position) -> Option<Mention> {
    let mut path = vec![word(&rest[0])?];
    let is_macro_variable = ends_with(before, &["$"]) && path[0] != "crate";
    let continues_another = ends_with(before, &[":", ":"]) || follows_a_dot(before);
    if continues_another || ends_with(before, &["fn"]) || is_macro_variable {
        return None;
    }

    let mut after = &rest[1..];
    while starts_with(after, &[":", ":"]) {
        let Some(next) = after.get(2).and_then(word) else { break };
        path.push(next);
        after = &after[3..];
    }
    let role = if marks_a_macro(after) { Role::Macro } else { Role::TypeOrValue };
    Some(Mention::Path(path, role))
}

/// Two dots make a range.
fn follows_a_dot(before: &[TokenTree]) -> bool {
    before.iter().rev().take_while(|token| is(token, ".")).count() == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    fn mentioned(code: &str) -> String {
        let shown = |mention| match mention {
            Mention::Path(path, Role::Macro) => path.join("::") + "!",
            Mention::Path(path, _) => path.join("::"),
            Mention::Method(name) => format!(".{name}"),
        };
        mentions(&Tokens::of(code)).into_iter().map(shown).join(" ")
    }

    #[test]
    fn a_method_a_macro_and_a_function_of_one_name_are_told_apart() {
        assert_eq!(mentioned("a.chain(b).field"), "a b .chain");
        assert_eq!(mentioned("$crate::chain![$a] != b"), "b crate::chain!");
        assert_eq!(mentioned("0..free::chain()"), "free::chain");
    }

    #[test]
    fn a_function_of_a_type_is_a_method() {
        assert_eq!(mentioned("Self::new"), "Self::new .new");
        assert_eq!(mentioned("<A>::new::<u8>"), "A u8 .new");
    }
}
