//! Tells whether a source's errors come from a crate that the judge lacks, and from which.

use super::{cut::library::is_appended, imports::Import, repair::origin};
use crate::compile::complaint::Complaint;
use itertools::Itertools;

const NO_PATH: &str = "E0433";
const NO_METHOD: &str = "E0599";

/// The errors for a name that cannot be found. That for a macro has no code.
const NOT_FOUND: [&str; 9] =
    ["E0405", "E0412", "E0422", "E0425", "E0432", NO_PATH, "E0531", NO_METHOD, "E0603"];

/// A name that the compiler could not find.
struct Missing<'a> {
    name: &'a str,
    error: &'a Complaint,
}

/// What to add to "does not compile", if a crate is to blame.
pub fn hint(complaints: &[Complaint], left_out: &[Import]) -> Option<String> {
    let missing = complaints.iter().filter_map(Missing::of).collect_vec();
    let owners = missing.iter().filter_map(|missing| missing.owner(left_out));
    let mut why = owners.unique().map(|owner| format!("it uses {owner}")).join("; ");
    if why.is_empty() {
        why = missing.first()?.possible_origins(left_out)?;
    }
    Some(format!("; {why}, but the judge has no crates, and docs/rust.md says what we append"))
}

impl<'a> Missing<'a> {
    fn of(error: &'a Complaint) -> Option<Self> {
        let is_macro = error.code.is_none() && error.message.starts_with("cannot find");
        if !is_macro && !error.has_code(&NOT_FOUND) {
            return None;
        }
        Some(Missing { name: error.quoted().next()?, error })
    }

    fn is_method(&self) -> bool {
        self.error.has_code(&[NO_METHOD])
    }

    /// The crate or the item that the name belongs to, if that is sure.
    fn owner(&self, left_out: &[Import]) -> Option<String> {
        let Missing { name, error } = *self;
        let import = left_out.iter().find(|import| [import.name(), import.root()].contains(&name));
        let module = error.quoted().nth(1).filter(|module| is_appended(module));

        if let Some(import) = import.filter(|_| !self.is_method()) {
            Some(origin(import))
        } else if let Some(module) = module {
            Some(format!("{module}::{name}"))
        } else if error.has_code(&[NO_PATH]) && error.message.contains("crate") {
            Some(name.into())
        } else {
            None
        }
    }

    fn possible_origins(&self, left_out: &[Import]) -> Option<String> {
        let imports = left_out.iter().filter(|import| self.may_come_with(import));
        let crates = imports.map(origin).unique().join(" or ");
        (!crates.is_empty()).then(|| format!("`{}` may come from {crates}", self.name))
    }

    /// A glob, a trait or `#[macro_use]` brings names that the import does not spell.
    fn may_come_with(&self, import: &Import) -> bool {
        let by_trait = self.is_method() && import.item().starts_with(char::is_uppercase);
        let by_macro_use = self.error.code.is_none() && import.path.len() == 1;
        import.is_glob() || by_trait || by_macro_use
    }
}

#[cfg(test)]
mod tests {
    use super::super::{imports::imports, tokens::Tokens};
    use super::*;

    /// The start of the hint, for a source whose imports of other crates were left out.
    fn blamed(source: &str, code: &str, message: &str) -> Option<String> {
        let mut left_out = imports(&Tokens::of(source));
        left_out.retain(|import| !is_appended(import.root()));
        let code = Some(code).filter(|code| !code.is_empty());
        let error = Complaint::example(code, message, source, "");
        let hint = hint(&[error], &left_out)?;
        Some(hint.split(", but").next().unwrap().into())
    }

    #[test]
    fn a_name_from_a_missing_crate_is_blamed_on_it() {
        let hint = blamed("use rand::Rng;", "E0405", "cannot find trait `Rng` in this scope");
        assert_eq!(hint.unwrap(), "; it uses rand");
    }

    #[test]
    fn a_glob_or_macro_use_is_only_suspected() {
        let hint = blamed("use slices::*; use num::gcd;", NO_METHOD, "no method named `bound`");
        assert_eq!(hint.unwrap(), "; `bound` may come from slices");
        let hint = blamed("extern crate maps;", "", "cannot find macro `map` in this scope");
        assert_eq!(hint.unwrap(), "; `map` may come from maps");
    }

    #[test]
    fn an_ordinary_slip_is_blamed_on_no_crate() {
        let source = "use num::gcd; use itertools::*;";
        assert_eq!(blamed(source, "E0308", "mismatched types"), None);
        assert_eq!(blamed(source, NO_METHOD, "no method named `pushh` found"), None);
        assert_eq!(blamed(source, "E0425", "cannot find value `tail` in this scope"), None);
    }
}
