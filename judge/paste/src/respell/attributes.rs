//! Settles a crate's features, and drops what only a build or the documentation of the crate needs.

use super::Part;
use crate::edits::Edit;
use crate::gather::SOURCE;
use crate::syntax::attributes::{all_atoms, arguments, holds, inner_preamble};
use std::ops::Range;
use tokens::{span, starts_with, Kind, Position, Token};

/// A lint that a crate denies may not hold of a cut, as with `missing_docs`.
const SPENT: [&str; 4] = ["deny", "doc", "forbid", "warn"];

/// The source's own file keeps all that it has.
pub fn edits(part: &Part, text: &str, is_in_source_file: &dyn Fn(usize) -> bool) -> Vec<Edit> {
    let mut spent = Vec::new();
    if part.index != SOURCE {
        spent.extend(attributes_of_crate(part));
    }
    find_spent(part.tokens, &part.about.features, false, &mut spent);
    spent.retain(|range| !is_in_source_file(range.start));

    let mut edits: Vec<Edit> =
        spent.into_iter().map(|range| Edit::delete_with_space(range, text)).collect();
    // A bare rustc takes every feature to be off.
    for atom in all_atoms(part.tokens) {
        if atom[0].is("feature") && holds(atom, &part.about.features) == Some(true) {
            edits.push(Edit::replace(span(atom), "all()"));
        }
    }
    edits
}

/// Most mean nothing on a module. But the user's code may count on a lint that it allows.
fn attributes_of_crate(part: &Part) -> Vec<Range<usize>> {
    let is_kept = |attribute: &[Token]| {
        part.about.is_users() && starts_with(&attribute[2].inside, &["allow"])
    };
    let attributes = inner_preamble(part.tokens).windows(3).filter(|tokens| tokens[0].is("#"));
    attributes.filter(|attribute| !is_kept(attribute)).map(span).collect()
}

/// A macro may demand the attributes among its arguments, so those stay.
fn find_spent(
    tokens: &[Token],
    features: &[String],
    is_in_rules: bool,
    found: &mut Vec<Range<usize>>,
) {
    for index in 0..tokens.len() {
        let position = Position::new(tokens, index);
        let token = position.token();
        let is_pattern = is_in_rules && position.precedes("=>");
        let is_call = position.opens_a_macro() && position.rules_of().is_none();

        if token.kind == Kind::Doc {
            found.push(token.range.clone());
        } else if let Some(len) = len_of_attribute(position.rest) {
            if is_spent(&position.rest[len - 1].inside, features) {
                found.push(span(&position.rest[..len]));
            }
        } else if !is_pattern && !is_call {
            find_spent(&token.inside, features, position.rules_of().is_some(), found);
        }
    }
}

fn len_of_attribute(tokens: &[Token]) -> Option<usize> {
    [&["#", "["][..], &["#", "!", "["]]
        .iter()
        .find(|start| starts_with(tokens, start))
        .map(|start| start.len())
}

fn is_spent(attribute: &[Token], features: &[String]) -> bool {
    let Some(name) = attribute.first() else { return false };
    let condition = || holds(arguments(attribute).first()?, features);
    match name.text.as_str() {
        // Without the attribute, a repetition of it would have no variable left.
        _ if tokens::contains(attribute, &["$"]) => false,
        "cfg" => condition() == Some(true),
        "cfg_attr" => {
            condition() == Some(false)
                || arguments(attribute).iter().skip(1).all(|inner| is_spent(inner, features))
        }
        _ => name.is_any(&SPENT),
    }
}
