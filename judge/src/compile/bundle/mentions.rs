//! The words of a source that decide which stand-ins it needs. Those in brackets are no words of
//! the source but facts about it, for the `// when:` lines in `stand-ins/`.

use super::imports::Import;
use super::tokens::{braces, inside, is, is_parenthesised, starts_with, word, Position, Tokens};
use std::collections::HashSet;

/// Earlier stand-ins gave all of these to a source that mentioned one.
const ADAPTORS: [&str; 5] = ["combinations", "dedup", "permutations", "tuple_windows", "unique"];

/// Earlier stand-ins lacked these, so a source may have its own of the same name.
const LATER_NAMES: [&str; 9] = [
    "cartesian_product",
    "chain",
    "chunk_by",
    "combinations_with_replacement",
    "find_position",
    "group_by",
    "positions",
    "tuple_combinations",
    "zip",
];

pub fn mentions(source: &Tokens, imports: &[Import]) -> HashSet<String> {
    let mut words = HashSet::new();
    for position in source.positions() {
        if !is_namesake(position) {
            words.extend(word(&position.rest[0]));
        }
    }
    for name in LATER_NAMES {
        if has_own(source, name) {
            words.remove(name);
        }
    }
    if ["input", "read_value"].iter().any(|name| may_read_stdin(source, imports, name)) {
        words.insert("(stdin)".into());
    }
    words
}

/// Calls for what earlier stand-ins had, in place of what has replaced it.
pub fn as_earlier(words: &mut HashSet<String>) {
    words.insert("(earlier)".into());
    if ADAPTORS.iter().any(|name| words.contains(*name)) {
        words.insert("(adaptors)".into());
    }
    for name in ADAPTORS.into_iter().chain(LATER_NAMES).chain(["LineSource"]) {
        words.remove(name);
    }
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

/// Whether the source has a macro of this name, or a trait with such a method.
fn has_own(source: &Tokens, name: &str) -> bool {
    let mut traits =
        source.find(&["trait"]).filter_map(|position| position.rest.iter().find_map(braces));
    traits.any(|body| Tokens::within(body.stream()).contains(&["fn", name]))
        || source.contains(&["macro_rules", "!", name])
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
    fn a_sources_own_method_keeps_a_later_one_out() {
        assert!(mentioned("fn chunk_by() {}", "chunk_by"));
        assert!(!mentioned("trait Own { fn chunk_by(self); }", "chunk_by"));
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
