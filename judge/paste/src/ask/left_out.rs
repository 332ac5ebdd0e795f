//! Asks whether the source, on its real crates, uses an import that the file to paste leaves out.
//!
//! That the rest builds without it proves too little: a trait's function may have hidden another.

use super::only_lints;
use crate::complaint::Complaint;
use crate::draft::Draft;
use crate::edits::{Edit, Edited};
use crate::gather::{Obstacle, SOURCE};
use crate::imports::Import;
use crate::packages::{Question, QUESTION};
use crate::repair::overlap;
use anyhow::Result;

/// The obstacle of the first such import.
pub fn needed<'a>(draft: &'a Draft, left_out: &[Import]) -> Result<Option<&'a Obstacle>> {
    let source = &draft.whole.crates[SOURCE];
    let obstacle = |import: &Import| draft.obstacles.of(import.root());
    let in_source = left_out.iter().filter(|import| source.range.contains(&import.spelled.start));
    let (real, missing): (Vec<&Import>, Vec<&Import>) =
        in_source.partition(|import| obstacle(import).is_some());
    if real.iter().all(|import| import.is_whole_crate()) {
        return Ok(None);
    }

    let deletions = missing.iter().map(|import| Edit::delete(import.whole.clone()));
    let code = Edited::new(&draft.whole.text()[source.range.clone()], deletions.collect());
    let mut flags = only_lints(["unused_imports"]);
    flags.push("--error-format=json".into());
    flags.extend(source.features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
    let edition = source.edition.unwrap_or(draft.edition);
    let question =
        Question { code: &code.text, edition, flags, linked: &draft.whole.real, is_lasting: false };
    let answer = draft.toolchain.check(&question)?;
    if !answer.builds {
        return Ok(None);
    }

    let complaints = Complaint::all_in(&answer.stderr, QUESTION);
    let unused: Vec<_> =
        complaints.iter().flat_map(|lint| &lint.places).map(|place| code.origins(place)).collect();
    let is_used = |import: &&Import| {
        !import.is_whole_crate() && !unused.iter().any(|place| overlap(place, &import.spelled))
    };
    Ok(real.into_iter().find(is_used).and_then(obstacle))
}
