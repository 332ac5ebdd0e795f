//! Respells each crate's code so that it means the same as a module of the source.

mod attributes;
pub mod clashes;
mod fastout;
mod macros;
pub mod made_exports;
mod paths;
mod sites;

use crate::cut::Index;
use crate::edits::{Edit, Edited};
use crate::gather::{parts, Crate};
use crate::macros::Catalogue;
use anyhow::Result;
use itertools::Itertools;
use sites::Sites;
use tokens::lex;

pub struct Respelled {
    /// Each line of the source has kept its number.
    pub code: Edited,
    /// Why it does not mean the same after all.
    pub clash: Option<String>,
    /// The features of the user's libraries that are on and that the code tests, as `mylib/local`.
    pub features: Vec<String>,
}

pub fn respelled(index: &Index, cut: &Edited) -> Result<Respelled> {
    let whole = index.whole;
    let tokens = lex(&cut.text).unwrap_or_default();
    let parts = parts(whole, cut, &tokens);
    let mut catalogue = Catalogue::new(&whole.crates);
    for part in &parts {
        catalogue.add_crate(part.index, part.tokens);
    }
    let sites = Sites::of(&parts, &catalogue);
    let is_in_source_file = |offset| whole.is_in_source_file(cut.origin(offset));

    let mut edits = macros::edits(&parts, &catalogue, &sites, &cut.text);
    let mut features = Vec::new();
    for part in &parts {
        let readers = attributes::Readers::new(part, &catalogue, &sites);
        edits.extend(attributes::edits(part, &readers, &cut.text, &is_in_source_file));
        features.extend(attributes::users_features(part, &readers));
        edits.extend(paths::edits(part, &parts, &sites));
        if whole.crates.iter().any(Crate::is_stand_in) {
            edits.extend(fastout::edits(part.tokens, index, &cut.text));
        }
    }

    let keep_lines = |edit: Edit| {
        if is_in_source_file(edit.range.start) {
            edit.keeping_lines(&cut.text)
        } else {
            edit
        }
    };
    Ok(Respelled {
        code: cut.then(edits.into_iter().map(keep_lines).collect())?,
        clash: clashes::first(&catalogue, &sites, index, cut),
        features: features.into_iter().sorted().dedup().collect(),
    })
}
