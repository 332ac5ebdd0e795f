//! Cuts a library down to the items that one source can reach, as the contents of a module.
//!
//! This goes by names and knows no types, so it may keep a little more than is needed.

mod attributes;
mod doubts;
mod items;
pub mod library;
mod mentions;
mod names;
mod print;
mod reach;
mod rehome;
mod tree;

use super::{imports::imports, tokens::Tokens, with_body};
use doubts::{own_macros, Doubts};
use items::{Item, Kind};
use itertools::Itertools;
use library::Library;
use reach::Reach;
use rehome::Home;
use std::collections::BTreeSet;
use tree::Tree;

pub struct Cut {
    pub name: &'static str,
    pub code: String,
    /// The name, version and licence of each real crate that has code in it.
    pub credits: Vec<String>,
    /// The macros that it offers.
    pub macros: Vec<String>,
    /// The names that it would have too, if they were demanded.
    pub held_back: BTreeSet<String>,
}

pub fn cut(library: &Library, source: &Tokens, demanded: &BTreeSet<String>) -> Cut {
    let imports = imports(source);
    let leaves = imports.iter().filter(|import| !import.has_branches);
    let leaves = leaves.unique_by(|import| (&import.path, &import.alias));
    let tree = Tree::new(library, leaves.map(Item::of_import).collect());
    let reach = Reach::of(source, tree, Doubts::new(source, demanded));
    let cut = printed(&reach, library, library.name, &own_macros(source));
    Cut { held_back: reach.doubts.held_back, ..cut }
}

/// `path` is that of the module that the library becomes.
fn printed(reach: &Reach, library: &Library, path: &str, users_macros: &BTreeSet<String>) -> Cut {
    let tree = reach.tree();
    let root = tree.all(Kind::Crate, library.name)[0];
    let kept = tree.children(root).iter().filter(|id| reach.kept.contains(id)).map(|&id| &tree[id]);
    let exported = kept.clone().filter(|item| item.kind == Kind::Macro && item.shares_macros);
    let exported = exported.map(|item| item.name.clone()).collect_vec();
    let aliases = kept.filter(|item| item.path.iter().any(|name| exported.contains(name)));
    let macros = aliases.map(|item| &item.name).chain(&exported).cloned().collect();

    let home = Home { library, path, exported: &exported, users_macros };
    let mut cut = Cut {
        name: library.name,
        code: home.respelled(&print::contents(tree, &reach.kept, root)),
        credits: library.package.iter().map(|package| package.credit.clone()).collect(),
        macros,
        held_back: BTreeSet::new(),
    };
    if let Some(dependency) = &library.dependency {
        let inner =
            printed(reach, dependency, &format!("{path}::{}", dependency.name), users_macros);
        if !inner.code.is_empty() {
            cut.code += &format!("\n\n{}", with_body(&format!("mod {}", inner.name), &inner.code));
            cut.credits.extend(inner.credits);
        }
    }
    cut
}

#[cfg(test)]
mod tests {
    use crate::compile::bundle::Bundle;

    /// Of `words`, those that the cut for a source has.
    fn found(source: &str, words: &[&str]) -> String {
        let code = &Bundle::example(source).cuts[0].code;
        let found: Vec<&str> = words.iter().copied().filter(|word| code.contains(word)).collect();
        found.join(", ")
    }

    #[test]
    fn a_method_brings_what_it_needs_and_nothing_else() {
        let words = ["fn minmax(", "enum MinMaxResult", "fn into_option", "fn join", "mod either"];
        let source = "use itertools::Itertools; a.minmax()";
        assert_eq!(found(source, &words), "fn minmax(, enum MinMaxResult");
        assert!(found(&format!("{source}.into_option()"), &words).ends_with("into_option"));
    }

    #[test]
    fn a_real_crate_has_neither_docs_nor_features_left() {
        let words = ["impl<L, R> Read for Either", "///", "#[cfg", "#[doc", "core::", "#[test]"];
        assert_eq!(found("use itertools::Either;", &words), words[0]);
    }

    #[test]
    fn a_name_that_is_likely_something_else_is_held_back() {
        let source = "use itertools::*; fn merge() {} let min = a.get(0).merge(b).sorted();";
        assert_eq!(found(source, &["fn merge", "fn min", "fn get", "fn sorted"]), "fn sorted");
        assert_eq!(
            Vec::from_iter(&Bundle::example(source).cuts[0].held_back),
            ["get", "merge", "min"]
        );
    }

    #[test]
    fn a_glob_may_bring_the_module_of_another() {
        let source = "use once::*; use marker::*; use source::*; use proconio::*; Chars OnceSource";
        let words = ["enum Chars", "enum Bytes", "struct OnceSource", "struct LineSource"];
        assert_eq!(found(source, &words), "enum Chars, struct OnceSource");
    }

    #[test]
    fn the_stand_in_keeps_its_remarks_but_not_its_tests() {
        let words = ["// The first byte is", "fn leading_number", "#[test]"];
        assert_eq!(found("use proconio::input;", &words), words[..2].join(", "));
    }
}
