//! Follows names, or what the compiler has said, from the source to all that it needs.

use super::index::Index;
use super::items::{Id, Item, ItemKind};
use super::mentions::{Mention, Namespace};
use super::unseen::Stays;
use super::uses::Uses;
use crate::gather::{Crate, SOURCE};
use crate::macros::calls_an_argument;
use crate::syntax::items::{impl_header, sure_subjects};
use itertools::Itertools;
use std::collections::HashSet;
use tokens::{contains, words};

/// The items that are kept.
pub struct Cut<'a> {
    pub index: &'a Index<'a>,
    pub kept: Vec<bool>,
    /// `None` in the first cut.
    pub(super) uses: Option<&'a Uses>,
    /// What may be kept at all.
    pub(super) allowed: Vec<bool>,
    /// Whether kept code has named each crate.
    pub(super) is_open: Vec<bool>,
    /// For each crate: the mentions that may mean its items.
    mentioned: Vec<HashSet<Mention<'a>>>,
    /// For each crate: the names of its kept types and traits.
    present: Vec<HashSet<&'a str>>,
    /// The traits and the modules that an import may have brought to kept code.
    brought: HashSet<&'a str>,
    /// Whether a mention has meant each item.
    pub(super) is_named: Vec<bool>,
    /// Whether one has that the compiler does not tell of: a macro's, or one in code that it has not
    /// seen.
    is_named_unseen: Vec<bool>,
    /// Whether a kept macro does.
    calls_an_argument: bool,
    /// Those that are kept, and whose words are not yet followed.
    fresh: Vec<Id>,
}

impl<'a> Cut<'a> {
    /// `allowed` tells of each item whether it may be kept at all. Without `uses`, it goes by names.
    pub fn new(index: &'a Index, allowed: Vec<bool>, uses: Option<&'a Uses>) -> Self {
        let crates = index.whole.crates.len();
        let mut cut = Cut {
            index,
            kept: vec![false; allowed.len()],
            uses,
            is_open: (0..crates).map(|crate_id| crate_id == SOURCE || uses.is_some()).collect(),
            mentioned: vec![HashSet::new(); crates],
            present: vec![HashSet::new(); crates],
            brought: HashSet::new(),
            is_named: vec![false; allowed.len()],
            is_named_unseen: vec![false; allowed.len()],
            calls_an_argument: false,
            fresh: Vec::new(),
            allowed,
        };
        cut.mention(Mention { namespace: Namespace::Item, name: "main" }, &[SOURCE], true);
        while cut.keep_what_is_due() {}
        cut.drop_hollow_modules();
        cut
    }

