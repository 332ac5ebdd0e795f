//! What a cut keeps beyond what the source is seen to need, after closer ones have gone wrong.
//!
//! | faults so far | it keeps whole |
//! |---|---|
//! | one | each type and trait that it names |
//! | two | each module that defines a name in them |
//! | three | each module that has anything kept |
//! | four | each crate |

use super::items::{Id, Item, ItemKind};
use itertools::Itertools;
use tokens::{words, words_of_text};

pub const LOOSER_CUTS: usize = 4;

pub fn loose_items(items: &[Item], faults: &[String]) -> Vec<bool> {
    let in_faults = faults.iter().flat_map(|fault| words_of_text(fault)).collect_vec();
    let is_suspect = |item: &&Item| {
        matches!(item.kind, ItemKind::Type | ItemKind::Trait | ItemKind::Value | ItemKind::Macro)
            && in_faults.contains(&&*item.name)
    };
    let (names, modules): (Vec<&str>, Vec<Id>) =
        items.iter().filter(is_suspect).map(|item| (&*item.name, item.parent)).unzip();
    let is_named = |header: &Item| words(header.tokens).iter().any(|word| names.contains(word));

    let is_loose = |item: &Item| match (faults.len(), item.kind) {
        (1, ItemKind::OwnImpl | ItemKind::TraitImpl) => is_named(item),
        (1, ItemKind::Member) => is_named(&items[item.parent]),
        (2, ItemKind::Module) => {
            modules.iter().any(|&module| item.range.contains(&items[module].range.start))
        }
        (2, _) => modules.contains(&module_of(item, items)),
        (3, kind) => kind != ItemKind::Module,
        (count, _) => count == LOOSER_CUTS,
    };
    items.iter().map(is_loose).collect()
}

fn module_of(item: &Item, items: &[Item]) -> Id {
    let parent = &items[item.parent];
    if parent.kind == ItemKind::Module {
        item.parent
    } else {
        module_of(parent, items)
    }
}
