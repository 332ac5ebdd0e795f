//! Makes each name of a macro mean what it meant in the crates.
//!
//! Three things are different in one file. An exported macro lands in the source's root, so it gets a
//! longer name there, and its own as an item of its crate's module. `#[macro_use] extern crate` is
//! gone. And the source's macros reach into the modules after it.
//!
//! A name that would lose its meaning so gets a path. If no one path will do, as the name is expanded
//! in places where it means different macros, it stays as it is. Each of those places then gets a
//! forwarder: a macro of that name, which hands its arguments on to the one that was meant.

use super::{sites::Name, Reading};
use crate::edits::Edit;
use crate::gather::{CrateTokens, SOURCE};
use crate::macros::{Definition, Fallback, Meaning};
use itertools::Itertools;
use std::{collections::HashSet, rc::Rc};
use tokens::{contains, macro_calls};

pub(super) fn edits(reading: &Reading) -> Vec<Edit> {
    let mut respeller = MacroRespeller { reading, forwarded: HashSet::new() };
    let forwarders = respeller.forwarders();

    let mut edits = forwarders.iter().map(Forwarder::edit).collect_vec();
    for name in reading.sites.names.values().filter(|name| respeller.loses_its_meaning(name)) {
        edits.extend(respeller.one_path(name).map(|path| Edit::replace(name.range.clone(), path)));
    }
    for krate in &reading.crates[1..] {
        edits.extend(exports(krate, reading));
    }
    edits
}

fn exports(krate: &CrateTokens, Reading { crates, catalogue, cut, .. }: &Reading) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut aliases = Vec::new();
    for definition in catalogue.all().filter(|own| own.crate_id == krate.id && own.is_exported) {
        let Definition { name, conditions, rules, .. } = &**definition;
        let mut longer = format!("{}_{}", krate.about.module, name.text);
        while contains(crates[SOURCE].tokens, &[&longer]) {
            longer += "_";
        }
        aliases.push(format!(
            "{conditions}pub use crate::{longer} as {};\n",
            &cut.text[name.range.clone()]
        ));
        edits.push(Edit::replace(name.range.clone(), longer));

        // That would now look in the source's root.
        if let Some(argument) = &definition.local_inner_macros {
            edits.push(Edit::delete(argument.clone()));
            for call in macro_calls(&rules.inside) {
                if !call.follows("::") && !call.follows("$") {
                    edits.push(Edit::insert(call.token().range.start, krate.about.path() + "::"));
                }
            }
        }
    }

    if let Some(body) = krate.module.last() {
        edits.push(Edit::insert(body.range.end - 1, aliases.iter().unique().join("")));
    }
    edits
}

#[derive(Clone, Eq, Hash, Ord, PartialEq, PartialOrd)]
struct Forwarder<'a> {
    offset: usize,
    /// Of two at one place, that for a `macro_rules!` must hide that for a fallback.
    is_for_rules: bool,
    crate_id: usize,
    name: &'a str,
    written: &'a str,
    conditions: &'a str,
    path: String,
}

impl Forwarder<'_> {
    fn edit(&self) -> Edit {
        let Forwarder { conditions, written, path, .. } = self;
        let rule = format!("($($all:tt)*) => {{ {path}! {{ $($all)* }} }}");
        Edit::insert(self.offset, format!(" {conditions}macro_rules! {written} {{ {rule} }} "))
    }
}

struct MacroRespeller<'a> {
    reading: &'a Reading<'a>,
    /// The crate and the name of each forwarder.
    forwarded: HashSet<(usize, &'a str)>,
}

