//! Finds the rules that mean one thing in one crate that calls them, and something else in another.
//!
//! A `crate::` and a `cfg(feature)` belong to the caller, but the one file can spell each only once.

use super::{made_exports, sites::Caller, Reading};
use crate::cut::{Cut, Item, ItemKind, DEFINERS};
use crate::gather::SOURCE;
use crate::macros::Definition;
use crate::syntax::attributes::{all_atoms, holds};
use itertools::Itertools;
use tokens::{contains, find, macro_calls, positions, printed, span, words, Position, Token};

/// Why the first of them cannot be in the file.
pub(super) fn first(reading: &Reading) -> Option<String> {
    let Reading { catalogue, sites, index, cut, .. } = reading;
    catalogue.all().find_map(|definition| {
        let mut pairs = sites.callers_of(&definition.rules).iter().tuple_combinations();
        pairs.find_map(|(&one, &other)| {
            let code = reading.difference(definition, [one, other])?;
            let [rule, one, other] = [span(code).start, one.offset, other.offset]
                .map(|offset| index.whole.location(cut.old_offset(offset)));
            Some(format!(
                "`{}` in {}! at {rule} means one thing for the call at {one}, and another for that at {other}",
                printed(code),
                definition.name.text,
            ))
        })
    })
}

/// The first `crate` of a library whose meaning only an expansion would show, with why it is so.
pub fn first_hidden_crate(cut: &Cut) -> Option<String> {
    let whole = cut.index.whole;
    let written =
        cut.items().filter(|item| item.crate_id != SOURCE && item.maker.is_none()).collect_vec();
    let mut calls = written.iter().flat_map(|item| macro_calls(item.tokens));
    if let Some(call) = calls.find(|call| has_bare_crate(&call.rest[2].inside)) {
        let (name, location) = (&call.token().text, whole.location(call.token().range.start));
        return Some(format!(
            "{location} gives {name}! a `crate` by itself, which in one file is a longer path"
        ));
    }

    // Nobody follows the calls of such a macro, to tell whose these are.
    made_exports::all_in(cut).next()?;
    let is_maker =
        |item: &&Item| item.kind == ItemKind::Macro && contains(item.tokens, &["macro_export"]);
    let has_callers_words = |maker: &&Item| {
        all_atoms(maker.tokens).iter().any(|atom| atom[0].is("feature"))
            || find(maker.tokens, &["crate", "::"]).iter().any(|word| !word.follows("$"))
    };
    let maker = written.into_iter().filter(is_maker).find(has_callers_words)?;
    let (name, location) = (&maker.name, whole.location(maker.start()));
    Some(format!(
        "{name}! at {location} exports a macro with a `crate::` or a feature of its caller's"
    ))
}

/// Not in `pub(crate)`, `extern crate` or `use crate as`, which are respelled as anywhere.
fn has_bare_crate(code: &[Token]) -> bool {
    positions(code).iter().any(|word| {
        let is_explained = word.precedes("::") || word.precedes("as") || word.follows("extern");
        (word.token().is("crate") && !is_explained)
            || (!word.follows("pub") && has_bare_crate(&word.token().inside))
    })
}

impl Reading<'_> {
    fn difference<'b>(
        &self,
        definition: &'b Definition,
        callers: [Caller; 2],
    ) -> Option<&'b [Token]> {
        let rules = &definition.rules.inside;
        let [one, other] = callers.map(|caller| &self.catalogue.crates[caller.crate_id].features);
        let feature =
            all_atoms(rules).into_iter().find(|atom| holds(atom, one) != holds(atom, other));

        let reader = self.sites.reader_of(&definition.rules, definition.crate_id);
        let is_the_same = |path: &Position| {
            let mut names = words(&path.rest[2..3]).into_iter().peekable();
            names.peek().is_some() && names.all(|name| self.can_only_mean_one(name, reader))
        };
        let mut paths = find(rules, &["crate", "::"]).into_iter();
        let path =
            paths.find(|path| !path.follows("$") && path.rest.len() > 2 && !is_the_same(path));
        feature.or(path.map(|path| &path.rest[..3]))
    }

    /// Whether another crate can have this name in its root only by importing it from `reader`.
    fn can_only_mean_one(&self, name: &str, reader: usize) -> bool {
        let may_be_made = self.catalogue.all().any(|maker| {
            self.sites.callers_of(&maker.rules).iter().any(|caller| caller.crate_id != reader)
                && DEFINERS.iter().any(|keyword| contains(&maker.rules.inside, &[keyword, name]))
        });
        let in_sight = &self.catalogue.crates[reader].in_sight;
        let definers = self.index.definers_of(name);
        !may_be_made
            && definers.iter().all(|item| in_sight.contains(&item.crate_id))
            && definers.iter().map(|item| item.parent).all_equal()
    }
}
