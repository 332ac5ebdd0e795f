//! Gives a path to a macro that a macro exports.
//!
//! Exported, it would land in the source's root, under a name that only its maker spells. So it is
//! not. Imports hand it up to its crate's root as `made_<name>`, and a macro that we do write out
//! and export passes each call on to it.

use crate::cut::{Cut, Id, Index, ItemKind};
use crate::edits::Edit;
use crate::gather::SOURCE;
use std::collections::HashSet;
use tokens::{contains, find, span, starts_with};

/// Of the whole text. `expanded` are the calls that give way to what they make.
pub fn edits(cut: &Cut, expanded: &HashSet<Id>) -> Vec<Edit> {
    let (index, items) = (cut.index, cut.index.items);
    let is_made = |id: &Id| items[*id].maker.is_some_and(|call| !expanded.contains(&call));
    let mut edits =
        Vec::from_iter(all_in(cut).filter(is_made).flat_map(|id| passing_on(index, id)));
    if edits.is_empty() {
        return edits;
    }

    let makers = cut.kept().filter(|&id| items[id].kind == ItemKind::Macro && !items[id].is_pinned);
    let attributes = makers.flat_map(|id| find(items[id].tokens, &["#", "["]));
    let exports = attributes.filter(|hash| starts_with(&hash.rest[1].inside, &["macro_export"]));
    edits.extend(exports.map(|hash| Edit::delete(span(&hash.rest[..2]))));
    edits
}

/// Not those that are written out among the arguments of their maker.
pub fn all_in<'a>(cut: &'a Cut) -> impl Iterator<Item = Id> + 'a {
    let items = cut.index.items;
    cut.kept().filter(|&id| {
        let item = &items[id];
        item.kind == ItemKind::Macro
            && item.home != SOURCE
            && contains(item.preamble, &["macro_export"])
            && item.maker.is_some_and(|call| !contains(items[call].tokens, &["macro_export"]))
    })
}

fn passing_on(index: &Index, id: Id) -> Vec<Edit> {
    let (items, name) = (index.items, &index.items[id].name);
    let call = &items[items[id].maker.expect("it is made")];
    let rule = format!("($($all:tt)*) => {{ $crate::made_{name}! {{ $($all)* }} }}");
    let handing_up = |module: &str| format!("\npub(in crate) use self::{module}::made_{name};\n");
    // In a module of its own, the name can mean nothing else.
    let lines = [
        format!("\nmod made_{name} {{ pub(in crate) use {name} as made_{name}; }}"),
        handing_up(&format!("made_{name}")),
        format!("#[macro_export] macro_rules! {name} {{ {rule} }}\n"),
    ];
    let mut edits = vec![Edit::insert(call.range.end, lines.concat())];

    let mut module = call.parent;
    while items[module].parent != module {
        edits.push(Edit::insert(items[module].range.end, handing_up(&items[module].name)));
        module = items[module].parent;
    }
    edits
}
