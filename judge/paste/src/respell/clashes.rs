//! Finds the rules that mean one thing in one crate that calls them, and something else in another.
//!
//! A `crate::` and a `cfg(feature)` belong to the caller, but the one file can spell each only once.

use super::sites::{Caller, Sites};
use crate::cut::{Index, DEFINERS};
use crate::edits::Edited;
use crate::macros::{Catalogue, Definition};
use crate::syntax::attributes::{all_atoms, holds};
use itertools::Itertools;
use tokens::{contains, find, printed, span, words, Position, Token};

/// Why the first of them cannot be in the file. The tokens are those of `cut`.
pub fn first(catalogue: &Catalogue, sites: &Sites, index: &Index, cut: &Edited) -> Option<String> {
    let finder = Finder { catalogue, sites, index };
    catalogue.all().find_map(|definition| {
        let mut pairs = sites.callers_of(&definition.rules).iter().tuple_combinations();
        pairs.find_map(|(&one, &other)| {
            let code = finder.difference(definition, [one, other])?;
            let [rule, one, other] = [span(code).start, one.offset, other.offset]
                .map(|offset| index.whole.location(cut.origin(offset)));
            Some(format!(
                "`{}` in {}! at {rule} means one thing for the call at {one}, and another for that at {other}",
                printed(code),
                definition.name.text,
            ))
        })
    })
}

struct Finder<'a> {
    catalogue: &'a Catalogue<'a>,
    sites: &'a Sites,
    index: &'a Index<'a>,
}

impl Finder<'_> {
    fn difference<'b>(
        &self,
        definition: &'b Definition,
        callers: [Caller; 2],
    ) -> Option<&'b [Token]> {
        let rules = &definition.rules.inside;
        let [one, other] = callers.map(|caller| &self.catalogue.crates[caller.home].features);
        let feature =
            all_atoms(rules).into_iter().find(|atom| holds(atom, one) != holds(atom, other));

        let reader = self.sites.reader_of(&definition.rules, definition.home);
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
            self.sites.callers_of(&maker.rules).iter().any(|caller| caller.home != reader)
                && DEFINERS.iter().any(|keyword| contains(&maker.rules.inside, &[keyword, name]))
        });
        let in_sight = &self.catalogue.crates[reader].in_sight;
        let origins = self.index.origins_of(name);
        !may_be_made
            && origins.iter().all(|item| in_sight.contains(&item.home))
            && origins.iter().map(|item| item.parent).all_equal()
    }
}
