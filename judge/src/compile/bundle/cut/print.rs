//! Puts the text of the kept items together, with each module's file in its place.

use super::items::Kind;
use super::tree::{Id, Tree};
use crate::compile::bundle::with_body;
use std::collections::HashSet;

/// What a crate or a module holds, without the crates that it depends on.
pub fn contents(tree: &Tree, kept: &HashSet<Id>, id: Id) -> String {
    members(tree, kept, id).concat().trim().into()
}

fn members(tree: &Tree, kept: &HashSet<Id>, id: Id) -> Vec<String> {
    let children = tree.children(id).iter().filter(|child| kept.contains(child));
    children.map(|&child| item(tree, kept, child)).collect()
}

fn item(tree: &Tree, kept: &HashSet<Id>, id: Id) -> String {
    let item = &tree[id];
    let members = match item.kind {
        Kind::Crate => return String::new(),
        Kind::FileModule => {
            let heading = item.text.trim_start().trim_end_matches(';');
            return format!("\n\n{}", with_body(heading, &contents(tree, kept, id)));
        }
        Kind::ImportGroup => members(tree, kept, id).join(", "),
        _ => members(tree, kept, id).concat(),
    };
    // No blank line follows an opening brace.
    let blank_line = usize::from(members.starts_with("\n\n"));
    format!("{}{}{}", item.text, &members[blank_line..], item.closing)
}
