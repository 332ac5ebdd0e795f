//! Splits the whole text into the items that can be kept or left out.

use crate::gather::{Crate, Whole, SOURCE};
use crate::syntax::attributes::{inner_preamble, Attributes};
use crate::syntax::imports::{imports_at, Import};
use crate::syntax::items::{end_of_line, impl_header, macro_called_by, take_item, unqualified};
use std::ops::Range;
use tokens::{index_of, span, starts_with, Position, Token};

pub type Id = usize;

/// These make an item count although nothing names it.
const LINKED_BY_ATTRIBUTE: [&str; 5] =
    ["export_name", "global_allocator", "link_section", "no_mangle", "used"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ItemKind {
    /// A struct, an enum or a union.
    Type,
    Alias,
    /// A function, a constant or a static.
    Value,
    Trait,
    /// `impl Trait for Type`.
    TraitImpl,
    /// A function of that. It stays as long as the trait has it.
    Override,
    /// `impl Type`, whose members are kept one by one.
    OwnImpl,
    /// A function or a constant of an `OwnImpl`, or a trait's function.
    Member,
    /// Any other part of a trait or an `impl`. It stays with that.
    Required,
    Macro,
    /// A macro's call that is followed by the items that it makes.
    ExpandedCall,
    /// Any other call, or an `extern` block.
    Call,
    /// A `use` or an `extern crate`. Its children are its paths.
    Use,
    Import,
    #[default]
    Module,
}

#[derive(Default)]
pub struct Item<'a> {
    pub kind: ItemKind,
    /// An `impl` has none, and that of a glob is `*`.
    pub name: String,
    /// A crate is its own.
    pub parent: Id,
    pub children: Vec<Id>,
    /// The index of its crate.
    pub crate_id: usize,
    /// With the comments before it, and the rest of its line.
    pub range: Range<usize>,
    /// Its attributes and its visibility.
    pub preamble: &'a [Token],
    /// From its keyword on, without its children.
    pub tokens: &'a [Token],
    pub import: Option<Import>,
    /// The call that makes it, or the item that it is in.
    pub maker: Option<Id>,
    /// Whether it stays whatever names it, as all of the source's own file does.
    pub is_pinned: bool,
    /// Whether it is a test, or switched off in another way.
    pub is_off: bool,
}

impl Item<'_> {
    pub fn is_public(&self) -> bool {
        self.preamble.iter().any(|token| token.is("pub"))
    }

    pub fn start(&self) -> usize {
        self.preamble.first().unwrap_or(&self.tokens[0]).range.start
    }
}

/// In the order of the text, with the source first.
pub fn items<'a>(whole: &'a Whole, tokens: &'a [Token]) -> Vec<Item<'a>> {
    let mut splitter = Splitter { whole, items: Vec::new(), latest_call: 0 };
    let mut rest = tokens;
    for (crate_id, Crate { range, .. }) in whole.crates.iter().enumerate() {
        let (own, later) =
            rest.split_at(rest.partition_point(|token| token.range.end <= range.end));
        rest = later;
        let (id, range, is_pinned) = (splitter.items.len(), range.clone(), crate_id == SOURCE);
        splitter.items.push(Item { parent: id, crate_id, range, is_pinned, ..Item::default() });
        match own.last() {
            Some(body) if crate_id != SOURCE => {
                splitter.add_all(&body.inside, body.range.start + 1, id)
            }
            _ => splitter.add_all(own, 0, id),
        }
    }
    splitter.items
}

struct Splitter<'a> {
    whole: &'a Whole,
    items: Vec<Item<'a>>,
    /// Among the expanded ones.
    latest_call: Id,
}

impl<'a> Splitter<'a> {
    /// `start` is where the text of the first one starts.
    fn add_all(&mut self, mut tokens: &'a [Token], mut start: usize, parent: Id) {
        let inner = inner_preamble(tokens);
        if let Some(last) = inner.last() {
            start = end_of_line(self.whole.text(), last.range.end);
            self.items[parent].is_off |= self.attributes(inner, parent).switch_off();
            tokens = &tokens[inner.len()..];
        }

        while let Some((preamble, own)) = take_item(&mut tokens) {
            let mut end = span(own).end;
            if !self.is_made(span(own).start) {
                end = end_of_line(self.whole.text(), end);
            }
            self.add(preamble, own, start..end, parent);
            start = end;
        }
    }

    fn is_made(&self, offset: usize) -> bool {
        let made = &self.whole.made;
        made.get(made.partition_point(|made| made.end <= offset))
            .is_some_and(|made| made.contains(&offset))
    }

