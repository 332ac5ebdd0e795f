//! Where the code that is not from a registry seems to name a crate that cannot be appended.

use super::Plan;
use crate::cut::{Cut, Id, Index, Item, ItemKind, Namespace};
use crate::gather::Obstacle;
use crate::syntax::attributes::Attributes;
use crate::syntax::imports::Import;
use crate::syntax::items::impl_header;
use tokens::{find, Position, Token};

#[derive(Clone, Copy)]
pub struct Usage<'a> {
    pub obstacle: &'a Obstacle,
    pub item: Id,
    pub offset: usize,
}

pub struct Usages<'a> {
    plan: &'a Plan<'a>,
    /// Those that are imports.
    imports: Vec<(&'a Import, Usage<'a>)>,
}

impl<'a> Usages<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let mut usages = Usages { plan, imports: Vec::new() };
        for (item, Item { import, .. }) in plan.index.items.iter().enumerate() {
            let Some(import) =
                import.as_ref().filter(|import| usages.counts(item) && !import.is_whole_crate())
            else {
                continue;
            };
            if let Some(obstacle) = plan.obstacles.of(import.root()) {
                usages
                    .imports
                    .push((import, Usage { obstacle, item, offset: import.spelled.start }));
            }
        }
        usages
    }

    /// A use tells the user more than an import.
    pub fn first_in(&self, cut: &Cut) -> Option<Usage<'a>> {
        for id in cut.kept().filter(|&id| self.counts(id)) {
            let Item { kind, preamble, tokens, .. } = self.plan.index.items[id];
            if !matches!(kind, ItemKind::Use | ItemKind::Module) {
                if let Some(usage) =
                    self.first_among(preamble, id).or_else(|| self.first_among(tokens, id))
                {
                    return Some(usage);
                }
            }
        }
        let mut kept = self.imports.iter().filter(|(_, usage)| cut.kept[usage.item]);
        Some(kept.find(|(import, _)| !self.plan.repairs.has_left_out(import))?.1)
    }

    /// For an `impl`.
    pub fn is_in_header(&self, id: Id) -> bool {
        self.counts(id)
            && self.first_among(impl_header(self.plan.index.items[id].tokens), id).is_some()
    }

    fn counts(&self, id: Id) -> bool {
        let item = &self.plan.index.items[id];
        let krate = &self.plan.index.whole.crates[item.crate_id];
        let is_judged =
            !self.plan.obstacles.is_empty() && !krate.is_from_registry() && !krate.is_stand_in();
        is_judged && !Attributes::new(item.preamble, &krate.features).switch_off()
    }

    /// `tokens` are of this item.
    fn first_among(&self, tokens: &'a [Token], item: Id) -> Option<Usage<'a>> {
        find(tokens, &[]).into_iter().find_map(|word| {
            let offset = word.token().range.start;
            let obstacle =
                self.meant_by(word, item).filter(|_| !self.plan.repairs.has_deleted(offset))?;
            Some(Usage { obstacle, item, offset })
        })
    }

    fn meant_by(&self, word: Position<'a>, user: Id) -> Option<&'a Obstacle> {
        let name = word.token().word().filter(|_| !word.follows("."))?;
        let items = self.plan.index.items;
        let brings_it = |(import, usage): &&(&Import, Usage)| {
            let fits =
                import.name() == name || (import.is_glob() && self.is_only_barred(name, user));
            let module = items[items[usage.item].parent].parent;
            fits && !word.follows("::") && self.plan.index.encloses(module, user)
        };
        let by_path = self.plan.obstacles.of(name).filter(|_| word.precedes("::"));
        by_path.or_else(|| Some(self.imports.iter().find(brings_it)?.1.obstacle))
    }

    /// Whether an obstacle has an item of this name, and the crate of `user` has nothing of it.
    fn is_only_barred(&self, name: &'a str, user: Id) -> bool {
        let Index { whole, items, .. } = self.plan.index;
        let mut namesakes =
            self.plan.index.meanings(Namespace::Item, name).iter().map(|&id| &items[id]);
        namesakes.clone().all(|item| item.crate_id != items[user].crate_id)
            && namesakes.any(|item| {
                item.kind != ItemKind::Import
                    && self.plan.obstacles.bars(&whole.crates[item.crate_id])
            })
    }
}
