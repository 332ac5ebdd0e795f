//! From the first cut to the file, and to the first doubt on what is left in it.

use crate::ask::{self, editions::Migration};
use crate::cut::{ItemKind, Uses};
use crate::draft::Draft;
use crate::edits::Edited;
use crate::gather::{Whole, SOURCE};
use crate::layout::{len_as_sent, Layout};
use crate::packages::{Edition, Form};
use crate::respell::clashes;
use anyhow::Result;

pub struct Finished {
    pub layout: Layout,
    /// Why it may not do what the source does.
    pub doubt: Option<String>,
    pub edition: Edition,
    /// The crates that make it so, unless the form does.
    pub newest: Vec<usize>,
}

/// What the compiler says of a first cut.
pub struct Resolved {
    pub migration: Migration,
    pub uses: Option<Uses>,
}

impl Finished {
    pub fn new(first: &Draft) -> Result<Self> {
        let Resolved { mut migration, uses } = resolved(first)?;
        let by_uses = uses.as_ref().map(|uses| first.cut.by_uses(uses));
        let cut = by_uses.as_ref().unwrap_or(first.cut);
        let mut draft = Draft { cut, ..first.clone() };
        let edition = draft.edition();
        if edition < first.edition() {
            migration = ask::editions::migration(&draft)?;
        }
        draft.edits.extend(migration.edits);

        let doubt = migration.doubts.into_iter().find(|doubt| cut.has_byte(doubt.offset));
        let layout = Layout::fitting(&draft)?;
        let doubt = layout
            .clash
            .clone()
            .or_else(|| clashes::first_hidden_crate(cut))
            .or(doubt.map(|doubt| doubt.why));
        let newest = cut.crates_with_code().filter(|part| part.edition == Some(edition));
        let newest = newest.map(|part| draft.whole.crate_at(part.range.start)).collect();
        Ok(Finished { layout, doubt, edition, newest })
    }

    /// For a text that cannot be split into tokens, which the compiler explains best.
    pub fn untouched(whole: &Whole, form: Form) -> Self {
        Finished {
            layout: Layout::plain(Edited::plain(whole.text())),
            doubt: None,
            edition: form.edition.max(whole.crates[SOURCE].edition.unwrap_or(form.edition)),
            newest: Vec::new(),
        }
    }

    pub fn fits(&self, form: Form) -> bool {
        len_as_sent(&self.layout.file.text) <= form.limit
    }
}

pub fn resolved(first: &Draft) -> Result<Resolved> {
    let migration = ask::editions::migration(first)?;
    let calls = first.cut.kept().filter(|&id| first.index.items[id].kind == ItemKind::ExpandedCall);
    let mut expanded = Draft { expanded: calls.collect(), ..first.clone() };
    // What a macro has made needs the changes that its rules do.
    if migration.edits.iter().any(|edit| first.index.is_in_macro(edit.range.start)) {
        expanded.edits.extend(ask::editions::migration(&expanded)?.edits);
    } else {
        expanded.edits.extend(migration.edits.iter().cloned());
    }
    Ok(Resolved { uses: ask::uses::uses(&expanded)?, migration })
}