    pub fn kept(&self) -> impl Iterator<Item = Id> + '_ {
        (0..self.kept.len()).filter(|&id| self.kept[id])
    }

    pub fn items(&self) -> impl Iterator<Item = &'a Item<'a>> + '_ {
        self.kept().map(|id| &self.index.items[id])
    }

    /// Whether the code at this byte of the whole text is kept.
    pub fn has_byte(&self, offset: usize) -> bool {
        self.kept[self.index.item_at(offset)]
    }

    pub fn has_crate(&self, crate_id: usize) -> bool {
        self.kept[self.index.roots[crate_id]]
    }

    pub fn may_have_crate(&self, crate_id: usize) -> bool {
        self.allowed[self.index.roots[crate_id]]
    }

    /// Those of which more is kept than modules and imports.
    pub fn crates_with_code(&self) -> impl Iterator<Item = &'a Crate> + '_ {
        let code = self.items().filter(|item| {
            !matches!(item.kind, ItemKind::Module | ItemKind::Use | ItemKind::Import)
        });
        code.map(|item| item.crate_id).dedup().map(|crate_id| &self.index.whole.crates[crate_id])
    }

    /// The modules and crates that an item names. An import that nothing asks for needs none.
    pub fn modules_needed_by(&self, id: Id) -> Vec<&'a str> {
        let is_asked_for = self.index.items[id].import.is_none() || self.is_named[id];
        let mentions = self.index.mentions(id).into_iter();
        let modules =
            mentions.filter(|mention| is_asked_for && mention.namespace == Namespace::Module);
        modules.map(|mention| mention.name).collect()
    }

    /// Returns whether another round may find more.
    fn keep_what_is_due(&mut self) -> bool {
        let mut has_found = false;
        for (id, item) in self.index.items.iter().enumerate() {
            if !self.allowed[id] || !self.is_open[item.crate_id] {
                continue;
            }
            has_found |= self.note_alias(id);
            has_found |= self.note_import(id);
            if !self.kept[id] && self.is_due(id) {
                has_found = true;
                self.keep(id);
                while let Some(id) = self.fresh.pop() {
                    self.follow(id);
                }
            }
        }
        has_found
    }

    fn is_due(&self, id: Id) -> bool {
        let item = &self.index.items[id];
        let is_parent_kept = self.kept[item.parent];
        if item.is_pinned || (is_parent_kept && self.index.is_loose[id]) {
            return true;
        }

        let is_in_own_impl = self.index.items[item.parent].kind == ItemKind::OwnImpl;
        let is_called = || self.is_wanted(id) && self.is_at_hand(item.parent);
        match item.kind {
            ItemKind::Type | ItemKind::Alias | ItemKind::Value | ItemKind::Trait => {
                self.is_wanted(id)
            }
            ItemKind::Macro => {
                self.is_named[id]
                    || (self.calls_an_argument && self.is_mentioned(id, Namespace::Argument))
            }
            ItemKind::Module => self.is_named[id],
            ItemKind::Call => self.is_call_due(id),
            ItemKind::Import => self.is_import_due(id),
            ItemKind::TraitImpl => self.is_in_play(id),
            ItemKind::Member if is_in_own_impl => {
                self.is_wanted(id) && self.is_in_play(item.parent)
            }
            ItemKind::Override => is_parent_kept && !self.is_gone_from_trait(id),
            ItemKind::Member => {
                let is_needed_uncalled = self.is_mentioned(id, Namespace::Override)
                    || self.is_mentioned(item.parent, Namespace::Object);
                is_called() || (is_parent_kept && is_needed_uncalled)
            }
            ItemKind::Required if is_in_own_impl => self.is_in_play(item.parent),
            ItemKind::Required => is_called() || is_parent_kept,
            ItemKind::OwnImpl | ItemKind::Use | ItemKind::ExpandedCall => false,
        }
    }

    /// Whether its name is reason enough to keep it. Once the compiler has told what names mean,
    /// that is so only where it could not.
    fn is_wanted(&self, id: Id) -> bool {
        let goes_by_name = self.uses.map_or(true, |uses| uses.is_unclear(id));
        self.is_named_unseen[id] || (self.is_named[id] && goes_by_name)
    }

    fn is_mentioned(&self, id: Id, namespace: Namespace) -> bool {
        let item = &self.index.items[id];
        self.mentioned[item.crate_id].contains(&Mention { namespace, name: &item.name })
    }

    /// Only the compiler can tell that an `impl` is of one of our traits.
    fn is_gone_from_trait(&self, id: Id) -> bool {
        let items = self.index.items;
        let subjects = self.uses.map_or(&[][..], |uses| uses.subjects_of(items[id].parent));
        let traits = subjects.iter().filter(|&&subject| items[subject].kind == ItemKind::Trait);
        let functions = traits.flat_map(|&own| &items[own].children);
        let mut namesakes =
            functions.filter(|&&function| items[function].name == items[id].name).peekable();
        namesakes.peek().is_some() && namesakes.all(|&function| !self.kept[function])
    }

    fn is_call_due(&self, id: Id) -> bool {
        let (item, unseen) = (&self.index.items[id], &self.index.unseen[id]);
        match unseen.stays {
            Stays::IfNamed => self.is_named[id],
            Stays::WithItsTypes => {
                self.is_named[id] || self.is_any_present(item.crate_id, &unseen.names)
            }
            Stays::WithItsModule => self.kept[item.parent],
            Stays::Always => true,
        }
    }

    /// Whether an `impl` may apply. Rust demands that it name a type or a trait of its own crate.
    fn is_in_play(&self, id: Id) -> bool {
        let item = &self.index.items[id];
        let header = impl_header(item.tokens);
        let neighbours =
            sure_subjects(header).into_iter().flat_map(|path| self.index.neighbours_in(path, id));
        let resolved = self.uses.map_or(&[][..], |uses| uses.subjects_of(id)).iter();
        self.is_any_present(item.crate_id, &words(header))
            && neighbours.chain(resolved.copied()).all(|subject| self.kept[subject])
    }

    fn is_any_present(&self, crate_id: usize, names: &[&str]) -> bool {
        names.iter().any(|name| self.present[crate_id].contains(name))
    }

    /// An `impl` may know a kept type by another name. Returns whether this item gives it a new one.
    fn note_alias(&mut self, id: Id) -> bool {
        let item = &self.index.items[id];
        let is_present = match &item.import {
            Some(import) => {
                import.alias.is_some() && self.is_any_present(item.crate_id, &[import.item()])
            }
            None => {
                item.kind == ItemKind::Alias
                    && self.is_any_present(item.crate_id, &words(item.tokens))
            }
        };
        is_present && item.name != "_" && self.present[item.crate_id].insert(&item.name)
    }

    /// Returns whether this item brings something new.
    fn note_import(&mut self, id: Id) -> bool {
        let items = self.index.items;
        let Some(import) = &items[id].import else { return false };
        let name = if import.is_glob() { import.owner() } else { import.item() };
        self.is_at_hand(items[items[id].parent].parent) && self.brought.insert(name)
    }

    /// Whether kept code may have this module's items, or this trait, in scope without a word of it.
    fn is_at_hand(&self, id: Id) -> bool {
        let item = &self.index.items[id];
        self.kept[id]
            || self.brought.contains(&*item.name)
            || (item.kind == ItemKind::Trait && self.is_at_hand(item.parent))
    }

    fn keep(&mut self, id: Id) {
        if !self.kept[id] && self.allowed[id] {
            self.kept[id] = true;
            self.fresh.push(id);
            self.keep(self.index.items[id].parent);
        }
    }

    fn follow(&mut self, id: Id) {
        let index = self.index;
        let item = &index.items[id];
        if matches!(item.kind, ItemKind::Type | ItemKind::Trait) {
            self.present[item.crate_id].insert(&item.name);
        }
        self.calls_an_argument |= item.kind == ItemKind::Macro && calls_an_argument(item.tokens);
        self.present[item.crate_id].extend(&index.unseen[id].names);

        // A call makes all of its items or none.
        if let Some(call) = item.maker {
            self.keep(call);
        } else if item.kind == ItemKind::ExpandedCall {
            for made in
                (id + 1..index.items.len()).take_while(|&made| index.items[made].maker == Some(id))
            {
                self.keep(made);
            }
        }

        // A macro's words are looked up where it is called. The stand-in's name only its own items.
        let is_exported =
            || [item.preamble, item.tokens].iter().any(|code| contains(code, &["macro_export"]));
        let is_stand_in = index.whole.crates[item.crate_id].is_stand_in();
        let all_crates: Vec<usize> = (0..index.roots.len()).collect();
        let crates = if item.kind == ItemKind::Macro && is_exported() && !is_stand_in {
            &all_crates
        } else {
            &index.whole.crates[item.crate_id].in_sight
        };
        let mentions = index.mentions(id);
        let is_unseen = self
            .uses
            .is_some_and(|uses| uses.is_unclear(id) || uses.calls_unclear_macro(&mentions));
        for mention in mentions {
            self.mention(mention, crates, is_unseen || mention.namespace == Namespace::Macro);
            if mention.namespace == Namespace::Module {
                self.open(item.crate_id, mention.name);
            }
        }
        for &used in self.uses.map_or(&[][..], |uses| uses.of(id)) {
            self.keep(used);
        }
    }

    fn mention(&mut self, mention: Mention<'a>, crates: &[usize], is_unseen: bool) {
        for &crate_id in crates {
            let is_new = self.mentioned[crate_id].insert(mention);
            if (is_new || is_unseen) && mention.namespace != Namespace::Override {
                for &id in self.index.meanings(mention.namespace, mention.name) {
                    if self.index.items[id].crate_id == crate_id {
                        self.is_named[id] = true;
                        self.is_named_unseen[id] |= is_unseen;
                    }
                }
            }
        }
    }

    /// If `name` is that of a crate which `crate_id` depends on.
    fn open(&mut self, crate_id: usize, name: &str) {
        if let Some(other) = self.index.whole.crates[crate_id].appended(name) {
            self.is_open[other] = true;
            self.keep(self.index.roots[other]);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::examples::assert_cut;

    #[test]
    fn an_item_stays_if_kept_code_spells_its_name() {
        for (library, kept) in [
            ("fn f() { g() } fn g() {} fn h() { g() }", "fn f() { g() } fn g() {}"),
            ("mod a { fn f() {} fn g() {} } mod b { fn h() {} }", "mod a { fn f() {} }"),
            (
                "fn f() { Red; } enum Colour { Red } enum Size {}",
                "fn f() { Red; } enum Colour { Red }",
            ),
            ("fn f() { m() } macro_rules! m {} fn m() {}", "fn f() { m() } fn m() {}"),
            ("#[cfg(test)] fn f() {} #[no_mangle] fn g() {}", "#[no_mangle] fn g() {}"),
        ] {
            assert_cut("fn main() { kit::f() }", library, kept);
        }
    }

    #[test]
    fn an_impl_stays_with_its_types_and_its_trait() {
        for (library, kept) in [
            ("impl Clone for A {} struct B; impl Clone for B {}", "impl Clone for A {}"),
            ("struct B; impl From<B> for A {} trait T {} impl T for A {}", ""),
            ("trait T {} impl T for pair!(A) {}", ""),
            ("impl A { fn used() {} fn idle() {} }", "impl A { fn used() {} }"),
            ("struct B; impl A<B> { fn used() {} }", "struct B; impl A<B> { fn used() {} }"),
            ("fn idle(_: (A, impl Clone)) {}", ""),
        ] {
            let [library, kept] = [library, kept].map(|rest| format!("struct A; {rest}"));
            assert_cut("fn main() { kit::A::used() }", &library, &kept);
        }
    }

    #[test]
    fn a_word_in_a_macro_is_a_macro_only_if_one_calls_its_arguments() {
        let source = "fn main() { kit::f() }";
        let user = "fn f() { apply!(one) } macro_rules! apply { ($each:ident) => { $each } }";
        assert_cut(source, &format!("{user} macro_rules! one {{}}"), user);
        let caller = format!("{} macro_rules! one {{}}", user.replace("{ $each }", "{ $each!() }"));
        assert_cut(source, &caller, &caller);
    }

    #[test]
    fn a_function_stays_for_a_macro_that_it_exports() {
        let library = "fn idle() { #[macro_export] macro_rules! line {} }";
        assert_cut("fn main() { kit::line!() }", library, library);
    }

    #[test]
    fn a_thread_local_stays_only_for_its_own_name() {
        let library = "thread_local! { static SEED: u8 = f(); } fn f() {}";
        assert_cut("fn main() { kit::f() }", library, "fn f() {}");
        assert_cut("fn main() { kit::SEED; }", library, library);
    }

    #[test]
    fn a_call_stays_if_anything_that_it_makes_does() {
        let rules = "macro_rules! unit { ($($name:ident)*) => { $(struct $name;)* } }";
        let library = format!("{rules} unit!(A B); unit!(C);");
        assert_cut("fn main() { kit::B; }", &library, &format!("{rules} unit!(A B);"));
        assert_cut("fn main() { kit::D; }", &library, "");
    }
}
