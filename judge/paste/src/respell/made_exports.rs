//! Gives a path to a macro that a macro exports.
//!
//! Exported, it would land in the source's root, under a name that only its maker spells. So the
//! maker puts it into a module of that name. Imports hand it up to its crate's root as `made_<name>`,
//! and a macro that we do write out and export passes each call on to it.

use crate::cut::{Cut, Id, Index, ItemKind};
use crate::edits::Edit;
use crate::gather::SOURCE;
use std::collections::HashSet;
use tokens::{contains, find, index_of, span, starts_with, Kind, Position};

/// Of the whole text. `expanded` are the calls that give way to what they make.
pub fn edits(cut: &Cut, expanded: &HashSet<Id>) -> Vec<Edit> {
    let (index, items) = (cut.index, cut.index.items);
    let is_made = |id: &Id| items[*id].maker.is_some_and(|call| !expanded.contains(&call));
    let mut edits =
        Vec::from_iter(all_in(cut).filter(is_made).flat_map(|id| passing_on(index, id)));
    if !edits.is_empty() {
        let makers = cut.items().filter(|item| item.kind == ItemKind::Macro && !item.is_pinned);
        let attributes = makers.flat_map(|maker| find(maker.tokens, &["#", "["]));
        let exports =
            attributes.filter(|hash| starts_with(&hash.rest[1].inside, &["macro_export"]));
        edits.extend(exports.filter_map(into_module).flatten());
    }
    edits
}

/// Not those that are written out among the arguments of their maker.
pub fn all_in<'a>(cut: &'a Cut) -> impl Iterator<Item = Id> + 'a {
    let items = cut.index.items;
    cut.kept().filter(|&id| {
        let item = &items[id];
        item.kind == ItemKind::Macro
            && item.crate_id != SOURCE
            && contains(item.preamble, &["macro_export"])
            && item.maker.is_some_and(|call| !contains(items[call].tokens, &["macro_export"]))
    })
}

/// For the definition that follows a `#[macro_export]` in the maker's rules.
fn into_module(Position { rest, .. }: Position) -> Option<[Edit; 4]> {
    let definition = &rest[index_of(rest, &["macro_rules"])?..];
    let rules = definition.iter().position(|token| token.kind == Kind::Group)?;
    let last = definition.get(rules + 1).filter(|next| next.is(";")).unwrap_or(&definition[rules]);
    Some([
        Edit::delete(span(&rest[..2])),
        Edit::replace(span(&definition[..2]), "mod"),
        Edit::insert(definition[rules].range.start, "{ macro_rules! made "),
        Edit::insert(last.range.end, " pub(in crate) use made; }"),
    ])
}

fn passing_on(index: &Index, id: Id) -> Vec<Edit> {
    let (items, name) = (index.items, &index.items[id].name);
    let call = &items[items[id].maker.expect("it is made")];
    let rule = format!("($($all:tt)*) => {{ $crate::made_{name}! {{ $($all)* }} }}");
    let import = format!("pub(in crate) use self::{name}::made as made_{name};");
    let forwarder = format!("#[macro_export] macro_rules! {name} {{ {rule} }}");
    let mut edits = vec![Edit::insert(call.range.end, format!("\n{import}\n{forwarder}\n"))];

    let mut module = call.parent;
    while items[module].parent != module {
        let import = format!("\npub(in crate) use self::{}::made_{name};\n", items[module].name);
        edits.push(Edit::insert(items[module].range.end, import));
        module = items[module].parent;
    }
    edits
}
