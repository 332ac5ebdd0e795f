//! The words of a source that decide which stand-ins it needs.

use super::imports::Import;
use super::tokens::{braces, inside, starts_with, word, Lists};
use std::collections::HashSet;

/// Earlier stand-ins had these as one part.
const ADAPTORS: [&str; 5] = ["combinations", "dedup", "permutations", "tuple_windows", "unique"];

/// Earlier stand-ins lacked these methods, so a source may have a trait of its own for one.
const LATER_METHODS: [&str; 6] = [
    "cartesian_product",
    "chunk_by",
    "combinations_with_replacement",
    "find_position",
    "group_by",
    "tuple_combinations",
];

pub fn mentions(source: &Lists, imports: &[Import]) -> HashSet<String> {
    // `format!` is the standard library's.
    let places = source.places().filter(|(_, rest)| !starts_with(rest, &["format", "!"]));
    let mut words: HashSet<String> = places.filter_map(|(_, rest)| word(&rest[0])).collect();
    for (_, rest) in source.places().filter(|(_, rest)| starts_with(rest, &["trait"])) {
        let body =
            rest.iter().find(|token| braces(token).is_some()).map(inside).unwrap_or_default();
        let is_own = |name: &&&str| body.windows(2).any(|pair| starts_with(pair, &["fn", name]));
        LATER_METHODS.iter().filter(is_own).for_each(|name| _ = words.remove(*name));
    }

    if may_read_stdin(source, imports) {
        words.insert("(stdin)".into());
    }
    words
}

/// Calls for what earlier stand-ins had, in place of what has replaced it.
pub fn as_earlier(words: &mut HashSet<String>) {
    if ADAPTORS.iter().any(|name| words.contains(*name)) {
        words.insert("(adaptors)".into());
    }
    words.retain(|word| !ADAPTORS.contains(&&**word) && !LATER_METHODS.contains(&&**word));
    words.remove("LineSource");
    words.insert("(earlier)".into());
}

/// Unless the reading macros are only imported as they are, or called with `from`.
fn may_read_stdin(source: &Lists, imports: &[Import]) -> bool {
    ["input", "read_value"].iter().any(|name| {
        let uses = source.places().filter(|(_, rest)| starts_with(rest, &[name]));
        let unexplained = uses.filter(|(_, rest)| {
            let arguments = rest.get(2).map(inside).unwrap_or_default();
            !starts_with(&arguments, &["from"]) || starts_with(&arguments, &["from", ":"])
        });
        let plain =
            imports.iter().filter(|import| import.item() == *name && import.alias.is_none());
        unexplained.count() > plain.count()
    })
}
