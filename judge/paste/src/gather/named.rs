//! Finds the words by which a source may mean a crate.

use super::stand_in;
use crate::syntax::imports::imports;
use itertools::Itertools;
use tokens::{find, words, Token, PRIMITIVE_TYPES};

/// Whether a word starts a path, and is no crate to append.
fn is_built_in(word: &str) -> bool {
    ["std", "core", "alloc", "crate", "self", "super", "clippy"].contains(&word)
        || PRIMITIVE_TYPES.contains(&word)
}

/// Each word that comes before a `::` or starts an import, but for the source's own modules.
pub fn crates(source: &[Token]) -> Vec<&str> {
    let roots = imports(source).into_iter().map(|import| import.path[0].clone()).collect_vec();
    let before_colons = find(source, &["::"]).into_iter().filter_map(|colons| colons.before.last());
    let mut names = before_colons.filter_map(Token::word).collect_vec();
    names.extend(words(source).into_iter().filter(|word| roots.iter().any(|root| root == word)));

    let is_own = |name: &str| source.windows(2).any(|pair| pair[0].is("mod") && pair[1].is(name));
    let names = names.into_iter().unique().filter(|name| !is_own(name));
    names.sorted_by_key(|name| (*name != stand_in::PACKAGE, *name)).collect()
}

/// Whether cargo is worth asking: not if each path starts with proconio, or with what the source
/// itself defines or imports.
pub fn may_name_crates(source: &[Token]) -> bool {
    let imports = imports(source);
    let is_explained = |name: &str| {
        let is_imported =
            imports.iter().any(|import| import.name() == name && import.path[0] != name);
        let is_defined =
            ["mod", "enum"].iter().any(|keyword| tokens::contains(source, &[keyword, name]));
        is_built_in(name) || name == stand_in::PACKAGE || is_imported || is_defined
    };

    let mut starts = imports.iter().map(|import| import.path[0].as_str()).collect_vec();
    for colons in find(source, &["::"]) {
        let [earlier @ .., word] = colons.before else { continue };
        let is_a_start = !earlier.last().is_some_and(|token| token.is_any(&[".", "$"]));
        let is_within_import =
            imports.iter().any(|import| import.whole.contains(&word.range.start));
        let continues_a_path =
            matches!(earlier, [.., owner, colons] if colons.is("::") && is_built_in(&owner.text));
        if is_a_start && !is_within_import && !continues_a_path && !colons.precedes("<") {
            starts.extend(word.word().filter(|word| word.starts_with(char::is_lowercase)));
        }
    }
    !starts.into_iter().unique().all(is_explained)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokens::lex;

    #[test]
    fn a_module_of_the_sources_own_is_no_crate() {
        let source = lex("mod mine {} use {a, mine::x}; extern crate b; fn f(c: u8) { ::d::g() }");
        assert_eq!(crates(&source.unwrap()), ["a", "b", "d"]);
    }

    #[test]
    fn an_everyday_source_needs_no_word_from_cargo() {
        let source = "use proconio::{input, marker::Chars}; use std::io;
            fn f() { io::stdin(); std::mem::take(Vec::new()); a.sum::<u8>(); usize::MAX }";
        assert!(!may_name_crates(&lex(source).unwrap()));
        for other in ["use num;", "fn g() { return ::num::gcd(); }"] {
            assert!(may_name_crates(&lex(&format!("{source} {other}")).unwrap()), "{other}");
        }
    }
}
