//! Asks about one crate as cargo builds it: by itself, in its own edition, on its real crates.
//!
//! Those may have to be built first, so this is for what the one file cannot show.

use super::Review;
use crate::draft::Draft;
use crate::edits::{Edit, Edited};
use crate::gather::{Extern, Whole, SOURCE};
use crate::packages::{Linked, Toolchain};
use anyhow::{Context, Result};
use tokens::{lex, words};

/// `edits` are of the whole text, and those in other crates do not count.
pub(super) fn review(
    draft: &Draft,
    crate_id: usize,
    edits: Vec<Edit>,
    flags: &[String],
) -> Result<Review> {
    let Draft { whole, toolchain, .. } = *draft;
    let (code, krate) = (alone(whole, crate_id, edits)?, &whole.crates[crate_id]);
    let flags = flags.iter().cloned().chain(krate.feature_flags()).collect();
    let edition = krate.edition.context("the stand-in is no crate")?;
    let linked = if crate_id == SOURCE {
        crates_spelled_in(&code.text, toolchain)?
    } else {
        krate.externs.iter().filter_map(Extern::by_its_name).collect()
    };
    Review::of(code, edition, flags, &Draft { linked: &linked, ..draft.clone() })
}

/// The text of one crate.
pub(super) fn alone(whole: &Whole, crate_id: usize, mut edits: Vec<Edit>) -> Result<Edited> {
    let (text, body) = (whole.text(), &whole.crates[crate_id].body);
    edits.retain(|edit| body.contains(&edit.range.start));
    edits.extend([Edit::delete(0..body.start), Edit::delete(body.end..text.len())]);
    Edited::new(text, edits)
}

/// Whether cargo would build the source as it is written.
pub fn source_builds(draft: &Draft) -> Result<bool> {
    // Some lints, such as that for a sum which must overflow, come only with the machine code.
    let flags = ["--emit=obj", "-Clink-dead-code"].map(String::from);
    Ok(review(draft, SOURCE, draft.whole.without_expansions(), &flags)?.builds)
}

/// Also proconio, and those that only a macro makes a path of.
fn crates_spelled_in(source: &str, toolchain: &dyn Toolchain) -> Result<Vec<Linked>> {
    let tokens = lex(source).unwrap_or_default();
    let words = words(&tokens);
    let packages = toolchain.packages()?;
    let spelled = packages.dependencies.iter().filter(|other| words.contains(&&*other.name));
    Ok(spelled.map(|other| Linked::new(&other.name, &packages.libraries[other.library])).collect())
}
