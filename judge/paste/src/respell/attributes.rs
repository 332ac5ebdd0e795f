//! Settles a crate's features, and drops what only a build or the documentation of the crate needs.

use super::sites::Sites;
use crate::edits::Edit;
use crate::gather::{Crate, CrateKind, CrateTokens, SOURCE};
use crate::macros::Catalogue;
use crate::syntax::attributes::{all_atoms, arguments, attribute_at, holds, inner_preamble};
use std::ops::Range;
use tokens::{positions, span, starts_with, Kind, Token};

/// A lint that a crate denies may not hold of a cut, as with `missing_docs`.
const SPENT: [&str; 4] = ["deny", "doc", "forbid", "warn"];

pub struct AttributeRespeller<'a> {
    krate: &'a CrateTokens<'a>,
    /// The rules of each macro that it exports, with the caller, whose features count there.
    readers: Vec<(Range<usize>, &'a Crate)>,
}

impl<'a> AttributeRespeller<'a> {
    pub fn new(krate: &'a CrateTokens, catalogue: &Catalogue<'a>, sites: &Sites) -> Self {
        let exported = catalogue.all().filter(|own| own.crate_id == krate.id && own.is_exported);
        let readers = exported.map(|own| {
            (own.rules.range.clone(), &catalogue.crates[sites.reader_of(&own.rules, own.crate_id)])
        });
        AttributeRespeller { krate, readers: readers.collect() }
    }

    /// The source's own file keeps all that it has.
    pub fn edits(&self, text: &str, is_in_source_file: impl Fn(usize) -> bool) -> Vec<Edit> {
        let mut spent = Vec::new();
        if self.krate.id != SOURCE {
            spent.extend(attributes_of_crate(self.krate));
        }
        self.find_spent(self.krate.tokens, false, &mut spent);
        spent.retain(|range| !is_in_source_file(range.start));
        // A bare rustc takes every feature to be off.
        let settled = self.features_that_are_on().map(|atom| Edit::replace(span(atom), "all()"));
        spent.into_iter().map(|range| Edit::delete_with_space(range, text)).chain(settled).collect()
    }

    /// Those of the user's libraries that are on, and that this code tests.
    pub fn users_features(&self) -> Vec<String> {
        let named = |atom: &[Token]| {
            let reader = self.reader_of(&atom[0]);
            let is_own = matches!(reader.kind, CrateKind::Own);
            is_own.then(|| format!("{}/{}", reader.package, atom[2].text.trim_matches('"')))
        };
        self.features_that_are_on().filter_map(named).collect()
    }

    fn features_that_are_on(&self) -> impl Iterator<Item = &[Token]> {
        let is_on = |atom: &&[Token]| holds(atom, &self.reader_of(&atom[0]).features) == Some(true);
        all_atoms(self.krate.tokens).into_iter().filter(|atom| atom[0].is("feature")).filter(is_on)
    }

    fn reader_of(&self, token: &Token) -> &'a Crate {
        let rules = self.readers.iter().find(|(rules, _)| rules.contains(&token.range.start));
        rules.map_or(self.krate.about, |(_, reader)| reader)
    }

    /// A macro may demand the attributes among its arguments, so those stay.
    fn find_spent(&self, tokens: &[Token], is_in_rules: bool, found: &mut Vec<Range<usize>>) {
        for position in positions(tokens) {
            let token = position.token();
            let is_pattern = is_in_rules && position.precedes("=>");
            let is_call = position.opens_a_macro() && position.rules_of().is_none();
            if token.kind == Kind::Doc {
                found.push(token.range.clone());
            } else if let Some(attribute) = attribute_at(position.rest) {
                if is_spent(&attribute[attribute.len() - 1].inside, &self.reader_of(token).features)
                {
                    found.push(span(attribute));
                }
            } else if !is_pattern && !is_call {
                self.find_spent(&token.inside, position.rules_of().is_some(), found);
            }
        }
    }
}

/// Most mean nothing on a module. But the user's code may count on a lint that it allows.
fn attributes_of_crate(krate: &CrateTokens) -> Vec<Range<usize>> {
    let is_kept = |attribute: &[Token]| {
        krate.about.is_users() && starts_with(&attribute[2].inside, &["allow"])
    };
    let attributes = inner_preamble(krate.tokens).windows(3).filter(|tokens| tokens[0].is("#"));
    attributes.filter(|attribute| !is_kept(attribute)).map(span).collect()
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
