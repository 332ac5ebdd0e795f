//! Takes `use` and `extern crate` items apart.

use crate::syntax::attributes::preamble;
use std::ops::Range;
use tokens::{find, index_of, positions, span, starts_with, Position, Token};

/// A whole item, or one branch of a group.
#[derive(Clone)]
pub struct Import {
    /// From the item's root, so `use a::{b::*}` has the imports `a` and `a::b::*`.
    pub path: Vec<String>,
    pub alias: Option<String>,
    /// Whether a group follows the path.
    pub has_branches: bool,
    /// Where its own part of the path stands.
    pub spelled: Range<usize>,
    /// What must go to leave it out.
    pub whole: Range<usize>,
}

impl Import {
    /// The crate that the path leads into, if it leads into one.
    pub fn root(&self) -> &str {
        self.path.iter().find(|part| *part != "crate" && *part != "self").map_or("", String::as_str)
    }

    /// What the importing code calls it.
    pub fn name(&self) -> &str {
        self.alias.as_deref().unwrap_or(self.item())
    }

    /// The last part of the path, which for `a::{self}` is `a`.
    pub fn item(&self) -> &str {
        self.path.iter().rfind(|part| *part != "self").map_or("self", String::as_str)
    }

    /// The part of the path before the last.
    pub fn owner(&self) -> &str {
        self.path.iter().rev().nth(1).map_or("", String::as_str)
    }

    pub fn is_glob(&self) -> bool {
        self.item() == "*"
    }

    /// As in `use a;` and `use a::{self as b};`.
    pub fn is_whole_crate(&self) -> bool {
        self.path[1..].iter().all(|part| part == "self")
    }
}

pub fn is_std(name: &str) -> bool {
    matches!(name, "std" | "core" | "alloc")
}

/// At any depth.
pub fn imports(code: &[Token]) -> Vec<Import> {
    let positions = [find(code, &["use"]), find(code, &["extern", "crate"])].concat();
    positions.into_iter().flat_map(imports_at).collect()
}

/// What each `use` of this very list brings in, without the imports that have branches.
pub fn brought_by(code: &[Token]) -> Vec<Import> {
    let keywords = positions(code).into_iter().filter(|keyword| keyword.token().is("use"));
    keywords.flat_map(imports_at).filter(|import| !import.has_branches).collect()
}

/// Those of the item whose keyword is here, if there is one.
pub fn imports_at(Position { before, rest }: Position) -> Vec<Import> {
    let mut found = Vec::new();
    if let Some(tree) = tree_of_import(rest) {
        let start = preamble(before).first().unwrap_or(&rest[0]).range.start;
        let semicolon = &rest[index_of(rest, &[";"]).expect("it ends the tree")];
        add_tree(tree, &[], start..semicolon.range.end, &mut found);
    }
    found
}

/// What stands between the keywords and the semicolon, if an import starts here.
pub fn tree_of_import(tokens: &[Token]) -> Option<&[Token]> {
    let keywords = if starts_with(tokens, &["extern", "crate"]) {
        2
    } else if tokens[0].is("use") && !starts_with(tokens, &["use", "<"]) {
        1
    } else {
        return None;
    };
    Some(&tokens[keywords..index_of(tokens, &[";"])?])
}

/// Adds the import that `tree` spells under the path `parent`, and then its branches.
fn add_tree(tree: &[Token], parent: &[String], whole: Range<usize>, found: &mut Vec<Import>) {
    let (own, after) = tree.split_at(index_of(tree, &["{", "as"]).unwrap_or(tree.len()));
    let mut path = parent.to_vec();
    path.extend(
        own.iter().filter(|token| !token.is_any(&["::", "$"])).map(|part| part.text.clone()),
    );

    if !own.is_empty() && !path.is_empty() {
        found.push(Import {
            path: path.clone(),
            alias: after.get(1).map(|alias| alias.text.clone()),
            has_branches: after.len() == 1,
            spelled: span(own),
            whole: whole.clone(),
        });
    }

    let Some(group) = after.first() else { return };
    let branches: Vec<&[Token]> = group.inside.split_inclusive(|token| token.is(",")).collect();
    for &branch in &branches {
        // An only branch takes its parent along, as `use a::{};` would still need `a`.
        let whole = if branches.len() == 1 { whole.clone() } else { span(branch) };
        let without_comma = match branch {
            [tree @ .., last] if last.is(",") => tree,
            tree => tree,
        };
        add_tree(without_comma, &path, whole, found);
    }
}
