//! Asks about one crate as cargo builds it: by itself, in its own edition, on its real crates.
//!
//! Those may have to be built first, so this is for what the one file cannot show.

use super::Review;
use crate::edits::{Edit, Edited};
use crate::gather::{Extern, Whole, SOURCE};
use crate::packages::{Linked, Toolchain};
use anyhow::{Context, Result};

use tokens::{lex, words};

/// `edits` are of the whole text, and those in other crates do not count.
pub(super) fn review(
    whole: &Whole,
    home: usize,
    mut edits: Vec<Edit>,
    mut flags: Vec<String>,
    toolchain: &dyn Toolchain,
) -> Result<Review> {
    let (text, part) = (whole.text(), &whole.crates[home]);
    edits.retain(|edit| part.body.contains(&edit.range.start));
    edits.extend([Edit::delete(0..part.body.start), Edit::delete(part.body.end..text.len())]);
    let code = Edited::new(text, edits)?;

    flags.extend(part.features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
    let edition = part.edition.context("the stand-in is no crate")?;
    let linked = if home == SOURCE {
        crates_spelled_in(&code.text, toolchain)?
    } else {
        let own_name =
            |other: &Extern| Some(Linked { name: other.name.clone(), ..other.real.clone()? });
        part.externs.iter().filter_map(own_name).collect()
    };
    Review::of(code, edition, flags, &linked, whole, toolchain)
}

/// Whether cargo would build the source as it is written.
pub fn source_builds(whole: &Whole, toolchain: &dyn Toolchain) -> Result<bool> {
    let as_written = whole.made.iter().cloned().map(Edit::delete).collect();
    // Some lints, such as that for a sum which must overflow, come only with the machine code.
    let flags = vec!["--emit=obj".into(), "-Clink-dead-code".into()];
    Ok(review(whole, SOURCE, as_written, flags, toolchain)?.builds)
}

/// Also proconio, and those that only a macro makes a path of.
fn crates_spelled_in(source: &str, toolchain: &dyn Toolchain) -> Result<Vec<Linked>> {
    let tokens = lex(source).unwrap_or_default();
    let words = words(&tokens);
    let packages = toolchain.packages()?;
    let spelled = packages.dependencies.iter().filter(|other| words.contains(&&*other.name));
    Ok(spelled.map(|other| Linked::new(&other.name, &packages.libraries[other.library])).collect())
}