    fn attributes(&self, preamble: &'a [Token], parent: Id) -> Attributes<'a> {
        Attributes::new(preamble, &self.whole.crates[self.items[parent].crate_id].features)
    }

    fn add(&mut self, preamble: &'a [Token], tokens: &'a [Token], range: Range<usize>, parent: Id) {
        let (mut kind, name) = kind_and_name(tokens, self.items[parent].kind);
        let maker = self.is_made(tokens[0].range.start).then_some(self.latest_call);
        let is_expanded =
            self.whole.made.binary_search_by_key(&range.end, |made| made.start).is_ok();
        if kind == ItemKind::Call && is_expanded {
            kind = ItemKind::ExpandedCall;
            self.latest_call = self.items.len();
        }
        let body = tokens.last().filter(|body| body.is("{") && has_children(kind));
        let attributes = self.attributes(preamble, parent);
        let is_in_source_file = self.whole.is_in_source_file(tokens[0].range.start);
        let is_off = self.items[parent].is_off || (attributes.switch_off() && !is_in_source_file);
        let is_linked = LINKED_BY_ATTRIBUTE.iter().any(|name| attributes.has(name));

        let id = self.push(Item {
            kind,
            name,
            parent,
            children: Vec::new(),
            crate_id: self.items[parent].crate_id,
            range,
            preamble,
            tokens: &tokens[..tokens.len() - usize::from(body.is_some())],
            import: None,
            maker,
            is_pinned: is_in_source_file || is_linked,
            is_off,
        });
        if is_off {
            return;
        }
        if let Some(body) = body {
            self.add_all(&body.inside, body.range.start + 1, id);
        } else if kind == ItemKind::Use {
            self.add_imports(id);
        }
    }

    fn add_imports(&mut self, parent: Id) {
        let Item { crate_id, preamble, tokens, maker, is_pinned, .. } = self.items[parent];
        for import in imports_at(Position::new(tokens, 0)) {
            if !import.has_branches {
                self.push(Item {
                    kind: ItemKind::Import,
                    name: import.name().into(),
                    parent,
                    crate_id,
                    range: import.spelled.clone(),
                    preamble,
                    import: Some(import),
                    maker,
                    is_pinned,
                    ..Item::default()
                });
            }
        }
    }

    fn push(&mut self, item: Item<'a>) -> Id {
        let id = self.items.len();
        self.items[item.parent].children.push(id);
        self.items.push(item);
        id
    }
}

fn has_children(kind: ItemKind) -> bool {
    matches!(kind, ItemKind::Module | ItemKind::Trait | ItemKind::OwnImpl | ItemKind::TraitImpl)
}

fn kind_and_name(tokens: &[Token], parent: ItemKind) -> (ItemKind, String) {
    let tokens = unqualified(tokens);
    let name = tokens[1..].iter().find(|token| !token.is_any(&["!", "mut"])).and_then(Token::word);
    let has_body = tokens[tokens.len() - 1].is("{");
    let kind = match (tokens[0].text.as_str(), parent) {
        ("fn" | "const", ItemKind::OwnImpl) => ItemKind::Member,
        ("fn", ItemKind::Trait) => ItemKind::Member,
        ("fn", ItemKind::TraitImpl) => ItemKind::Override,
        (_, ItemKind::OwnImpl | ItemKind::Trait | ItemKind::TraitImpl) => ItemKind::Required,
        ("macro_rules", _) => ItemKind::Macro,
        _ if macro_called_by(tokens).is_some() => ItemKind::Call,
        ("struct" | "enum" | "union", _) => ItemKind::Type,
        ("type", _) => ItemKind::Alias,
        ("fn" | "const" | "static", _) => ItemKind::Value,
        ("trait", _) => ItemKind::Trait,
        ("impl", _) if index_of(impl_header(tokens), &["for"]).is_some() => ItemKind::TraitImpl,
        ("impl", _) => ItemKind::OwnImpl,
        ("mod", _) if has_body => ItemKind::Module,
        ("use", _) => ItemKind::Use,
        _ if starts_with(tokens, &["extern", "crate"]) => ItemKind::Use,
        _ => ItemKind::Call,
    };
    let is_named =
        !matches!(kind, ItemKind::TraitImpl | ItemKind::OwnImpl | ItemKind::Use | ItemKind::Call);
    (kind, name.filter(|_| is_named).unwrap_or_default().into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;
    use tokens::lex;

    #[test]
    fn each_item_ends_where_rust_ends_it() {
        let code = "pub(crate) const A: B = B {}; const unsafe fn f() -> A<{ 1 }> {} struct S(u8);
            macro_rules! m (); m! {} impl<F: for<'a> Fn() -> u8> S<F> { fn g() {} }
            unsafe impl<F> T for S<F> {} static mut N: u8 = 0; extern \"C\" { fn h(); } use a::{b};";
        let tokens = lex(code).unwrap();
        let mut rest = &tokens[..];
        let items = std::iter::from_fn(|| take_item(&mut rest));
        let kinds = items.map(|(_, own)| kind_and_name(own, ItemKind::Module));
        assert_eq!(
            kinds.map(|(kind, name)| format!("{kind:?} {name}")).join(", "),
            "Value A, Value f, Type S, Macro m, Call , OwnImpl , TraitImpl , Value N, Call , Use "
        );
    }
}
