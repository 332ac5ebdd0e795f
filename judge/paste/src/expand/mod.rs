//! Writes what each call of a macro makes behind that call, where it stands as an item of a module.
//!
//! The made items are then cut as any others are, and the compiler is asked about them. The file to
//! paste has the calls again, as they were written.

mod fragments;
mod rules;

use crate::edits::{Edit, Edited};
use crate::gather::{by_crate, Extern, Supply, Whole, SOURCE};
use crate::macros::{path_ending_at, Catalogue, Definition, Fallback, Scope};
use crate::syntax::attributes::{inner_preamble, Attributes};
use crate::syntax::items::{end_of_line, macro_called_by, take_item};
use itertools::Itertools;
use rules::{unwrapped, Rules};
use std::rc::Rc;
use tokens::{contains, lex, printed, span, starts_with, Position, Token};

/// `$crate` becomes this and the index of the crate, as the caller may have no name for that.
const CRATE_NUMBER: &str = "crate_number_";

/// Twice rustc's own default.
const MOST_NESTED: usize = 256;

/// For one outermost call, lest a macro that never ends hold us up.
const MOST_CALLS: usize = 20_000;

impl Whole {
    /// With its tokens, unless a bracket, a quote or a comment is left open.
    pub(crate) fn expanded(&self) -> (Whole, Option<Vec<Token>>) {
        let Some(tokens) = lex(self.text()) else { return (self.clone(), None) };
        let crates = by_crate(self, &Edited::plain(self.text()), &tokens);
        let mut expander = Expander {
            whole: self,
            catalogue: Catalogue::new(&self.crates),
            scope: Scope::new(SOURCE, &[]),
            expansions: Vec::new(),
            named_crates: Vec::new(),
            calls: 0,
        };
        // A crate comes after those that it depends on, whose calls may define macros.
        for krate in crates.iter().sorted_by_key(|krate| krate.about.in_sight.len()) {
            expander.catalogue.add_crate(krate.id, krate.tokens);
            expander.scope = Scope::new(krate.id, krate.tokens);
            expander.walk(krate.tokens, 0);
        }
        expander.expansions.sort_by_key(|expansion| expansion.range.start);

        let mut whole = self.with_expansions(&expander.expansions);
        for (crate_id, other) in expander.named_crates.into_iter().unique() {
            let (name, real) = (format!("{CRATE_NUMBER}{other}"), self.real(other).cloned());
            whole.crates[crate_id].externs.push(Extern {
                name,
                supply: Supply::Appended(other),
                real,
            });
        }
        let tokens = if whole.made.is_empty() { Some(tokens) } else { lex(whole.text()) };
        (whole, tokens)
    }
}

struct Expander<'a> {
    whole: &'a Whole,
    catalogue: Catalogue<'a>,
    scope: Scope,
    expansions: Vec<Edit>,
    /// Each crate whose made items name another, with that one.
    named_crates: Vec<(usize, usize)>,
    /// Since the outermost one.
    calls: usize,
}

