//! Where the code that is not from a registry seems to name a crate that cannot be appended.

use crate::cut::{Cut, Id, Index, ItemKind, Namespace};
use crate::repairs::Repairs;
use crate::syntax::attributes::Attributes;
use crate::syntax::imports::Import;
use crate::syntax::items::impl_header;
use crate::{gather::Obstacle, obstacles::Obstacles};
use tokens::{find, Position, Token};

pub struct Usage<'a> {
    pub obstacle: &'a Obstacle,
    pub item: Id,
    pub offset: usize,
}

pub struct Usages<'a> {
    index: &'a Index<'a>,
    obstacles: &'a Obstacles<'a>,
    repairs: &'a Repairs,
    imports: Vec<ImportOfObstacle<'a>>,
}

struct ImportOfObstacle<'a> {
    id: Id,
    import: &'a Import,
    obstacle: &'a Obstacle,
}

impl<'a> Usages<'a> {
    pub fn new(index: &'a Index, obstacles: &'a Obstacles, repairs: &'a Repairs) -> Self {
        let mut usages = Usages { index, obstacles, repairs, imports: Vec::new() };
        for (id, item) in index.items.iter().enumerate() {
            let Some(import) = &item.import else { continue };
            if !usages.counts(id) || import.is_whole_crate() {
                continue;
            }
            if let Some(obstacle) = obstacles.of(import.root()) {
                usages.imports.push(ImportOfObstacle { id, import, obstacle });
            }
        }
        usages
    }

    /// A use tells the user more than an import.
    pub fn first_in(&self, cut: &Cut) -> Option<Usage<'a>> {
        let mut code = cut.kept().filter(|&id| {
            self.counts(id)
                && !matches!(self.index.items[id].kind, ItemKind::Use | ItemKind::Module)
        });
        let used = code.find_map(|id| {
            let item = &self.index.items[id];
            self.first_among(item.preamble, id).or_else(|| self.first_among(item.tokens, id))
        });
        used.or_else(|| {
            let is_there = |own: &&ImportOfObstacle| {
                cut.kept[own.id] && !self.repairs.has_left_out(own.import)
            };
            let own = self.imports.iter().find(is_there)?;
            Some(Usage { obstacle: own.obstacle, item: own.id, offset: own.import.spelled.start })
        })
    }

    /// For an `impl`.
    pub fn is_in_header(&self, id: Id) -> bool {
        self.counts(id) && self.first_among(impl_header(self.index.items[id].tokens), id).is_some()
    }

    fn counts(&self, id: Id) -> bool {
        let item = &self.index.items[id];
        let krate = &self.index.whole.crates[item.crate_id];
        let is_judged =
            !self.obstacles.is_empty() && !krate.is_from_registry() && !krate.is_stand_in();
        is_judged && !Attributes::new(item.preamble, &krate.features).switch_off()
    }

    /// `tokens` are of this item.
    fn first_among(&self, tokens: &'a [Token], item: Id) -> Option<Usage<'a>> {
        find(tokens, &[]).into_iter().find_map(|word| {
            let offset = word.token().range.start;
            let obstacle =
                self.meant_by(word, item).filter(|_| !self.repairs.has_deleted(offset))?;
            Some(Usage { obstacle, item, offset })
        })
    }

    fn meant_by(&self, word: Position<'a>, user: Id) -> Option<&'a Obstacle> {
        let name = word.token().word().filter(|_| !word.follows("."))?;
        let items = self.index.items;
        let brings_it = |own: &&ImportOfObstacle| {
            let fits = own.import.name() == name
                || (own.import.is_glob() && self.is_only_barred(name, user));
            fits && !word.follows("::")
                && self.index.encloses(items[items[own.id].parent].parent, user)
        };
        let by_path = self.obstacles.of(name).filter(|_| word.precedes("::"));
        by_path.or_else(|| Some(self.imports.iter().find(brings_it)?.obstacle))
    }

    /// Whether an obstacle has an item of this name, and the crate of `user` has nothing of it.
    fn is_only_barred(&self, name: &'a str, user: Id) -> bool {
        let Index { whole, items, .. } = self.index;
        let mut namesakes = self.index.meanings(Namespace::Item, name).iter().map(|&id| &items[id]);
        namesakes.clone().all(|item| item.crate_id != items[user].crate_id)
            && namesakes.any(|item| {
                item.kind != ItemKind::Import && self.obstacles.bars(&whole.crates[item.crate_id])
            })
    }
}
