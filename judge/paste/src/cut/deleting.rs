//! The edits that leave only a cut of the whole text.

use super::items::{Id, ItemKind};
use super::reach::Cut;
use crate::edits::Edit;
use crate::syntax::imports::imports_at;
use std::collections::HashSet;
use tokens::Position;

impl Cut<'_> {
    /// The calls among `expanded` give way to the items that they make. Of the others, those go.
    pub fn deletions(&self, expanded: &HashSet<Id>) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (id, item) in self.index.items.iter().enumerate() {
            let is_outermost = item.parent == id || self.kept[item.parent];
            let is_shown = match item.maker {
                Some(call) => expanded.contains(&call),
                None => !expanded.contains(&id),
            };
            if !(self.kept[id] && is_shown) && is_outermost && item.kind != ItemKind::Import {
                edits.push(Edit::delete(item.range.clone()));
            } else if self.kept[id] && item.kind == ItemKind::Use && !item.is_pinned {
                edits.extend(self.deletions_of_branches(id));
            } else if self.kept[id] {
                edits.extend(self.deletion_of_first_gap(id));
            }
            // The compiler takes time for the whole line of each warning.
            if self.kept[id] && is_shown && item.maker.is_some() && item.kind != ItemKind::Import {
                edits.push(Edit::insert(item.start(), "\n"));
            }
        }
        edits
    }

    /// In bytes, with all comments.
    pub fn size(&self) -> usize {
        let deleted: usize =
            self.deletions(&HashSet::new()).iter().map(|edit| edit.range.len()).sum();
        self.index.whole.text().len().saturating_sub(deleted)
    }

    fn deletions_of_branches(&self, statement: Id) -> Vec<Edit> {
        let (items, text) = (self.index.items, self.index.whole.text());
        let kept = items[statement].children.iter().filter(|&&id| self.kept[id]);
        let starts: Vec<usize> = kept.map(|&id| items[id].range.start).collect();

        let mut edits = Vec::new();
        for branch in imports_at(Position::new(items[statement].tokens, 0)) {
            if !starts.iter().any(|start| branch.whole.contains(start)) {
                edits.push(Edit::delete_with_space(branch.whole, text));
            }
        }
        edits
    }

    /// No blank line follows an opening brace where the first items have gone.
    fn deletion_of_first_gap(&self, id: Id) -> Option<Edit> {
        let children = &self.index.items[id].children;
        let first =
            children.iter().position(|&child| self.kept[child]).filter(|&first| first > 0)?;
        let item = &self.index.items[children[first]];
        let start = item.range.start;
        let has_gap = !item.is_pinned && self.index.whole.text()[start..].starts_with("\n\n");
        has_gap.then(|| Edit::delete(start..start + 1))
    }
}
