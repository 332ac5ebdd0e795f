//! The words of a source that decide which stand-ins it needs. Those in brackets are no words of
//! the source but facts about it, for the `// when:` lines in `stand-ins/`.

use super::imports::Import;
use super::tokens::{inside, is, is_parenthesised, starts_with, word, Position, Tokens};
use std::collections::HashSet;

pub fn mentions(source: &Tokens, imports: &[Import]) -> HashSet<String> {
    let mut words = HashSet::new();
    for position in source.positions() {
        if !is_namesake(position) {
            words.extend(word(&position.rest[0]));
        }
    }
    if ["input", "read_value"].iter().any(|name| may_read_stdin(source, imports, name)) {
        words.insert("(stdin)".into());
    }
    words
}

/// Whether the word here only shares its name with something in itertools.
fn is_namesake(Position { before, rest }: Position) -> bool {
    let follows = |mark| before.last().is_some_and(|last| is(last, mark));
    let is_method_call = follows(".") && rest.get(1).is_some_and(is_parenthesised);
    match word(&rest[0]).as_deref() {
        Some("format") => starts_with(&rest[1..], &["!"]),
        Some("chain" | "zip") => is_method_call,
        Some("positions") => !is_method_call && !follows(":"),
        _ => false,
    }
}

/// Whether a reading macro is named anywhere but in a plain import or a call with `from`.
fn may_read_stdin(source: &Tokens, imports: &[Import], name: &str) -> bool {
    let without_from = source.find(&[name]).filter(|&call| !has_from(call)).count();
    let plain_imports =
        imports.iter().filter(|import| import.item() == name && import.alias.is_none());
    without_from > plain_imports.count()
}

/// `from: u32` is a field.
fn has_from(call: Position) -> bool {
    let arguments = call.rest.get(2).map(inside).unwrap_or_default();
    starts_with(&arguments, &["from"]) && !starts_with(&arguments, &["from", ":"])
}

#[cfg(test)]
mod tests {
    use super::super::imports::imports;
    use super::*;

    fn mentioned(source: &str, word: &str) -> bool {
        let tokens = Tokens::of(source);
        mentions(&tokens, &imports(&tokens)).contains(word)
    }

    #[test]
    fn the_format_macro_is_not_the_method() {
        assert!(mentioned("items.format(\" \")", "format"));
        assert!(!mentioned("format!(\" \")", "format"));
    }

    #[test]
    fn standard_input_is_needed_unless_every_call_has_from() {
        assert!(!mentioned("use proconio::input; input! { from source, n: u8 }", "(stdin)"));
        assert!(mentioned("use proconio::input; input! { from: u8 }", "(stdin)"));
        assert!(mentioned("use proconio::input as read;", "(stdin)"));
    }

    #[test]
    fn standard_methods_and_variables_call_for_nothing() {
        for word in ["chain", "zip", "positions"] {
            assert!(!mentioned("let positions = a.chain(b).zip(self.positions);", word));
            assert!(mentioned("chain![a]; zip(a, b); a.positions(f);", word));
        }
    }
}
