//! Respells each crate's code so that it means the same as a module of the source. Take:
//!
//! ```text
//! in the crate kit                                  in the module kit
//!
//! use crate::math::gcd;                             use crate::kit::math::gcd;
//! pub(crate) struct Inner;                          pub(in crate::kit) struct Inner;
//! #[cfg(feature = "on")] fn extra() {}              fn extra() {}
//! #[macro_export] macro_rules! chmin { ... }        #[macro_export] macro_rules! kit_chmin { ... }
//! fn relax() { chmin!(a, b) }                       fn relax() { crate::kit::chmin!(a, b) }
//!                                                   pub use crate::kit_chmin as chmin;
//! ```
//!
//! `paths` moves the first two, whose `crate` would be the source. `attributes` settles the third,
//! as a bare rustc has no features. An exported macro lands in the source's root, which may have a
//! `chmin!` of its own, so `macros` renames it, and gives a path to each call that `sites` has found.
//! Where one spelling cannot serve all callers, `clashes` refuses the file.

mod attributes;
pub mod clashes;
pub mod fastout;
mod macros;
pub mod made_exports;
mod paths;
mod sites;

use crate::cut::Index;
use crate::edits::{Edit, Edited};
use crate::gather::{by_crate, CrateTokens};
use crate::macros::Catalogue;
use anyhow::Result;
use attributes::AttributeRespeller;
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

/// What each step knows of the cut.
struct Reading<'a> {
    index: &'a Index<'a>,
    cut: &'a Edited,
    crates: &'a [CrateTokens<'a>],
    catalogue: &'a Catalogue<'a>,
    sites: &'a Sites,
}

pub fn respelled(index: &Index, cut: &Edited) -> Result<Respelled> {
    let whole = index.whole;
    let tokens = lex(&cut.text).unwrap_or_default();
    let crates = by_crate(whole, cut, &tokens);
    let mut catalogue = Catalogue::new(&whole.crates);
    for krate in &crates {
        catalogue.add_crate(krate.id, krate.tokens);
    }
    let sites = &Sites::of(&crates, &catalogue);
    let reading = &Reading { index, cut, crates: &crates, catalogue: &catalogue, sites };
    let is_in_source_file = |offset| whole.is_in_source_file(cut.old_offset(offset));

    let mut edits = macros::edits(reading);
    let mut features = Vec::new();
    for krate in &crates {
        let attributes = AttributeRespeller::new(krate, &catalogue, sites);
        edits.extend(attributes.edits(&cut.text, is_in_source_file));
        features.extend(attributes.users_features());
        edits.extend(paths::edits(krate, &crates, sites));
        edits.extend(fastout::edits(krate.tokens, index, &cut.text));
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
        clash: clashes::first(reading),
        features: features.into_iter().sorted().dedup().collect(),
    })
}