impl Expander<'_> {
    /// Goes through the items of a module, which `depth` calls have made. What a written call makes
    /// is noted. Returns the made items, with the calls among them expanded.
    fn walk(&mut self, module: &[Token], depth: usize) -> Vec<Token> {
        let mut items = inner_preamble(module).to_vec();
        let mut rest = &module[items.len()..];
        while let Some((preamble, own)) = take_item(&mut rest) {
            let last = Position::new(module, module.len() - rest.len() - 1);
            let made = self.visit(preamble, own, last, depth);
            if depth > 0 {
                items.extend(made.unwrap_or_else(|| [preamble, own].concat()));
            } else if let Some(made) = made.filter(|_| macro_called_by(own).is_some()) {
                self.note(span(own).end, &made);
            }
        }
        items
    }

    /// Returns what takes the item's place, if anything does. `last` is its last token.
    fn visit(
        &mut self,
        preamble: &[Token],
        own: &[Token],
        last: Position,
        depth: usize,
    ) -> Option<Vec<Token>> {
        if Attributes::new(preamble, &self.whole.crates[self.scope.crate_id].features).switch_off()
        {
            return None;
        }
        if own[0].is("macro_rules") {
            self.scope.define(self.catalogue.defined_at(Position::new(own, 0))?);
            return None;
        }
        if own[0].is("mod") && last.token().is("{") {
            self.scope.enter(last);
            let body = last.token().with_inside(self.walk(&last.token().inside, depth));
            self.scope.leave(false);
            return Some([preamble, &own[..own.len() - 1], &[body]].concat());
        }
        if depth == 0 {
            self.calls = 0;
        }
        self.expand(macro_called_by(own)?, preamble, depth)
    }

    /// The source's own file is kept whole, so it needs none.
    fn note(&mut self, end_of_call: usize, made: &[Token]) {
        if !self.whole.is_in_source_file(end_of_call - 1) {
            let offset = end_of_line(self.whole.text(), end_of_call);
            self.expansions.push(Edit::insert(offset, printed(&unwrapped(made, false))));
        }
    }

    /// The items that a call makes, with the calls among them expanded too.
    fn expand(&mut self, name: Position, preamble: &[Token], depth: usize) -> Option<Vec<Token>> {
        self.calls += 1;
        if depth > MOST_NESTED || self.calls > MOST_CALLS {
            return None;
        }
        let definition = self.definition_of(name)?;
        let own_crate = self.name_of_crate(definition.crate_id);
        let rules = Rules {
            tokens: &definition.rules.inside,
            own_crate: Some(&own_crate),
            calls_own_macros: definition.local_inner_macros.is_some(),
        };
        let made = unwrapped(&rules.apply(&name.rest[2].inside)?, true);

        let conditions = preamble.windows(2).filter(|pair| starts_with(&pair[1].inside, &["cfg"]));
        let conditions = conditions.flatten().cloned().collect_vec();
        let mut items = Vec::new();
        let mut rest = &made[..];
        while let Some((preamble, own)) = take_item(&mut rest) {
            items.extend([&conditions[..], preamble, own].concat());
        }
        if contains(&items, &["macro_rules"]) {
            self.catalogue.add(self.scope.crate_id, &items);
        }
        Some(self.walk(&items, depth + 1))
    }

    /// `None` unless there is just one that it may be.
    fn definition_of(&self, name: Position) -> Option<Rc<Definition>> {
        let mut path = path_ending_at(name);
        let found = if let Some(number) = path[0].strip_prefix(CRATE_NUMBER) {
            let crate_id = number.parse().ok()?;
            path[0] = "crate".into();
            self.catalogue.at_path(&path, crate_id)
        } else if path.len() > 1 {
            self.catalogue.at_path(&path, self.scope.crate_id)
        } else {
            let meaning = self.scope.meaning(&path[0], &self.catalogue);
            if meaning.fallback == Some(Fallback::Std) {
                return None;
            }
            meaning.definitions().cloned().collect()
        };
        found.into_iter().unique_by(|definition| definition.key()).exactly_one().ok()
    }

    fn name_of_crate(&mut self, crate_id: usize) -> String {
        if crate_id == self.scope.crate_id {
            return "crate".into();
        }
        self.named_crates.push((self.scope.crate_id, crate_id));
        format!("{CRATE_NUMBER}{crate_id}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The library, without its first line and its spaces.
    fn expanded(library: &str) -> String {
        let whole = Whole::example("use kit;", library).expanded().0;
        let body = whole.text()[whole.crates[1].body.clone()].to_owned();
        body.split_once('\n').unwrap().1.split_whitespace().collect()
    }

    #[test]
    fn what_a_call_makes_follows_it() {
        let rules = "macro_rules! unit { ($name:ident) => { struct $name; } } \
            macro_rules! both { ($each:ident) => { $each!(A); mod b { $each!(B); other!(); } } }";
        for (call, made) in [
            ("unit!(A);", "structA;"),
            ("#[cfg(unix)]unit!{A}", "#[cfg(unix)]structA;"),
            ("both!(unit);", "structA;modb{structB;other!();}"),
            ("#[cfg(test)]unit!(A);", ""),
            ("unit!(1);", ""),
            ("fnf(){unit!(A);}", ""),
        ] {
            let library = format!("{rules}\n{}", call.replace("fnf", "fn f"));
            assert_eq!(expanded(&library), format!("{call}{made}"));
        }
    }

    #[test]
    fn a_call_that_exports_a_macro_stays_as_it_is_written() {
        let maker =
            "macro_rules! make { ($n:ident) => { #[macro_export] macro_rules! $n { () => {} } } }";
        assert_eq!(
            expanded(&format!("{maker}\nmake!(a);")),
            "make!(a);#[macro_export]macro_rules!a{()=>{}}"
        );
    }

    #[test]
    fn a_macro_without_end_is_given_up() {
        let made = expanded("macro_rules! twice { () => { twice!(); twice!(); } }\ntwice!();");
        assert!(made.starts_with("twice!();twice!();"));
    }
}
