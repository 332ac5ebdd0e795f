//! What a crate has settled for itself, and a module cannot: the lints that its manifest allows, and
//! how deep its macros may nest. The file gets them once an error shows that it needs them.

use crate::ask::complaint::Complaint;
use crate::edits::Edit;
use crate::gather::{Whole, SOURCE};
use crate::packages::Toolchain;
use crate::repairs::is_lint;
use tokens::{find, lex};

/// `error` points into the whole text.
pub fn called_for(error: &Complaint, whole: &Whole, toolchain: &dyn Toolchain) -> Option<Edit> {
    if error.rendered.contains("#![recursion_limit") {
        let limit = highest_recursion_limit(whole)?;
        return Some(Edit::insert(0, format!("#![recursion_limit = \"{limit}\"] ")));
    }

    let lint = lint_of(error)?;
    let crate_id = whole.crate_at(error.macro_calls.last().copied().or(error.start())?);
    let krate = &whole.crates[crate_id];
    // Cargo lets no lint stop a published crate.
    if !krate.is_published() && !toolchain.is_built_by_cargo(whole.real(crate_id)) {
        return None;
    }
    Some(match crate_id {
        SOURCE => Edit::insert(0, format!("#![allow({lint})] ")),
        _ => Edit::insert(krate.range.start + "\n".len(), format!("#[allow({lint})]\n")),
    })
}

/// A few have a number for their code, and their name only in a note.
fn lint_of(error: &Complaint) -> Option<&str> {
    let in_note = || Some(error.rendered.split_once("`#[deny(")?.1.split_once(')')?.0);
    error.code.as_deref().filter(|_| is_lint(error)).or_else(in_note)
}

fn highest_recursion_limit(whole: &Whole) -> Option<usize> {
    let tokens = lex(whole.text())?;
    let values = find(&tokens, &["recursion_limit", "="]).into_iter();
    values.filter_map(|name| name.rest.get(2)?.text.trim_matches('"').parse().ok()).max()
}
