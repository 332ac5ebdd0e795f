//! Splits a file into the items that can be kept or left out.

use super::attributes::switches_off;
use crate::compile::bundle::imports::{imports, Import};
use crate::compile::bundle::tokens::{braces, inside, is, is_parenthesised, span, starts_with};
use crate::compile::bundle::tokens::{word, Tokens};
use proc_macro2::{Group, TokenTree};
use std::mem;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    /// A struct, an enum, a type, a constant or a static.
    #[default]
    Definition,
    Function,
    Trait,
    /// `impl Trait for Type`, which is kept whole.
    TraitImpl,
    /// `impl Type`, whose members are kept one by one.
    OwnImpl,
    Macro,
    MacroCall,
    /// One path of a `use`.
    Import,
    /// A `use` with braces, whose members are its imports.
    ImportGroup,
    InlineModule,
    /// `mod name;`
    FileModule,
    /// A library's `lib.rs`.
    Crate,
}

impl Kind {
    pub fn is_module(self) -> bool {
        matches!(self, Kind::InlineModule | Kind::FileModule | Kind::Crate)
    }
}

#[derive(Default)]
pub struct Item {
    pub kind: Kind,
    /// That of a glob import is `*`, and an `impl` has none.
    pub name: String,
    pub is_public: bool,
    /// Whether it has `#[macro_export]` or `#[macro_use]`.
    pub shares_macros: bool,
    /// What an import leads to. That of a glob leads to the module.
    pub path: Vec<String>,
    /// Its tokens, but for its attributes and its members.
    pub tokens: Vec<TokenTree>,
    /// From the end of the item before it to its own end, or to its first member.
    pub text: String,
    pub members: Vec<Item>,
    /// The text after its members.
    pub closing: String,
}

impl Item {
    pub fn of_import(import: &Import) -> Self {
        let mut path = import.path.clone();
        if import.is_glob() || (import.item() == "self" && path.len() > 1) {
            path.pop();
        }
        let name = if import.name() == "self" { &path[path.len() - 1] } else { import.name() };
        Item { kind: Kind::Import, name: name.into(), path, ..Item::default() }
    }
}

pub fn items(code: &str) -> Vec<Item> {
    let tokens = Vec::from_iter(code.parse::<proc_macro2::TokenStream>().unwrap_or_default());
    items_among(&tokens, code, 0)
}

/// `start` is where in `code` the text of the first one starts.
fn items_among(mut tokens: &[TokenTree], code: &str, mut start: usize) -> Vec<Item> {
    while starts_with(tokens, &["#", "!"]) {
        start = span(&tokens[..3]).end;
        tokens = &tokens[3..];
    }

    let mut items = Vec::new();
    while !tokens.is_empty() {
        let attributes = take_attributes(&mut tokens);
        let is_public = take_visibility(&mut tokens);
        let own = take_item(&mut tokens);
        let start = mem::replace(&mut start, span(own).end);
        let is_off = attributes.iter().any(|attribute| switches_off(attribute));
        if is_off || starts_with(own, &["extern", "crate"]) {
            continue;
        }

        let mut item = item(own, code, start);
        item.is_public = is_public;
        item.shares_macros = attributes.iter().any(|attribute| {
            starts_with(attribute, &["macro_export"]) || starts_with(attribute, &["macro_use"])
        });
        if item.kind == Kind::ImportGroup {
            for import in &mut item.members {
                import.is_public = is_public;
            }
        }
        items.push(item);
    }
    items
}

fn take_attributes(tokens: &mut &[TokenTree]) -> Vec<Vec<TokenTree>> {
    let mut attributes = Vec::new();
    while starts_with(tokens, &["#"]) {
        attributes.push(inside(&tokens[1]));
        *tokens = &tokens[2..];
    }
    attributes
}

/// Returns whether there is any.
fn take_visibility(tokens: &mut &[TokenTree]) -> bool {
    if !starts_with(tokens, &["pub"]) {
        return false;
    }
    *tokens = &tokens[if is_parenthesised(&tokens[1]) { 2 } else { 1 }..];
    true
}

fn take_item<'a>(tokens: &mut &'a [TokenTree]) -> &'a [TokenTree] {
    let keyword = &unqualified(tokens)[0];
    let needs_semicolon = ["const", "static", "type", "use"].iter().any(|word| is(keyword, word));
    let is_last = |token| is(token, ";") || (braces(token).is_some() && !needs_semicolon);
    let len = tokens.iter().position(is_last).map_or(tokens.len(), |last| last + 1);
    let (item, rest) = tokens.split_at(len);
    *tokens = rest;
    item
}

/// From an item's keyword on.
fn unqualified(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_qualified = starts_with(tokens, &["unsafe"])
        || starts_with(tokens, &["const", "unsafe"])
        || starts_with(tokens, &["const", "fn"]);
    if is_qualified {
        unqualified(&tokens[1..])
    } else {
        tokens
    }
}

