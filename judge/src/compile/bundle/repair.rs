//! Mends what a template brings along and the judge would refuse. The compiler's errors lead the
//! way, so a source that builds is never touched.

use super::imports::{imports, Import};
use super::tokens::{edited, inside, is, span, Edit, Tokens};
use super::{cut::library::is_appended, Bundle};
use crate::compile::complaint::Complaint;
use itertools::Itertools;
use std::{collections::BTreeSet, ops::Range};

/// An import, a path or a crate that cannot be found.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];

/// An `allow` under a `forbid`.
const FORBIDDEN: &str = "E0453";

/// What has been done to one source so far.
#[derive(Clone, Default)]
pub struct Repairs {
    /// The user's part of the bundle, once it has been mended.
    pub source: Option<String>,
    /// If the rest then builds, nothing used them.
    pub left_out: Vec<Import>,
    /// The names that a cut held back, and that the compiler then missed.
    pub demanded: BTreeSet<String>,
    are_lints_relaxed: bool,
}

impl Repairs {
    /// What to try next, if any of the errors can be mended.
    pub fn further(&self, bundle: &Bundle, complaints: &[Complaint]) -> Option<Repairs> {
        let mut next = self.clone();
        next.demanded.extend(missed(bundle, complaints));
        if next.demanded == self.demanded {
            next.source = Some(next.mend(bundle, complaints)?);
        }
        Some(next)
    }

    fn mend(&mut self, bundle: &Bundle, complaints: &[Complaint]) -> Option<String> {
        let source = &bundle.source;
        let tokens = Tokens::of(source);
        let imports = imports(&tokens);
        let errors = complaints.iter().filter(|complaint| complaint.is_error);

        let mut edits = Vec::new();
        for error in errors {
            if is_lint(error) {
                edits.extend(self.relax_lints(&tokens));
            }
            for place in &error.places {
                let Some(name) = source.get(place.clone()) else { continue };
                if error.has_code(&UNRESOLVED) {
                    edits.extend(self.leave_out(name, place, &imports));
                } else if error.message.starts_with("cannot find macro") {
                    edits.extend(spell_macro_path(name, place, bundle, &imports));
                }
            }
        }
        (!edits.is_empty()).then(|| edited(source, edits))
    }

    /// Deletes the import in which `name` is unresolved, if a missing crate is why. A slip in any
    /// other path stays an error.
    fn leave_out(&mut self, name: &str, place: &Range<usize>, imports: &[Import]) -> Option<Edit> {
        let import = imports.iter().find(|import| overlap(&import.spelled, place))?;
        if !self.left_out.iter().any(|gone| depends_on(import, gone)) {
            let is_crate_itself = import.path[1..].iter().all(|part| part == "self");
            let is_missing_crate = is_crate_itself || name == import.path[0];
            if !is_missing_crate && !is_appended(import.root()) {
                return None;
            }
            for leaf in imports.iter().filter(|leaf| !leaf.has_branches) {
                if import.whole.contains(&leaf.spelled.start) {
                    self.left_out.push(leaf.clone());
                }
            }
        }
        Some(Edit::delete(import.whole.clone()))
    }

    /// Turns each `deny(...)` and `forbid(...)` into `warn(...)`. Lints spare a crate's code, but
    /// not that of the module in its place.
    fn relax_lints(&mut self, source: &Tokens) -> Vec<Edit> {
        let attributes = attributes(source);
        let mut edits = Vec::new();
        for position in source.positions() {
            let [level, lints, ..] = position.rest else { continue };
            let is_strict = (is(level, "deny") || is(level, "forbid")) && !inside(lints).is_empty();
            let place = span(&position.rest[..1]);
            if is_strict && attributes.iter().any(|attribute| overlap(attribute, &place)) {
                edits.push(Edit::replace(place, "warn"));
                self.are_lints_relaxed = true;
            }
        }
        edits
    }

    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.left_out.is_empty() {
            let names = self.left_out.iter().map(origin).sorted().dedup().join(", ");
            notes.push(format!("the file to paste leaves out the unused imports of {names}"));
        }
        if self.are_lints_relaxed {
            notes.push("the file to paste only warns of the lints that the source denies".into());
        }
        notes
    }
}

