//! From the first cut to the file, and to the first doubt on what is left in it.

use crate::ask::{self, uses::Told};
use crate::cut::Cut;
use crate::draft::Draft;
use crate::layout::{len_as_sent, Layout};
use crate::plan::Plan;
use crate::respell::clashes;
use anyhow::Result;

/// A template's unused import may bring a crate that makes the file too long, and that would take
/// seconds to find so.
pub fn finished(plan: &mut Plan) -> Result<Layout> {
    if plan.is_vast() {
        plan.make_room()?;
        return closer(&plan.draft());
    }
    let layout = closer(&plan.draft())?;
    if len_as_sent(&layout.file.text) > plan.form.limit && plan.make_room()? {
        return closer(&plan.draft());
    }
    Ok(layout)
}

fn closer(first: &Draft) -> Result<Layout> {
    let mut migration = ask::editions::migration(first)?;
    let Told { uses, error } = ask::uses::uses(first, &migration)?;
    let by_uses =
        uses.as_ref().map(|uses| Cut::new(first.index, first.cut.kept.clone(), Some(uses)));
    let cut = by_uses.as_ref().unwrap_or(first.cut);

    let mut draft = Draft { cut, ..first.clone() };
    if draft.edition() < first.edition() {
        migration = ask::editions::migration(&draft)?;
    }
    draft.edits.extend(migration.edits);
    let mut layout = Layout::fitting(&draft)?;

    let of_edition = migration.doubts.into_iter().find(|doubt| cut.has_byte(doubt.offset));
    let other_doubt = || clashes::first_hidden_crate(cut).or(of_edition.map(|doubt| doubt.why));
    layout.doubt = layout.doubt.or_else(other_doubt);
    layout.why_by_names = error.map(|error| {
        format!("it is cut by names alone, as rustc could not be asked what they mean: {error}")
    });
    Ok(layout)
}
