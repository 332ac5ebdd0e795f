//! Names alone may lead to a crate that cannot be appended, as a variable `tree` does to a function
//! `tree` on rand. So the compiler is given the real crates, and asked what the source does need.

use super::usages::Usages;
use super::Plan;
use crate::ask;
use crate::cut::{Cut, ItemKind, Uses};
use crate::edits::Edit;
use crate::gather::Supply;
use crate::syntax::imports::{is_std, Import};
use anyhow::Result;

impl<'a> Plan<'a> {
    /// What still uses an obstacle after this will not build, and is refused then.
    pub(super) fn narrow(&mut self) -> Result<()> {
        let by_names = self.cut_on_real_crates();
        let linked = self.real_crates(&by_names);
        let draft = self.draft_of(&by_names, &linked);
        let migration = ask::editions::migration(&draft)?;
        let uses = ask::uses::uses(&draft, &migration)?.uses;
        let uses = uses.as_ref();
        self.mark_impls_for_obstacles();

        let builds = self.leave_out_unused_imports(&by_names, uses, &migration.edits)?;
        let closer = self.closer(&by_names, uses);
        if !builds {
            self.obstacles.add_scripted(&self.cut);
        }
        self.trail = self.trail_in(&closer, uses);
        if !builds {
            self.refusal = Some(self.refusal_of(&closer));
            (self.cut, self.linked) = (by_names, linked);
            return Ok(());
        }
        for (id, item) in self.index.items.iter().enumerate() {
            self.is_idle[id] |= by_names.may_have_crate(item.crate_id) && !closer.kept[id];
        }
        self.cut_anew();
        Ok(())
    }

    /// Without one, what it has kept goes, and more may be unused. Returns whether the rest builds.
    fn leave_out_unused_imports(
        &mut self,
        by_names: &Cut,
        uses: Option<&Uses>,
        for_edition: &[Edit],
    ) -> Result<bool> {
        let linked = self.real_crates(by_names);
        loop {
            let closer = self.closer(by_names, uses);
            let mut draft = self.draft_of(&closer, &linked);
            draft.edits.extend_from_slice(for_edition);
            let Some(unused) = ask::unused::imports_in(&draft)? else { return Ok(false) };
            self.obstacles.add_scripted(&closer);
            if !self.leave_out_among(unused, &closer) {
                return Ok(true);
            }
        }
    }

    /// An `impl` of an obstacle's trait, or for its type, matters only to code that names that crate.
    fn mark_impls_for_obstacles(&mut self) {
        let usages = Usages::new(self);
        let is_for_one = |id: usize| {
            let item = &self.index.items[id];
            item.kind == ItemKind::TraitImpl && !item.is_pinned && usages.is_in_header(id)
        };
        self.is_idle = (0..self.index.items.len()).map(is_for_one).collect();
    }

    fn closer<'c>(&self, by_names: &Cut, uses: Option<&'c Uses>) -> Cut<'c>
    where
        'a: 'c,
    {
        let allowed = self.allowed(|_| true).into_iter().zip(&by_names.kept);
        let allowed = allowed.map(|(is_allowed, &is_kept)| is_allowed && is_kept).collect();
        Cut::new(self.index, allowed, uses)
    }

    /// First those of the obstacles, and if that is not enough, any that may lead to one. Returns
    /// whether more may be unused without those.
    fn leave_out_among(&mut self, unused: Vec<Import>, cut: &Cut) -> bool {
        let (of_obstacles, mut others): (Vec<Import>, Vec<Import>) =
            unused.into_iter().partition(|import| self.obstacles.of(import.root()).is_some());
        self.repairs.leave_out_unused(&of_obstacles, self.index);
        if Usages::new(self).first_in(cut).is_none() {
            return false;
        }

        others
            .retain(|import| self.may_lead_anywhere(import) && !self.repairs.has_left_out(import));
        self.repairs.leave_out_unused(&others, self.index);
        !others.is_empty()
    }

    fn may_lead_anywhere(&self, import: &Import) -> bool {
        let whole = self.index.whole;
        match whole.crate_with(import.spelled.start).supply_of(import.root()) {
            Some(&Supply::Appended(crate_id)) => {
                !whole.crates[crate_id].is_stand_in() && !whole.crates[crate_id].is_from_registry()
            }
            Some(_) => false,
            None => !is_std(import.root()),
        }
    }

    fn trail_in(&self, cut: &Cut, uses: Option<&Uses>) -> Option<String> {
        let (item, end) = match self.obstacles.scripted(cut).first() {
            Some(&(id, _)) => (id, self.index.items[id].start()),
            None => Usages::new(self).first_in(cut).map(|usage| (usage.item, usage.offset))?,
        };
        let [start, end] =
            [uses?.lead_to(self.index, item)?, end].map(|offset| self.index.whole.location(offset));
        Some(format!("{start} leads to that, at {end}"))
    }

    /// For a cut that does not build, as it has an error or needs an `impl` for an obstacle.
    fn refusal_of(&self, closer: &Cut) -> String {
        let usages = Usages::new(self);
        match usages.first_in(closer).or_else(|| usages.first_in(&self.cut)) {
            Some(usage) => self.refusal_for(usage.obstacle, usage.offset),
            None => "a library needs the output of its build script".into(),
        }
    }
}
