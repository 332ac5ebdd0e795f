//! Tells whether errors come from a crate that the judge lacks, and from which.

use crate::ask::complaint::Complaint;
use crate::repairs::{Errors, LeftOut};
use crate::syntax::imports::Import;
use itertools::Itertools;

const NO_PATH: &str = "E0433";
const NO_METHOD: &str = "E0599";

/// The errors for a name that cannot be found. That for a macro has no code.
const NOT_FOUND: [&str; 9] =
    ["E0405", "E0412", "E0422", "E0425", "E0432", NO_PATH, "E0531", NO_METHOD, "E0603"];

#[derive(Debug, PartialEq)]
pub struct Blame {
    /// These are crates that the code uses, or paths of crates that are appended.
    pub names: Vec<String>,
    /// If they are only suspects: the name that may have come with an import of one of them.
    pub suspected_for: Option<String>,
}

pub(crate) fn blame(errors: &Errors, left_out: &[LeftOut]) -> Option<Blame> {
    let missing =
        errors.list.iter().filter_map(|error| Some((missing_name(error)?, error))).collect_vec();
    let owners = missing.iter().filter_map(|(name, error)| owner(name, error, left_out, errors));
    let names = owners.unique().collect_vec();
    if !names.is_empty() {
        return Some(Blame { names, suspected_for: None });
    }
    let &(name, error) = missing.first()?;
    let suspects = left_out.iter().filter(|gone| may_come_with(error, &gone.import));
    let names = suspects.map(|gone| gone.shown_as.clone()).unique().collect_vec();
    (!names.is_empty()).then(|| Blame { names, suspected_for: Some(name.into()) })
}

/// The name that the compiler could not find.
fn missing_name(error: &Complaint) -> Option<&str> {
    let is_macro = error.code.is_none() && error.message.starts_with("cannot find");
    error.quoted().next().filter(|_| is_macro || error.has_code(&NOT_FOUND))
}

/// The crate or the item that the name belongs to, if that is sure.
fn owner(name: &str, error: &Complaint, left_out: &[LeftOut], errors: &Errors) -> Option<String> {
    let gone =
        left_out.iter().find(|gone| [gone.import.name(), gone.import.root()].contains(&name));
    let module = error.quoted().nth(1).filter(|module| (errors.is_appended)(module));
    if let Some(gone) = gone.filter(|_| !error.has_code(&[NO_METHOD])) {
        Some(gone.shown_as.clone())
    } else if let Some(module) = module {
        Some(format!("{module}::{name}"))
    } else if error.has_code(&[NO_PATH]) && error.message.contains("crate") {
        Some(name.into())
    } else {
        None
    }
}

/// A glob, a trait or `#[macro_use]` brings names that the import does not spell.
fn may_come_with(error: &Complaint, import: &Import) -> bool {
    let by_trait = error.has_code(&[NO_METHOD]) && import.item().starts_with(char::is_uppercase);
    let by_macro_use = error.code.is_none() && import.path.len() == 1;
    import.is_glob() || by_trait || by_macro_use
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::imports::imports;

    /// For a source whose imports were all left out.
    fn blamed(text: &str, code: &str, message: &str) -> Option<Blame> {
        let imports = imports(&tokens::lex(text).unwrap()).into_iter();
        let left_out =
            imports.map(|import| LeftOut { shown_as: import.root().into(), import }).collect_vec();
        let list =
            &[Complaint::example(Some(code).filter(|code| !code.is_empty()), message, text, "")];
        blame(&Errors { list, text, is_appended: &|_| false, is_barred: &|_| false }, &left_out)
    }

    fn suspected(name: &str, shown_as: &str) -> Option<Blame> {
        Some(Blame { names: vec![shown_as.into()], suspected_for: Some(name.into()) })
    }

    #[test]
    fn a_name_from_a_missing_crate_is_blamed_on_it() {
        let blame = blamed("use rand::Rng;", "E0405", "cannot find trait `Rng` in this scope");
        assert_eq!(blame, Some(Blame { names: vec!["rand".into()], suspected_for: None }));
    }

    #[test]
    fn a_glob_or_macro_use_is_only_suspected() {
        let blame = blamed("use slices::*; use num::gcd;", NO_METHOD, "no method named `bound`");
        assert_eq!(blame, suspected("bound", "slices"));
        let blame = blamed("extern crate maps;", "", "cannot find macro `map` in this scope");
        assert_eq!(blame, suspected("map", "maps"));
    }

    #[test]
    fn an_ordinary_slip_is_blamed_on_no_crate() {
        let source = "use num::gcd;";
        assert_eq!(blamed(source, "E0308", "mismatched types"), None);
        assert_eq!(blamed(source, NO_METHOD, "no method named `pushh` found"), None);
        assert_eq!(blamed(source, "E0425", "cannot find value `tail` in this scope"), None);
    }
}
