//! All macros, and which of them a path may lead to.

use super::{Definition, IN_PRELUDE};
use crate::gather::{Crate, Supply};
use crate::syntax::attributes::{preamble, Attributes};
use crate::syntax::imports::{imports, imports_at, is_std};
use itertools::Itertools;
use std::{collections::HashMap, rc::Rc};
use tokens::{find, positions, words, Position, Token};

#[derive(Default)]
pub struct Catalogue<'a> {
    pub crates: &'a [Crate],
    by_key: HashMap<[usize; 2], Rc<Definition>>,
    /// Those that are exported, or that a `use name;` gives a path.
    by_name: HashMap<String, Vec<Rc<Definition>>>,
    /// For each name after an `as`: the names before it.
    renamed_from: HashMap<String, Vec<String>>,
    /// For each crate: the names of the public imports in its root.
    passed_on: Vec<Vec<String>>,
    macro_uses: Vec<MacroUse>,
}

/// A `#[macro_use] extern crate`.
struct MacroUse {
    crate_id: usize,
    from: usize,
    /// Empty for all.
    names: Vec<String>,
}

impl<'a> Catalogue<'a> {
    pub fn new(crates: &'a [Crate]) -> Self {
        Catalogue { crates, passed_on: vec![Vec::new(); crates.len()], ..Catalogue::default() }
    }

    /// `code` is that of its root.
    pub fn add_crate(&mut self, crate_id: usize, code: &[Token]) {
        self.add(crate_id, code);
        let public = positions(code)
            .into_iter()
            .filter(|keyword| keyword.follows("pub"))
            .flat_map(imports_at);
        self.passed_on[crate_id].extend(public.map(|import| import.name().to_owned()));

        let krate = &self.crates[crate_id];
        for keyword in find(code, &["extern", "crate"]) {
            let attributes = Attributes::new(preamble(keyword.before), &krate.features);
            let attribute = attributes.named("macro_use").filter(|_| !attributes.switch_off());
            let from = keyword.rest.get(2).and_then(|name| krate.appended(&name.text));
            if let (Some(attribute), Some(from)) = (attribute, from) {
                let names = words(&attribute[1..]).into_iter().map(String::from).collect();
                self.macro_uses.push(MacroUse { crate_id, from, names });
            }
        }
    }

    /// The macros in any code of the crate `crate_id`.
    pub fn add(&mut self, crate_id: usize, code: &[Token]) {
        let imports = imports(code);
        for import in &imports {
            if let Some(alias) = &import.alias {
                self.renamed_from.entry(alias.clone()).or_default().push(import.item().into());
            }
        }

        let by_one_word = imports.iter().filter(|import| import.path.len() == 1).collect_vec();
        for definition in Definition::all_in(code, crate_id, &self.crates[crate_id].features) {
            let definition = Rc::new(definition);
            let name = &definition.name.text;
            if definition.is_exported || by_one_word.iter().any(|import| import.item() == name) {
                self.by_name.entry(name.clone()).or_default().push(definition.clone());
            }
            self.by_key.insert(definition.key(), definition);
        }
    }

    /// The one whose keyword is here, unless it is switched off.
    pub fn defined_at(&self, keyword: Position) -> Option<Rc<Definition>> {
        let [_, _, name, rules, ..] = keyword.rest else { return None };
        self.by_key.get(&[name.range.start, rules.range.start]).cloned()
    }

    /// In the order of the text.
    pub fn all(&self) -> impl Iterator<Item = &Rc<Definition>> {
        self.by_key.values().sorted_by_key(|definition| definition.key())
    }

    /// Those that a path in the crate `crate_id` may lead to. Modules on the way are not looked into.
    pub fn at_path(&self, path: &[String], crate_id: usize) -> Vec<Rc<Definition>> {
        let (root, name) = (&path[0], &path[path.len() - 1]);
        let start = match self.crates[crate_id].supply_of(root) {
            Some(&Supply::Appended(other)) => other,
            Some(_) => return Vec::new(),
            None if is_std(root) => return Vec::new(),
            None if root == "crate" => crate_id,
            None => return self.by_way_of(crate_id, name),
        };
        let exported = self.exported_by(start, name);
        if path.len() == 2 && !exported.is_empty() {
            exported
        } else {
            self.by_way_of(start, name)
        }
    }

    pub fn exported_by(&self, crate_id: usize, name: &str) -> Vec<Rc<Definition>> {
        let namesakes = self.by_name.get(name).into_iter().flatten();
        namesakes.filter(|other| other.is_exported && other.crate_id == crate_id).cloned().collect()
    }

    /// Those that any module of a crate may offer under this name.
    pub fn by_way_of(&self, crate_id: usize, name: &str) -> Vec<Rc<Definition>> {
        let mut names = vec![name];
        let mut done = 0;
        while let Some(&name) = names.get(done) {
            done += 1;
            for older in self.renamed_from.get(name).into_iter().flatten() {
                if !names.contains(&older.as_str()) {
                    names.push(older);
                }
            }
        }

        let is_in_sight = |other: &&Rc<Definition>| {
            other.crate_id == crate_id
                || (other.is_exported && self.crates[crate_id].in_sight.contains(&other.crate_id))
        };
        let namesakes = names.into_iter().filter_map(|name| self.by_name.get(name)).flatten();
        namesakes.filter(is_in_sight).cloned().collect()
    }

    /// Those that a `#[macro_use] extern crate` has put in scope all over the crate `crate_id`.
    pub fn by_macro_use(&self, crate_id: usize, name: &str) -> Vec<Rc<Definition>> {
        let is_listed = |names: &[String]| names.is_empty() || names.iter().any(|own| own == name);
        let loaded =
            self.macro_uses.iter().filter(|own| own.crate_id == crate_id && is_listed(&own.names));
        let mut offers = loaded.rev().map(|macro_use| self.offered_by(macro_use.from, name));
        offers.find(|definitions| !definitions.is_empty()).unwrap_or_default()
    }

    /// From its root.
    fn offered_by(&self, crate_id: usize, name: &str) -> Vec<Rc<Definition>> {
        let may_bring_it =
            |own: &String| own == name || (own == "*" && !IN_PRELUDE.contains(&name));
        let mut offered = self.exported_by(crate_id, name);
        if offered.is_empty() && self.passed_on[crate_id].iter().any(may_bring_it) {
            offered = self.by_way_of(crate_id, name);
            offered.retain(|definition| definition.is_exported);
        }
        offered
    }
}
