//! Which imports a cut needs. One that is not needed would keep its target for nothing.

use super::items::{Id, ItemKind};
use super::mentions::Namespace;
use super::reach::Cut;
use crate::gather::Supply;
use crate::syntax::imports::{imports, is_std, Import};
use std::collections::HashSet;
use tokens::contains;

/// What is often imported from the standard library, and is no trait.
const PLAIN_TYPES: [&str; 20] = [
    "BTreeMap",
    "BTreeSet",
    "BinaryHeap",
    "Box",
    "BufReader",
    "BufWriter",
    "Cell",
    "Formatter",
    "Fuse",
    "HashMap",
    "HashSet",
    "Ordering",
    "PhantomData",
    "Range",
    "Rc",
    "RefCell",
    "Reverse",
    "String",
    "Vec",
    "VecDeque",
];

impl Cut<'_> {
    pub(super) fn is_import_due(&self, id: Id) -> bool {
        let items = self.index.items;
        let item = &items[id];
        let import = item.import.as_ref().expect("it is an import");
        let statement = &items[item.parent];

        // Another module may come by a public one without a word of this module.
        let is_in_reach = self.kept[statement.parent] || item.is_public();
        let targets = self.uses.map_or(&[][..], |uses| uses.of(id));
        let has_lost_target = !targets.is_empty() && !targets.iter().any(|&id| self.kept[id]);
        if !is_in_reach || (has_lost_target && !self.may_bring_a_macro(import)) {
            return false;
        }

        if import.is_glob() {
            self.is_glob_due(id, import, self.kept[statement.parent])
        } else {
            self.is_named[id]
                || contains(item.preamble, &["macro_use"])
                || self.may_be_a_trait(id, import)
        }
    }

    /// Those that a word of a macro or a path of another crate has kept, with only their own imports.
    pub(super) fn drop_hollow_modules(&mut self) {
        let items = self.index.items;
        let kept = self.items().filter(|item| item.kind != ItemKind::Use);
        let kept_imports =
            kept.flat_map(|item| item.import.clone().into_iter().chain(imports(item.tokens)));
        let imported: HashSet<String> = kept_imports.flat_map(|import| import.path).collect();
        for (id, module) in items.iter().enumerate().rev() {
            let is_private_import =
                |&child: &Id| items[child].kind == ItemKind::Use && !items[child].is_public();
            let is_own_choice = module.is_pinned || module.parent == id || module.maker.is_some();
            if !self.kept[id] || module.kind != ItemKind::Module || is_own_choice {
                continue;
            }
            let is_hollow =
                module.children.iter().all(|child| !self.kept[*child] || is_private_import(child));
            if is_hollow && !imported.contains(&module.name) {
                let inside = (id..items.len()).take_while(|&inner| self.index.encloses(id, inner));
                self.kept[id..id + inside.count()].fill(false);
            }
        }
    }

    /// One import brings a function and a macro of the same name, and the compiler tells only of the
    /// function.
    fn may_bring_a_macro(&self, import: &Import) -> bool {
        let is_macro = |&id: &Id| self.kept[id] && self.index.items[id].kind == ItemKind::Macro;
        self.index.meanings(Namespace::Macro, import.item()).iter().any(is_macro)
    }

    fn is_glob_due(&self, id: Id, import: &Import, is_module_kept: bool) -> bool {
        let crate_id = self.index.items[id].crate_id;
        let owner = import.owner();
        if ["crate", "self", "super"].contains(&owner) {
            return is_module_kept;
        }
        if let Some(other) = self.index.whole.crates[crate_id].appended(&import.path[0]) {
            // Only what is kept can name a crate, so this cannot wait for the crate to be kept.
            if !self.is_open[other] {
                return true;
            }
            if import.path.len() == 2 {
                return self.has_crate(other);
            }
        }

        let owners = [Namespace::Module, Namespace::Item]
            .map(|namespace| self.index.meanings(namespace, owner))
            .concat();
        self.is_foreign(crate_id, import)
            || owners.iter().all(|&owner| self.index.items[owner].kind == ItemKind::Import)
            || owners.iter().any(|&owner| self.kept[owner] || self.hides_its_target(owner, id))
    }

    /// A trait's functions are called without its name.
    fn may_be_a_trait(&self, id: Id, import: &Import) -> bool {
        let crate_id = self.index.items[id].crate_id;
        let name = import.item();
        let is_variant = import.owner().starts_with(char::is_uppercase);
        let may_be_foreign =
            name.starts_with(char::is_uppercase) && !is_variant && !PLAIN_TYPES.contains(&name);
        if self.is_foreign(crate_id, import) {
            return may_be_foreign;
        }

        let namesakes = self.index.meanings(Namespace::Item, name);
        let may_be_it = |&other: &Id| {
            let item = &self.index.items[other];
            match item.kind {
                ItemKind::Trait | ItemKind::Call => {
                    self.kept[other] || !self.is_open[item.crate_id]
                }
                ItemKind::Import => may_be_foreign && self.hides_its_target(other, id),
                _ => false,
            }
        };
        let is_unknown =
            namesakes.iter().all(|&other| self.index.items[other].kind == ItemKind::Import);
        (is_unknown && may_be_foreign) || namesakes.iter().any(may_be_it)
    }

    /// Whether an item is an import that `user` can see, of something that no item of ours has the
    /// name of.
    fn hides_its_target(&self, id: Id, user: Id) -> bool {
        let items = self.index.items;
        let Some(import) = items[id].import.as_ref().filter(|_| id != user) else { return false };
        let is_seen =
            items[id].is_public() || self.index.encloses(items[items[id].parent].parent, user);
        is_seen && (import.alias.is_some() || self.is_foreign(items[id].crate_id, import))
    }

    /// Whether it is from a crate that is not appended.
    fn is_foreign(&self, crate_id: usize, import: &Import) -> bool {
        match self.index.whole.crates[crate_id].supply_of(&import.path[0]) {
            Some(&Supply::Appended(other)) => !self.may_have_crate(other),
            Some(Supply::Provided(_) | Supply::Lacking(..)) => true,
            None => is_std(&import.path[0]),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::examples::assert_cut;

    #[test]
    fn an_import_stays_if_it_is_spelled_or_may_bring_a_trait_or_a_name() {
        for (library, kept) in [
            (
                "use std::{cmp::max, mem::swap}; fn f() { swap() }",
                "use std::{mem::swap}; fn f() { swap() }",
            ),
            (
                "use std::{collections::HashMap, io::Write}; fn f() {}",
                "use std::{io::Write}; fn f() {}",
            ),
            ("use a::T; mod a { trait T {} } fn f() {}", "fn f() {}"),
            (
                "use a::T; mod a { trait T { fn go() {} } } fn f() { 1.go() }",
                "use a::T; mod a { trait T { fn go() {} } } fn f() { 1.go() }",
            ),
            ("use a::*; mod a { fn g() {} } fn f() {}", "fn f() {}"),
            (
                "mod net { use std::io::Write; } fn f() { std::net::f() }",
                "fn f() { std::net::f() }",
            ),
            ("use std::cmp::*; fn f() {}", "use std::cmp::*; fn f() {}"),
        ] {
            assert_cut("fn main() { kit::f() }", library, kept);
        }
    }
}
