//! Asks about one crate as cargo builds it: by itself, in its own edition, on its real crates.
//!
//! Those may have to be built first, so this is for what the one file cannot show.

use super::Review;
use crate::draft::Draft;
use crate::edits::{Edit, Edited};
use anyhow::Result;

/// `edits` are of the whole text, and those in other crates do not count.
pub fn ask(
    draft: &Draft,
    home: usize,
    mut edits: Vec<Edit>,
    mut flags: Vec<String>,
) -> Result<Review> {
    let (text, part) = (draft.whole.text(), &draft.whole.crates[home]);
    edits.retain(|edit| part.body.contains(&edit.range.start));
    edits.extend([Edit::delete(0..part.body.start), Edit::delete(part.body.end..text.len())]);
    let code = Edited::new(text, edits)?;

    flags.extend(part.features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
    let edition = part.edition.unwrap_or(draft.edition());
    Review::of(code, edition, flags, &part.real, draft)
}
