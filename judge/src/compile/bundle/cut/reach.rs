//! Finds the items that a source can reach: those that it names, those that they name, and the
//! `impl`s that then come into play.

use super::doubts::Doubts;
use super::items::{impl_header, Item, Kind};
use super::mentions::{mentions, Mention};
use super::names::{Names, Role, Route};
use super::tree::{Id, Tree, SOURCE};
use crate::compile::bundle::tokens::{word, Tokens};
use proc_macro2::TokenTree;
use std::collections::HashSet;

/// Imports from the standard library that matter only where they are named: each is no trait, or is
/// in the prelude.
const NEVER_IMPLIED: [&str; 8] =
    ["FromIterator", "HashMap", "HashSet", "IntoIterator", "Ordering", "String", "Vec", "VecDeque"];

pub struct Reach<'a> {
    names: Names<'a>,
    pub doubts: Doubts<'a>,
    pub kept: HashSet<Id>,
    /// The methods that the source or a kept item calls, on any type.
    called: HashSet<String>,
}

impl<'a> Reach<'a> {
    pub fn of(source: &Tokens, tree: Tree<'a>, doubts: Doubts<'a>) -> Self {
        let names = Names::new(tree);
        let mut reach = Reach { names, doubts, kept: HashSet::new(), called: HashSet::new() };
        for mention in mentions(source) {
            match mention {
                Mention::Path(path, role) => reach.want_users_path(&path, role),
                Mention::Method(name) => reach.want_users_method(&name),
            }
        }
        while reach.keep_what_is_due() {}
        reach
    }

    pub fn tree(&self) -> &Tree<'a> {
        &self.names.tree
    }

    /// Each end of the path is tried too, as it may lead through a module of the user's.
    fn want_users_path(&mut self, path: &[String], role: Role) {
        for start in 0..path.len() {
            for route in self.names.resolve(SOURCE, &path[start..], role) {
                let tree = &self.names.tree;
                let is_users_glob = |&id: &Id| tree[id].name == "*" && tree.parent(id) == SOURCE;
                let is_by_glob = route.via.first().is_some_and(is_users_glob);
                let is_function = route.target.is_some_and(|id| tree[id].kind == Kind::Function);
                if !(is_by_glob && self.doubts.hold_back_from_glob(&path[start], is_function)) {
                    self.keep_route(route);
                }
            }
        }
    }

    fn want_users_method(&mut self, name: &str) {
        // A glob may bring this method's trait, which lies in a file that is not yet read.
        if name == "peeking_next" {
            self.want_users_path(&["PeekingNext".into()], Role::TypeOrValue);
        }
        self.want_method(SOURCE, name);
    }

    fn want_path(&mut self, module: Id, path: &[String], role: Role) {
        for route in self.names.resolve(module, path, role) {
            self.keep_route(route);
        }
        // A macro needs no import to be in scope.
        if let ([name], Role::Macro) = (path, role) {
            for id in self.tree().all(Kind::Macro, name) {
                self.keep(id);
            }
        }
    }

    /// A trait's method counts only where the trait is in scope.
    fn want_method(&mut self, module: Id, name: &str) {
        self.called.insert(name.into());
        for method in self.tree().all(Kind::Function, name) {
            let owner = self.tree().parent(method);
            if self.tree()[owner].kind != Kind::Trait {
                continue;
            }
            let trait_name = self.tree()[owner].name.clone();
            let routes = self.names.resolve(module, &[trait_name], Role::TypeOrValue);
            // The user may have imported it under any name.
            let is_in_scope =
                !routes.is_empty() || (module == SOURCE && self.kept.contains(&owner));
            let is_doubtful = module == SOURCE && self.is_extension_trait(owner);
            if is_in_scope && !(is_doubtful && self.doubts.hold_back_method(name)) {
                self.keep(method);
                for route in routes {
                    self.keep_route(route);
                }
            }
        }
    }

    /// Like `Itertools`: nothing overrides its methods, so they can be kept one by one.
    fn is_extension_trait(&self, id: Id) -> bool {
        self.tree()[self.tree().parent(id)].kind == Kind::Crate
    }

    fn keep_route(&mut self, route: Route) {
        for id in route.via.into_iter().chain(route.target) {
            self.keep(id);
        }
    }

    fn keep(&mut self, id: Id) {
        if id == SOURCE || !self.kept.insert(id) {
            return;
        }
        self.keep(self.tree().parent(id));

        let module = self.tree().module_at(id);
        let item = &self.names.tree[id];
        let code = Tokens::among(&item.tokens);
        match item.kind {
            Kind::Import => self.want_path(module, &item.path.clone(), Role::Any),
            Kind::Trait if !self.is_extension_trait(id) => {
                for member in self.tree().children(id).to_vec() {
                    self.keep(member);
                }
            }
            // One rule may hand a method's name to another.
            Kind::Macro => {
                self.called.extend(code.positions().filter_map(|place| word(&place.rest[0])));
            }
            _ => {}
        }
        for mention in mentions(&code) {
            match mention {
                Mention::Path(path, role) => self.want_path(module, &path, role),
                Mention::Method(name) => self.want_method(module, &name),
            }
        }
    }

    /// Returns whether another round may find more.
    fn keep_what_is_due(&mut self) -> bool {
        let before = (self.kept.len(), self.tree().len());
        for id in 0..self.tree().len() {
            if !self.kept.contains(&id) && self.is_due(id) {
                self.keep(id);
            }
        }
        before != (self.kept.len(), self.tree().len())
    }

    /// Whether an item is needed although nothing names it.
    fn is_due(&mut self, id: Id) -> bool {
        let tree = self.tree();
        let (item, owner) = (&tree[id], &tree[tree.parent(id)]);
        let module = tree.module_at(id);
        match item.kind {
            Kind::TraitImpl => self.is_in_play(module, &item.tokens.clone()),
            _ if owner.kind == Kind::OwnImpl => {
                self.called.contains(&item.name) && self.is_in_play(module, &owner.tokens.clone())
            }
            Kind::MacroCall => {
                let macros = tree.all(Kind::Macro, &item.name);
                let Some(&called) = macros.first() else { return false };
                let rules = Tokens::among(&tree[called].tokens);
                let mut impls = rules.find(&["impl"]);
                impls.any(|position| self.is_in_play(module, position.rest))
            }
            Kind::Import if may_be_implied(item) => {
                self.kept.contains(&module) && self.are_all_kept(module, &item.path.clone())
            }
            _ => false,
        }
    }

    /// Whether an `impl` is for the library's own types and traits, and those are all kept.
    fn is_in_play(&mut self, module: Id, tokens: &[TokenTree]) -> bool {
        let mut targets = Vec::new();
        for mention in mentions(&Tokens::among(impl_header(tokens))) {
            if let Mention::Path(path, Role::TypeOrValue) = mention {
                targets.extend(self.targets(module, &path));
            }
        }
        !targets.is_empty() && targets.iter().all(|target| self.kept.contains(target))
    }

    fn are_all_kept(&mut self, module: Id, path: &[String]) -> bool {
        self.targets(module, path).iter().all(|target| self.kept.contains(target))
    }

    fn targets(&mut self, module: Id, path: &[String]) -> Vec<Id> {
        let routes = self.names.resolve(module, path, Role::TypeOrValue);
        routes.iter().filter_map(|route| route.target).collect()
    }
}

/// A trait's methods, and what a glob brings, are used without the import's name.
fn may_be_implied(import: &Item) -> bool {
    let name = import.name.as_str();
    !import.is_public && !name.starts_with(char::is_lowercase) && !NEVER_IMPLIED.contains(&name)
}