impl<'a> MacroRespeller<'a> {
    /// One may hide what a name meant further down, and so call for more of them.
    fn forwarders(&mut self) -> Vec<Forwarder<'a>> {
        loop {
            let mut forwarders = Vec::new();
            for name in self.reading.sites.names.values() {
                if self.loses_its_meaning(name) && self.one_path(name).is_none() {
                    for (crate_id, meaning) in &name.meanings {
                        forwarders.extend(self.forwarders_at(name, *crate_id, meaning));
                    }
                }
            }
            let known = self.forwarded.len();
            self.forwarded.extend(forwarders.iter().map(|own| (own.crate_id, own.name)));
            if self.forwarded.len() == known {
                return forwarders.into_iter().sorted().dedup().collect();
            }
        }
    }

    fn loses_its_meaning(&self, name: &Name) -> bool {
        name.meanings.iter().any(|(crate_id, meaning)| {
            meaning.above.iter().any(|definition| definition.is_renamed())
                || self.loses_its_fallback(name, *crate_id, meaning)
        })
    }

    fn loses_its_fallback(&self, name: &Name, crate_id: usize, meaning: &Meaning) -> bool {
        let has_forwarder = |crate_id| self.forwarded.contains(&(crate_id, name.text.as_str()));
        let is_hidden_by_source =
            crate_id != SOURCE && self.reading.sites.left_by_source.contains(&name.text);
        match meaning.fallback {
            Some(Fallback::MacroUse) => true,
            Some(_) => is_hidden_by_source || has_forwarder(SOURCE) || has_forwarder(crate_id),
            None => false,
        }
    }

    /// If one leads to the right macro wherever the name is expanded.
    fn one_path(&self, name: &Name) -> Option<String> {
        let paths = name.meanings.iter().map(|(_, meaning)| self.path(name, meaning));
        paths.dedup().exactly_one().ok().flatten().filter(|_| !name.is_argument)
    }

    /// One of the standard library gets none, as a `#[fastout]` may yet hide it.
    fn path(&self, name: &Name, meaning: &Meaning) -> Option<String> {
        match meaning.fallback {
            Some(Fallback::Std) => None,
            Some(_) if meaning.above.is_empty() => self.path_of_fallback(name, meaning),
            _ => self.path_of_all(meaning.definitions()),
        }
    }

    fn path_of_fallback(&self, name: &Name, meaning: &Meaning) -> Option<String> {
        let written = &self.reading.cut.text[name.range.clone()];
        let exported = self.path_of_all(meaning.below.iter());
        match meaning.fallback? {
            Fallback::Std => Some(format!("::std::{written}")),
            Fallback::InModule => exported.or_else(|| Some(format!("self::{written}"))),
            Fallback::InBlock | Fallback::MacroUse => exported,
        }
    }

    /// If they are exported by one crate under one name.
    fn path_of_all<'b>(&self, all: impl Iterator<Item = &'b Rc<Definition>>) -> Option<String> {
        let path = |own: &Rc<Definition>| {
            let written = &self.reading.cut.text[own.name.range.clone()];
            own.is_renamed().then(|| {
                format!("{}::{written}", self.reading.catalogue.crates[own.crate_id].path())
            })
        };
        all.map(path).dedup().exactly_one().ok().flatten()
    }

    fn forwarders_at(
        &self,
        name: &'a Name,
        crate_id: usize,
        meaning: &'a Meaning,
    ) -> Vec<Forwarder<'a>> {
        let at = |offset, is_for_rules, conditions, path| {
            let written = &self.reading.cut.text[name.range.clone()];
            Forwarder {
                offset,
                is_for_rules,
                crate_id,
                name: &name.text,
                written,
                conditions,
                path,
            }
        };

        // In the module of the call, it also prevails over an import of that name.
        let are_all_renamed = meaning.above.iter().all(|definition| definition.is_renamed());
        let earliest = if are_all_renamed { meaning.module_start } else { 0 };
        let mut forwarders = Vec::new();
        for definition in &meaning.above {
            let path = self.path_of_all([definition].into_iter());
            let offset = definition.end.max(earliest);
            forwarders.extend(path.map(|path| at(offset, true, &definition.conditions, path)));
        }

        let is_lost = self.loses_its_fallback(name, crate_id, meaning);
        let path = self.path_of_fallback(name, meaning).filter(|_| is_lost);
        forwarders.extend(path.map(|path| at(meaning.first_module_start, false, "", path)));
        forwarders
    }
}

#[cfg(test)]
mod tests {
    use crate::examples::assert_respelled;

    #[test]
    fn an_exported_macro_gets_a_longer_name_and_its_calls_a_path() {
        let library = "#[macro_export] macro_rules! m {} m!();";
        let renamed =
            "#[macro_export] macro_rules! kit_m {} crate::kit::m!(); pub use crate::kit_m as m;";
        for (source, respelled) in [
            ("use kit::m; m!();", "use kit::m; m!();"),
            ("#[macro_use] extern crate kit; m!();", "use crate::kit as _; crate::kit::m!();"),
            ("macro_rules! m {} m!(); kit::m!();", "macro_rules! m {} m!(); kit::m!();"),
        ] {
            assert_respelled([source, library], [respelled, renamed]);
        }
    }

    #[test]
    fn a_forwarder_keeps_the_sources_macro_out_of_the_library() {
        let source = "use kit::f; macro_rules! vec {}";
        let library = "fn f() { vec![] }";
        let forwarder = "macro_rules! vec { ($($all:tt)*) => { ::std::vec! { $($all)* } } }";
        assert_respelled([source, library], [source, &format!("{forwarder} {library}")]);
    }
}
