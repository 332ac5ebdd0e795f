//! Asks which imports nothing uses.
//!
//! That the rest builds without one proves too little: a trait's function may have hidden another.

use super::{only_lints, Review};
use crate::draft::Draft;
use crate::edits::{overlap, Edit};
use crate::gather::by_crate;
use crate::syntax::imports::{imports, Import};
use anyhow::Result;
use itertools::Itertools;
use tokens::lex;

/// At any depth, and without those that have branches. `None` if the draft does not build.
pub fn imports_in(draft: &Draft) -> Result<Option<Vec<Import>>> {
    let code = draft.text_with(Vec::new())?.code;
    // What a public module passes on would count as used.
    let tokens = lex(&code.text).unwrap_or_default();
    let headings = by_crate(draft.whole, &code, &tokens).into_iter().flat_map(|krate| krate.module);
    let private =
        headings.filter(|word| word.is("pub")).map(|word| Edit::delete(word.range.clone()));
    let code = code.then(private.collect())?;

    let lints = only_lints(["unused_imports"]);
    let Review { code, builds, complaints } = Review::of(code, draft.edition(), lints, draft)?;
    let spans = complaints.iter().flat_map(|lint| &lint.spans);
    let spans = spans.map(|span| code.old_range(span)).collect_vec();

    let mut unused = imports(draft.index.tokens);
    unused.retain(|import| {
        !import.has_branches && spans.iter().any(|span| overlap(span, &import.spelled))
    });
    Ok(builds.then_some(unused))
}