/// The names that were held back, and that an error quotes.
fn missed(bundle: &Bundle, complaints: &[Complaint]) -> Vec<String> {
    let errors = complaints.iter().filter(|complaint| complaint.is_error);
    let quoted = errors.flat_map(Complaint::quoted).flat_map(|path| path.split("::"));
    let is_held_back = |name: &&str| bundle.cuts.iter().any(|cut| cut.held_back.contains(*name));
    quoted.filter(is_held_back).map(String::from).collect()
}

/// The crate, or the whole path if the crate is appended.
pub fn origin(import: &Import) -> String {
    match import.root() {
        root if is_appended(root) => import.path.iter().skip_while(|part| *part != root).join("::"),
        root => root.into(),
    }
}

/// A lint's code is its name.
fn is_lint(error: &Complaint) -> bool {
    error
        .code
        .as_ref()
        .is_some_and(|code| code == FORBIDDEN || code.starts_with(char::is_lowercase))
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

/// Whether `import` goes by way of a name that `gone` brought.
fn depends_on(import: &Import, gone: &Import) -> bool {
    !gone.is_glob() && [import.root(), import.item()].contains(&gone.name())
}

/// Where each `#[...]` and `#![...]` stands.
fn attributes(source: &Tokens) -> Vec<Range<usize>> {
    let mut attributes = Vec::new();
    for position in source.find(&["#"]) {
        let contents = position.rest[1..].iter().find(|token| !is(token, "!"));
        attributes.extend(contents.map(|contents| contents.span().byte_range()));
    }
    attributes
}

/// `#[macro_use] extern crate` reaches into modules, and the `use` that replaced it does not.
fn spell_macro_path(
    name: &str,
    place: &Range<usize>,
    bundle: &Bundle,
    imports: &[Import],
) -> Option<Edit> {
    let owner = bundle.cuts.iter().find(|cut| cut.macros.iter().any(|own| own == name))?.name;
    let is_replaced = imports.iter().any(|import| import.path == ["crate", owner, "*"]);
    is_replaced.then(|| Edit::replace(place.clone(), format!("crate::{owner}::{name}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mend(repairs: &mut Repairs, source: &str, code: &str, part: &str) -> Option<String> {
        repairs.mend(
            &Bundle { source: source.into(), cuts: Vec::new() },
            &[Complaint::example(Some(code), "", source, part)],
        )
    }

    fn unresolved(source: &str, part: &str) -> Option<String> {
        mend(&mut Repairs::default(), source, "E0432", part)
    }

    #[test]
    fn an_import_of_a_missing_crate_goes_with_its_attributes() {
        let source = "#[allow(unused)]\npub(crate) use rand::{Rng, seq}; fn main() {}";
        assert_eq!(unresolved(source, "rand").unwrap(), "\n fn main() {}");
    }

    #[test]
    fn only_the_missing_branch_of_a_group_goes() {
        let source = "use itertools::{Newer, Itertools};";
        assert_eq!(unresolved(source, "Newer").unwrap(), "use itertools::{ Itertools};");
    }

    #[test]
    fn a_slip_in_a_standard_path_stays_an_error() {
        assert_eq!(unresolved("use std::colections::HashMap;", "colections"), None);
    }

    #[test]
    fn an_import_that_follows_a_missing_one_goes_unnamed() {
        let mut repairs = Repairs::default();
        let source = "extern crate num as big; use big::Integer;";
        let source = mend(&mut repairs, source, "E0463", "extern crate num").unwrap();
        assert_eq!(mend(&mut repairs, &source, "E0432", "big").unwrap(), " ");
        assert_eq!(repairs.notes(), ["the file to paste leaves out the unused imports of num"]);
    }

    #[test]
    fn only_attributes_have_their_lints_relaxed() {
        let source = "#![deny(warnings)] #[cfg_attr(a, forbid(b))] fn f() { deny(1) }";
        let mended = mend(&mut Repairs::default(), source, "dead_code", "f()").unwrap();
        assert_eq!(mended, "#![warn(warnings)] #[cfg_attr(a, warn(b))] fn f() { deny(1) }");
    }

    #[test]
    fn a_macro_gets_its_path_only_where_macro_use_was() {
        for (import, expected) in [("use crate::proconio::*;", true), ("", false)] {
            let source = format!("{import} mod inner {{ input!(); }}");
            let error = Complaint::example(None, "cannot find macro `input`", &source, "input");
            let mended =
                Repairs::default().mend(&Bundle::example(&source), &[error]).unwrap_or_default();
            assert_eq!(mended.contains("crate::proconio::input!()"), expected);
        }
    }
}
