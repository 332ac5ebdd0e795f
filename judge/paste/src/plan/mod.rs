//! Settles what the first cut may have: no crate that cannot be appended, and no import that would
//! bring one, or one that takes too much room, for nothing. Take this library, where `rand` is such
//! an obstacle:
//!
//! ```text
//! use rand::Rng;
//! pub fn depth(parents: &[usize]) -> usize { ... }
//! pub fn tree() -> Vec<usize> { ... rand::rng().random() ... }
//! ```
//!
//! and the source `fn main() { let tree = [0]; kit::depth(&tree); }`.
//!
//! By names, the variable `tree` keeps the function `tree`, which `usages` finds to name `rand`.
//! So `narrowing` gives the compiler that cut with the real `rand`, and learns that nothing resolves
//! to the function. Without it, the compiler finds the import unused. Both are barred from the cut.
//! Had the source called `kit::tree()`, the refusal would lead from that line to the one with `rand`.

mod narrowing;
mod usages;

use crate::ask;
use crate::cut::{Cut, Index, Item};
use crate::draft::Draft;
use crate::gather::{Crate, Obstacle, Supply, SOURCE};
use crate::obstacles::Obstacles;
use crate::packages::{Form, Linked, Toolchain};
use crate::repairs::Repairs;
use crate::syntax::imports::Import;
use anyhow::{bail, Result};
use itertools::Itertools;
use std::collections::HashSet;
use usages::Usages;

/// A first cut of so many times the limit is unlikely to fit in the end.
const VAST: usize = 4;

pub struct Plan<'a> {
    pub index: &'a Index<'a>,
    pub form: Form,
    pub toolchain: &'a dyn Toolchain,
    pub obstacles: Obstacles<'a>,
    /// Those of the earlier tries, and the imports that are left out here.
    pub repairs: Repairs,
    /// For each item: whether the compiler has shown that the source does without it.
    is_idle: Vec<bool>,
    pub cut: Cut<'a>,
    /// The crates that the compiler is given.
    pub linked: Vec<Linked>,
    /// How the source comes to need an obstacle, if a library is what names that.
    trail: Option<String>,
    /// If it is set, the cut is on the real crates, and serves only to show the user's own errors.
    pub refusal: Option<String>,
}

impl<'a> Plan<'a> {
    pub fn new(
        index: &'a Index,
        form: Form,
        repairs: Repairs,
        toolchain: &'a dyn Toolchain,
    ) -> Result<Self> {
        let mut plan = Plan {
            index,
            form,
            toolchain,
            obstacles: Obstacles::new(index.whole, &repairs.obstacles),
            is_idle: vec![false; index.items.len()],
            cut: Cut::new(index, vec![false; index.items.len()], None),
            repairs,
            linked: index.whole.linked.clone(),
            trail: None,
            refusal: None,
        };
        plan.cut_anew();
        match plan.obstacles.scripted(&plan.cut).first() {
            Some((id, Obstacle { package, why })) if index.items[*id].crate_id == SOURCE => {
                bail!("{package} cannot be made one file: it {why}")
            }
            None if Usages::new(&plan).first_in(&plan.cut).is_none() => {}
            _ => plan.narrow()?,
        }
        Ok(plan)
    }

    pub fn draft(&self) -> Draft<'_> {
        self.draft_of(&self.cut, &self.linked)
    }

    pub fn is_vast(&self) -> bool {
        self.cut.size() > VAST * self.form.limit
    }

    /// The code at `offset` names the crate.
    pub fn refusal_for(&self, obstacle: &Obstacle, offset: usize) -> String {
        match &self.trail {
            Some(trail) if !self.index.whole.is_in_source_file(offset) => {
                format!("it uses {obstacle}; {trail}")
            }
            _ => format!("it uses {obstacle}; see {}", self.index.whole.location(offset)),
        }
    }

    /// Leaves out the source's unused imports of published crates, and returns whether it had any.
    pub fn make_room(&mut self) -> Result<bool> {
        let whole = self.index.whole;
        let is_published = |import: &Import| {
            whole.crates[SOURCE]
                .appended(import.root())
                .is_some_and(|id| whole.crates[id].is_published())
        };
        let of_source = self.index.items.iter().take_while(|item| item.crate_id == SOURCE);
        let has_any = of_source.filter_map(|item| item.import.as_ref()).any(is_published);
        if self.refusal.is_some() || !has_any {
            return Ok(false);
        }

        let cut = self.cut_on_real_crates();
        let unused = ask::unused::imports_in(&self.draft_of(&cut, &self.real_crates(&cut)))?;
        let mut unused = unused.unwrap_or_default();
        unused.retain(|import| {
            whole.crate_at(import.spelled.start) == SOURCE && is_published(import)
        });
        self.repairs.leave_out_unused(&unused, self.index);
        self.cut_anew();
        Ok(!unused.is_empty())
    }

    /// Without each crate from a registry whose kept code turns out to need more than its text.
    fn cut_anew(&mut self) {
        loop {
            self.cut = self.by_names(|krate| !self.obstacles.bars(krate));
            if !self.obstacles.add_first_from_registry(&self.cut) {
                return;
            }
        }
    }

    /// For each item: whether it may be kept, if its crate may.
    fn allowed(&self, is_appended: impl Fn(&Crate) -> bool) -> Vec<bool> {
        let are_appended = self.index.whole.crates.iter().map(is_appended).collect_vec();
        let is_left_out = |item: &Item| {
            item.import.as_ref().is_some_and(|import| self.repairs.has_left_out(import))
        };
        let is_allowed = |(item, is_idle): (&Item, &bool)| {
            are_appended[item.crate_id] && !item.is_off && !is_idle && !is_left_out(item)
        };
        self.index.items.iter().zip(&self.is_idle).map(is_allowed).collect()
    }

    /// It has nothing of the crates that the compiler can be given as cargo builds them.
    fn cut_on_real_crates(&self) -> Cut<'a> {
        self.by_names(|krate| !krate.is_from_registry() && !self.obstacles.bars(krate))
    }

    fn by_names(&self, is_appended: impl Fn(&Crate) -> bool) -> Cut<'a> {
        Cut::new(self.index, self.allowed(is_appended), None)
    }

    /// Those that such a cut needs.
    fn real_crates(&self, cut: &Cut) -> Vec<Linked> {
        let whole = self.index.whole;
        let mut linked = whole.linked.clone();
        for crate_id in (0..whole.crates.len()).filter(|&crate_id| cut.has_crate(crate_id)) {
            let krate = &whole.crates[crate_id];
            let absent = krate.externs.iter().filter(|other| match other.supply {
                Supply::Appended(index) => !cut.may_have_crate(index),
                Supply::Lacking(..) => true,
                Supply::Provided(_) => false,
            });
            linked.extend(absent.filter_map(|other| other.real.clone()));
            linked.extend(krate.build_script.clone());
        }
        linked.into_iter().unique_by(|other| other.name.clone()).collect()
    }

    fn draft_of<'d>(&'d self, cut: &'d Cut, linked: &'d [Linked]) -> Draft<'d> {
        Draft {
            whole: self.index.whole,
            index: self.index,
            linked,
            toolchain: self.toolchain,
            form: self.form,
            cut,
            expanded: HashSet::new(),
            edits: self.repairs.edits.clone(),
        }
    }
}