fn item(tokens: &[TokenTree], code: &str, start: usize) -> Item {
    let (kind, name) = kind_and_name(unqualified(tokens));
    let text = code[start..span(tokens).end].into();
    let whole = Item { kind, name, text, tokens: tokens.into(), ..Item::default() };
    match (kind, tokens.iter().find_map(braces)) {
        (Kind::Import, None) => {
            Item { text: whole.text, ..Item::of_import(&imports_in(tokens)[0]) }
        }
        (Kind::Import, Some(group)) => import_group(tokens, up_to(group, code, start)),
        (Kind::Trait | Kind::OwnImpl | Kind::InlineModule, Some(body)) => {
            let contents = Vec::from_iter(body.stream());
            let close = body.span_close().byte_range();
            Item {
                tokens: tokens[..tokens.len() - 1].into(),
                text: up_to(body, code, start),
                members: items_among(&contents, code, body.span_open().byte_range().end),
                closing: code[code[..close.start].trim_end().len()..close.end].into(),
                ..whole
            }
        }
        _ => whole,
    }
}

fn kind_and_name(tokens: &[TokenTree]) -> (Kind, String) {
    let name_at = |index| tokens.get(index).and_then(word).unwrap_or_default();
    match name_at(0).as_str() {
        "struct" | "enum" | "union" | "type" | "const" | "static" => (Kind::Definition, name_at(1)),
        "fn" => (Kind::Function, name_at(1)),
        "trait" => (Kind::Trait, name_at(1)),
        "impl" if impl_header(tokens).iter().any(|token| is(token, "for")) => {
            (Kind::TraitImpl, String::new())
        }
        "impl" => (Kind::OwnImpl, String::new()),
        "macro_rules" => (Kind::Macro, name_at(2)),
        "use" => (Kind::Import, String::new()),
        "mod" if starts_with(&tokens[2..], &[";"]) => (Kind::FileModule, name_at(1)),
        "mod" => (Kind::InlineModule, name_at(1)),
        _ => (Kind::MacroCall, name_at(0)),
    }
}

/// The trait and the type of the `impl` that starts `tokens`, without its parameters and bounds.
pub fn impl_header(tokens: &[TokenTree]) -> &[TokenTree] {
    let mut start = 1 + tokens.iter().position(|token| is(token, "impl")).unwrap_or(0);
    let mut depth = 0;
    while start < tokens.len() && (depth > 0 || is(&tokens[start], "<")) {
        if is(&tokens[start], "<") {
            depth += 1;
        } else if is(&tokens[start], ">") && !is(&tokens[start - 1], "-") {
            depth -= 1;
        }
        start += 1;
    }
    let mut parts = tokens[start..].split(|token| is(token, "where") || braces(token).is_some());
    parts.next().unwrap_or_default()
}

/// The text from `start` to the opening brace, with that.
fn up_to(group: &Group, code: &str, start: usize) -> String {
    code[start..group.span_open().byte_range().end].into()
}

fn imports_in(tokens: &[TokenTree]) -> Vec<Import> {
    imports(&Tokens::among(tokens))
}

fn import_group(tokens: &[TokenTree], text: String) -> Item {
    let shared = tokens[1..].iter().filter_map(word).count();
    let mut members = Vec::new();
    for import in imports_in(tokens).iter().filter(|import| !import.has_branches) {
        let mut text = import.path[shared..].join("::");
        text.extend(import.alias.iter().map(|alias| format!(" as {alias}")));
        members.push(Item { text, ..Item::of_import(import) });
    }
    Item { kind: Kind::ImportGroup, text, members, closing: "};".into(), ..Item::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    fn outline(items: &[Item]) -> String {
        let line = |item: &Item| match outline(&item.members) {
            members if members.is_empty() => format!("{:?} {}", item.kind, item.name),
            members => format!("{:?} [{members}]", item.kind),
        };
        items.iter().map(line).join(", ")
    }

    #[test]
    fn each_item_ends_where_rust_ends_it() {
        let code = "#![a] pub(crate) const A: B = B {}; const unsafe fn f() {} struct S(u8) where;
            macro_rules! m (); m! {} impl<F: for<'a> Fn() -> u8> S<F> { fn g() {} }
            impl<F> T for S<F> {} use a::{self, b::c as d, e::*}; mod file;";
        assert_eq!(
            outline(&items(code)),
            "Definition A, Function f, Definition S, Macro m, MacroCall m, OwnImpl [Function g], \
             TraitImpl , ImportGroup [Import a, Import d, Import *], FileModule file"
        );
    }

    #[test]
    fn what_the_default_features_switch_off_is_no_item() {
        let code = r#"#[test] fn a() {} #[cfg(feature = "serde")] fn b() {} extern crate alloc;
            #[cfg(any(test, feature = "std"))] fn c() {} #[cfg(not(feature = "use_std"))] fn d() {}"#;
        assert_eq!(outline(&items(code)), "Function c");
    }
}
