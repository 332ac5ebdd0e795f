//! The items, and the ways to look them up.

use super::items::{Id, Item, ItemKind};
use super::looseness::loose_items;
use super::mentions::{mentions, Mention, Namespace};
use super::unseen::Unseen;
use crate::gather::Whole;
use crate::syntax::imports::is_std;
use std::collections::HashMap;
use tokens::{contains, find, span, Token};

pub struct Index<'a> {
    pub whole: &'a Whole,
    pub tokens: &'a [Token],
    pub items: &'a [Item<'a>],
    has_made_functions: bool,
    pub unseen: Vec<Unseen<'a>>,
    /// For each item: whether it stays whenever its parent does.
    pub is_loose: Vec<bool>,
    /// The items that a mention may mean.
    meanings: HashMap<Mention<'a>, Vec<Id>>,
    /// For each crate: its own item.
    pub roots: Vec<Id>,
}

impl<'a> Index<'a> {
    /// `faults` are those of the cuts so far.
    pub fn new(
        whole: &'a Whole,
        tokens: &'a [Token],
        items: &'a [Item<'a>],
        faults: &[String],
    ) -> Self {
        let macros = items.iter().filter(|item| item.kind == ItemKind::Macro);
        let macros = macros.map(|item| item.name.as_str()).collect();
        let mut index = Index {
            whole,
            tokens,
            items,
            has_made_functions: contains(tokens, &["fn", "$"]),
            unseen: items.iter().map(|item| Unseen::of(item, &macros)).collect(),
            is_loose: loose_items(items, faults),
            meanings: HashMap::new(),
            roots: (0..items.len()).filter(|&id| items[id].parent == id).collect(),
        };
        for (id, item) in items.iter().enumerate() {
            let in_both = |&name| {
                [Namespace::Item, Namespace::Module].map(|namespace| Mention { namespace, name })
            };
            let unseen = index.unseen[id].names.iter().flat_map(in_both);
            for mention in names(item, items).into_iter().chain(unseen).chain(nested_exports(item))
            {
                index.meanings.entry(mention).or_default().push(id);
            }
        }
        index
    }

    pub fn mentions(&self, id: Id) -> Vec<Mention<'a>> {
        mentions(&self.items[id], self.has_made_functions)
    }

    pub fn meanings(&self, namespace: Namespace, name: &'a str) -> &[Id] {
        self.meanings.get(&Mention { namespace, name }).map_or(&[], Vec::as_slice)
    }

    /// The items that give something this name, where others only pass it on.
    pub fn definers_of(&self, name: &str) -> Vec<&Item<'a>> {
        let is_definer = |item: &&Item| {
            item.import
                .as_ref()
                .map_or(true, |import| import.alias.is_some() || is_std(&import.path[0]))
        };
        let named = self.meanings.iter().filter(|(mention, _)| {
            mention.name == name
                && !matches!(mention.namespace, Namespace::Member | Namespace::Override)
        });
        named.flat_map(|(_, ids)| ids).map(|&id| &self.items[id]).filter(is_definer).collect()
    }

    /// The innermost item that has this byte.
    pub fn item_at(&self, offset: usize) -> Id {
        let mut id = self.roots[self.whole.crate_at(offset)];
        loop {
            let children = &self.items[id].children;
            let next = children.partition_point(|&child| self.items[child].range.end <= offset);
            match children.get(next) {
                Some(&child) if self.items[child].range.start <= offset => id = child,
                _ => return id,
            }
        }
    }

    /// Whether this byte is in the rules of a macro, or in the arguments of an expanded call.
    pub fn is_in_macro(&self, offset: usize) -> bool {
        matches!(self.items[self.item_at(offset)].kind, ItemKind::Macro | ItemKind::ExpandedCall)
    }

    /// The types and the trait in the header of the `impl` `id` that its own module defines. Nothing
    /// but a parameter can hide those.
    pub fn neighbours_in(&'a self, header: &'a [Token], id: Id) -> impl Iterator<Item = Id> + 'a {
        let item = &self.items[id];
        let before_header =
            item.tokens.partition_point(|token| token.range.start < span(header).start);
        let is_parameter = move |word: &str| contains(&item.tokens[..before_header], &[word]);
        let bare = find(header, &[]).into_iter().filter(|word| !word.follows("::"));
        let names =
            bare.filter_map(|word| word.token().word()).filter(move |name| !is_parameter(name));
        names.flat_map(move |name| {
            let is_sure = move |&id: &Id| {
                let other = &self.items[id];
                matches!(other.kind, ItemKind::Type | ItemKind::Trait)
                    && other.parent == item.parent
                    && other.name == name
                    && !contains(other.preamble, &["cfg"])
            };
            self.meanings(Namespace::Item, name).iter().copied().filter(is_sure)
        })
    }

    /// Whether the item `outer` is `inner`, or has it inside.
    pub fn encloses(&self, outer: Id, inner: Id) -> bool {
        let (outer, inner) = (&self.items[outer].range, &self.items[inner].range);
        outer.start <= inner.start && inner.end <= outer.end
    }

    /// Whether anything but the stand-in could be cut.
    pub fn has_more_than_stand_in(&self) -> bool {
        self.items
            .iter()
            .any(|item| !item.is_pinned && !self.whole.crates[item.crate_id].is_stand_in())
    }

    /// Whether the compiler can be made to say where this item is used.
    pub fn is_traceable(&self, id: Id) -> bool {
        let item = &self.items[id];
        matches!(
            item.kind,
            ItemKind::Type | ItemKind::Alias | ItemKind::Value | ItemKind::Trait | ItemKind::Member
        ) && !item.is_pinned
    }
}

