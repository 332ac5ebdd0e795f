//! One cut of the whole text, on its way to the file to paste.

use crate::cut::{Cut, Id, Index};
use crate::edits::{Edit, Edited};
use crate::gather::Whole;
use crate::packages::{Edition, Form, Linked, Toolchain};
use crate::respell::{made_exports, respelled, Respelled};
use anyhow::Result;
use std::collections::HashSet;

#[derive(Clone)]
pub struct Draft<'a> {
    pub whole: &'a Whole,
    pub index: &'a Index<'a>,
    /// The crates that the compiler is given.
    pub linked: &'a [Linked],
    pub toolchain: &'a dyn Toolchain,
    pub form: Form,
    pub cut: &'a Cut<'a>,
    /// The calls that give way to the items that they make. The file to paste has none such.
    pub expanded: HashSet<Id>,
    /// Of the whole text, beside those that make the cut.
    pub edits: Vec<Edit>,
}

impl Draft<'_> {
    /// That of the file to paste. Code only moves to a newer edition, as no lint can show that it
    /// would mean the same in an older one.
    pub fn edition(&self) -> Edition {
        let editions = self.cut.crates_with_code().filter_map(|krate| krate.edition);
        editions.fold(self.form.edition, Edition::max)
    }

    /// Those that make the cut, and the others.
    pub fn all_edits(&self) -> Vec<Edit> {
        [self.cut.deletions(&self.expanded), self.edits.clone()].concat()
    }

    /// As one program, after these further edits of the whole text.
    pub fn text_with(&self, more: Vec<Edit>) -> Result<Respelled> {
        let edits =
            [self.all_edits(), made_exports::edits(self.cut, &self.expanded), more].concat();
        respelled(self.index, &Edited::new(self.whole.text(), edits)?)
    }
}
