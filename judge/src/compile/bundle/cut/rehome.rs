//! Respells a crate's code so that it works as a module of the user's source.

use super::attributes::is_spent;
use super::doubts::own_macros;
use super::library::Library;
use crate::compile::bundle::tokens::{
    ends_with, inside, marks_a_macro, span, spliced, starts_with,
};
use crate::compile::bundle::tokens::{word, Edit, Position, Tokens};
use proc_macro2::TokenTree;
use std::collections::BTreeSet;

pub struct Home<'a> {
    pub library: &'a Library,
    /// The module's path from the source's root.
    pub path: &'a str,
    /// The crate's exported macros. They land in the source's root, so each gets a longer name.
    pub exported: &'a [String],
    /// These are in scope in the module too, where they would hide the standard ones.
    pub users_macros: &'a BTreeSet<String>,
}

impl Home<'_> {
    pub fn respelled(&self, code: &str) -> String {
        let tokens = Tokens::of(code);
        let hidden = self.users_macros - &own_macros(&tokens);
        let mut edits = Vec::new();
        for position in tokens.positions() {
            edits.extend(self.start_of_path(position));
            edits.extend(self.macro_name(position, &hidden));
            edits.extend(self.macro_alias(position));
            edits.extend(spent_attribute(position, code));
            edits.extend(half_explicit_pattern(position));
        }
        spliced(code, edits)
    }

    fn start_of_path(&self, Position { rest, .. }: Position) -> Option<Edit> {
        if !starts_with(&rest[1..], &[":", ":"]) {
            return None;
        }
        let dependency = self.library.dependency.as_ref().map(|library| library.name);
        let start = match word(&rest[0])?.as_str() {
            "crate" if !self.calls_exported(&rest[3..]) => format!("crate::{}", self.path),
            "alloc" | "core" => "std".into(),
            name if Some(name) == dependency => format!("crate::{}::{name}", self.path),
            _ => return None,
        };
        Some(Edit::replace(span(&rest[..1]), start))
    }

    fn calls_exported(&self, tokens: &[TokenTree]) -> bool {
        self.exported.iter().any(|name| starts_with(tokens, &[name, "!"]))
    }

    fn macro_name(&self, position: Position, hidden: &BTreeSet<String>) -> Option<Edit> {
        let Position { before, rest } = position;
        let name = word(&rest[0])?;
        let is_called = marks_a_macro(&rest[1..]);
        let is_defined = ends_with(before, &["macro_rules", "!"]);
        let has_path = ends_with(before, &[":", ":"]);

        let prefix = if self.exported.contains(&name) && (is_called || is_defined) {
            format!("{}_", self.library.name)
        } else if hidden.contains(&name) && is_called && !has_path {
            "::std::".into()
        } else {
            return None;
        };
        Some(Edit::insert(span(&rest[..1]).start, prefix))
    }

    /// Gives an exported macro its own name back, as an item of the module.
    fn macro_alias(&self, Position { rest, .. }: Position) -> Option<Edit> {
        let name =
            self.exported.iter().find(|name| starts_with(rest, &["macro_rules", "!", name]))?;
        let alias = format!("\npub use {}_{name} as {name};", self.library.name);
        Some(Edit::insert(span(&rest[..4]).end, alias))
    }
}

fn spent_attribute(Position { rest, .. }: Position, code: &str) -> Option<Edit> {
    if !starts_with(rest, &["#"]) || !is_spent(&inside(rest.get(1)?)) {
        return None;
    }
    let attribute = span(&rest[..2]);
    let next = code.len() - code[attribute.end..].trim_start().len();
    Some(Edit::delete(attribute.start..next))
}

/// `permutations` matches a `&mut` with a pattern like `A::B { ref k, other }`. Rust 2024 takes a
/// `ref` only if the whole pattern is explicit, as in `&mut A::B { ref k, ref mut other }`.
fn half_explicit_pattern(Position { rest, .. }: Position) -> Vec<Edit> {
    let fields = rest.get(4).map(inside).unwrap_or_default();
    let is_variant = starts_with(&rest[1..], &[":", ":"]);
    if !is_variant || fields.len() != 4 || !starts_with(&fields, &["ref", "k", ","]) {
        return Vec::new();
    }
    vec![
        Edit::insert(span(rest).start, "&mut "),
        Edit::insert(span(&fields[3..]).start, "ref mut "),
    ]
}
