//! What the compiler has found that each item resolves to.

use super::index::Index;
use super::items::{Id, ItemKind};
use super::mentions::{Mention, Namespace};
use crate::syntax::items::{impl_header, sure_subjects};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use tokens::span;

#[derive(Default)]
pub struct Uses {
    by_item: HashMap<Id, Vec<Id>>,
    /// The types and the trait that an `impl` is for.
    by_header: HashMap<Id, Vec<Id>>,
    /// Each byte of the source's own file that resolves to an item.
    in_source_file: Vec<(usize, Id)>,
    /// The items that it has not seen as the judge's compiler may. Those go by names.
    unclear: HashSet<Id>,
    unclear_macros: HashSet<String>,
}

impl Uses {
    /// Notes that the code at `offset` resolves to `used`.
    pub fn add(&mut self, index: &Index, offset: usize, used: Id) {
        let user = index.item_at(offset);
        self.by_item.entry(user).or_default().push(used);

        let item = &index.items[user];
        if item.is_pinned && item.import.is_none() {
            self.in_source_file.push((offset, used));
        }
        let is_impl = matches!(item.kind, ItemKind::TraitImpl | ItemKind::OwnImpl);
        let is_subject = matches!(index.items[used].kind, ItemKind::Type | ItemKind::Trait);
        let is_in_subject = || {
            let subjects = sure_subjects(impl_header(item.tokens));
            subjects.into_iter().any(|subject| span(subject).contains(&offset))
        };
        if is_impl && is_subject && is_in_subject() {
            self.by_header.entry(user).or_default().push(used);
        }
    }

    /// With all that is in it.
    pub fn add_unclear(&mut self, index: &Index, id: Id) {
        let item = &index.items[id];
        self.unclear.insert(id);
        if item.kind == ItemKind::Macro {
            self.unclear_macros.insert(item.name.clone());
        }
        for &child in &item.children {
            self.add_unclear(index, child);
        }
    }

    pub(super) fn is_unclear(&self, id: Id) -> bool {
        self.unclear.contains(&id)
    }

    /// Then it may not have seen the arguments.
    pub(super) fn calls_unclear_macro(&self, mentions: &[Mention]) -> bool {
        let mut macros = mentions.iter().filter(|mention| mention.namespace == Namespace::Macro);
        macros.any(|mention| self.unclear_macros.contains(mention.name))
    }

    pub(super) fn of(&self, id: Id) -> &[Id] {
        self.by_item.get(&id).map_or(&[], Vec::as_slice)
    }

    pub(super) fn subjects_of(&self, id: Id) -> &[Id] {
        self.by_header.get(&id).map_or(&[], Vec::as_slice)
    }

    /// The first byte of the source's own file from which uses lead to this item.
    pub fn lead_to(&self, index: &Index, goal: Id) -> Option<usize> {
        let subjects =
            [self.subjects_of(goal), self.subjects_of(index.items[goal].parent)].concat();
        let mut seen = HashSet::new();
        for &(offset, first) in self.in_source_file.iter().sorted() {
            let mut open = vec![first];
            while let Some(id) = open.pop() {
                if id == goal || subjects.contains(&id) {
                    return Some(offset);
                }
                if seen.insert(id) {
                    open.extend(self.of(id));
                }
            }
        }
        None
    }
}
