//! Asks which imports the source does not use, on its real crates.
//!
//! That the rest builds without one proves too little: a trait's function may have hidden another.

use super::{apart, only_lints, Review};
use crate::draft::Draft;
use crate::edits::Edit;
use crate::failure::repair::{overlap, Repairs};
use crate::gather::{Obstacle, Supply, SOURCE};
use crate::syntax::imports::Import;
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

/// An import of a crate that cannot be appended is left out. If the source uses one all the same,
/// this is why its crate cannot be.
pub fn needed<'a>(draft: &'a Draft, repairs: &Repairs) -> Result<Option<&'a Obstacle>> {
    let obstacle = |import: &Import| draft.obstacles.of(import.root());
    let mut doubtful = left_out_of_source(draft, repairs);
    doubtful.retain(|import| obstacle(import).is_some() && !import.is_whole_crate());
    if doubtful.is_empty() {
        return Ok(None);
    }
    let Some(unused) = unused_places(draft, repairs)? else { return Ok(None) };
    Ok(doubtful.into_iter().find(|import| !is_among(import, &unused)).and_then(obstacle))
}

/// For a file that would be too long: `repairs`, and without the unused imports of published crates.
pub fn left_out_for_room(draft: &Draft, repairs: &Repairs) -> Result<Option<Repairs>> {
    let Draft { whole, index, cut, .. } = *draft;
    let is_published = |import: &&Import| match whole.crates[SOURCE].supply_of(import.root()) {
        Some(&Supply::Appended(home)) => whole.crates[home].is_published(),
        _ => false,
    };
    let in_source = cut.kept().map(|id| &index.items[id]).filter(|item| item.home == SOURCE);
    let mut imports =
        in_source.filter_map(|item| item.import.as_ref()).filter(is_published).collect_vec();
    if imports.is_empty() {
        return Ok(None);
    }

    let unused = unused_places(draft, repairs)?.unwrap_or_default();
    imports.retain(|import| is_among(import, &unused));
    Ok((!imports.is_empty()).then(|| repairs.without(&imports, whole.text())))
}

fn left_out_of_source<'a>(draft: &Draft, repairs: &'a Repairs) -> Vec<&'a Import> {
    let imports = repairs.left_out.iter().map(|gone| &gone.import);
    imports.filter(|import| draft.whole.crate_at(import.spelled.start) == SOURCE).collect()
}

fn is_among(import: &Import, spans: &[Range<usize>]) -> bool {
    spans.iter().any(|span| overlap(span, &import.spelled))
}

/// `None` if the source does not build even so.
fn unused_places(draft: &Draft, repairs: &Repairs) -> Result<Option<Vec<Range<usize>>>> {
    let mut missing = left_out_of_source(draft, repairs);
    missing.retain(|import| draft.obstacles.of(import.root()).is_none());
    let deletions = missing.iter().map(|import| Edit::delete(import.whole.clone()));

    let Review { code, builds, complaints } =
        apart::ask(draft, SOURCE, deletions.collect(), only_lints(["unused_imports"]))?;
    let spans = complaints.iter().flat_map(|lint| &lint.spans).map(|span| code.origins(span));
    Ok(builds.then(|| spans.collect()))
}