/// What makes an item wanted. A glob may bring an enum's variants, or a trait's functions, without
/// a word of the enum or the trait.
fn names<'a>(item: &'a Item, items: &[Item]) -> Vec<Mention<'a>> {
    let name = item.name.as_str();
    let namespaces: &[Namespace] = match item.kind {
        _ if item.is_off || name.is_empty() || name == "_" => &[],
        ItemKind::Type | ItemKind::Alias | ItemKind::Value | ItemKind::Trait => &[Namespace::Item],
        // A trait's type can be named only by way of the trait.
        ItemKind::Required if item.tokens[0].is("type") => &[],
        ItemKind::Member | ItemKind::Required if items[item.parent].kind == ItemKind::Trait => {
            &[Namespace::Member, Namespace::Override]
        }
        ItemKind::Member => &[Namespace::Member],
        ItemKind::Macro => &[Namespace::Macro],
        ItemKind::Module => &[Namespace::Module],
        ItemKind::Import => &[Namespace::Item, Namespace::Macro, Namespace::Module],
        _ => &[],
    };
    let mut names: Vec<Mention> =
        namespaces.iter().map(|&namespace| Mention { namespace, name }).collect();

    if let ([keyword, .., body], false) = (item.tokens, item.is_off) {
        if keyword.is("enum") {
            let variants = body.inside.iter().filter_map(Token::word);
            names.extend(variants.map(|name| Mention { namespace: Namespace::Item, name }));
        }
    }
    names
}

/// A macro is exported also from within a function. The check would not see another take its place.
fn nested_exports<'a>(item: &'a Item) -> Vec<Mention<'a>> {
    let is_written = !item.is_off && item.kind != ItemKind::ExpandedCall;
    if !is_written || !contains(item.tokens, &["macro_export"]) {
        return Vec::new();
    }
    let keywords = find(item.tokens, &["macro_rules", "!"]).into_iter();
    let names = keywords.filter_map(|keyword| keyword.rest.get(2)?.word());
    names.map(|name| Mention { namespace: Namespace::Macro, name }).collect()
}
