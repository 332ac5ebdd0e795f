//! What a cut keeps beyond what the source is seen to need, after closer ones have gone wrong.
//!
//! | faults so far | it keeps whole |
//! |---|---|
//! | one or two | each module that defines a name in them |
//! | three | each module that has anything kept |
//! | four | each crate |

use super::items::{Id, Item, ItemKind};
use itertools::Itertools;

pub const LOOSER_CUTS: usize = 4;

pub fn loose_items(items: &[Item], faults: &[String]) -> Vec<bool> {
    let words = faults
        .iter()
        .flat_map(|fault| fault.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
        .collect_vec();
    let is_suspect = |item: &&Item| {
        matches!(item.kind, ItemKind::Type | ItemKind::Trait | ItemKind::Value | ItemKind::Macro)
            && words.contains(&&*item.name)
    };
    let suspects = items.iter().filter(is_suspect).map(|item| item.parent).collect_vec();

    let is_loose = |item: &Item| match (faults.len(), item.kind) {
        (1 | 2, ItemKind::Module) => {
            suspects.iter().any(|&module| item.range.contains(&items[module].range.start))
        }
        (1 | 2, _) => suspects.contains(&module_of(item, items)),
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
