//! Mends what a template brings along and the judge would refuse. The compiler's errors lead the
//! way, so a source that builds is never touched.

use crate::ask::complaint::Complaint;
use crate::cut::{Index, LOOSER_CUTS};
use crate::edits::{overlap, Edit};
use crate::gather::Obstacle;
use crate::syntax::attributes::attribute_at;
use crate::syntax::imports::{imports, Import};
use itertools::Itertools;
use std::ops::Range;
use tokens::{find, lex, Token};

/// An import, a path or a crate that cannot be found.
pub(crate) const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];

/// An `allow` under a `forbid`.
const FORBIDDEN: &str = "E0453";

/// What has been done for one source so far.
#[derive(Clone, Default)]
pub struct Repairs {
    /// Of the whole text.
    pub(crate) edits: Vec<Edit>,
    /// If the rest then builds, nothing used them.
    pub(crate) left_out: Vec<LeftOut>,
    /// The crates that have turned out not to work as a module.
    pub(crate) obstacles: Vec<Obstacle>,
    are_lints_relaxed: bool,
    /// What was wrong with each cut so far. After the loosest comes the closest once more, whose
    /// fault is the one to tell.
    pub(crate) faults: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct LeftOut {
    pub import: Import,
    /// Its crate, or its whole path if the crate is appended.
    pub shown_as: String,
}

/// Errors that point into `text`.
pub(crate) struct Errors<'a> {
    pub list: &'a [Complaint],
    pub text: &'a str,
    /// Whether the compiler has had the code of a crate of this name.
    pub is_appended: &'a dyn Fn(&str) -> bool,
    /// Whether that cannot be appended.
    pub is_barred: &'a dyn Fn(&str) -> bool,
}

impl Repairs {
    /// Adds the edits for those of the errors that can be mended.
    pub(crate) fn mend(&mut self, errors: &Errors) {
        let tokens = lex(errors.text).unwrap_or_default();
        let imports = imports(&tokens);
        for error in errors.list {
            if is_lint(error) && !self.are_lints_relaxed {
                self.relax_lints(&tokens);
            } else if error.has_code(&UNRESOLVED) {
                for span in &error.spans {
                    self.leave_out(span, &imports, errors);
                }
            }
        }
    }

    /// Deletes the import that is unresolved at this place, if a missing crate is why. A slip in any
    /// other path stays an error.
    fn leave_out(&mut self, span: &Range<usize>, imports: &[Import], errors: &Errors) {
        let Some(import) = imports.iter().find(|import| overlap(&import.spelled, span)) else {
            return;
        };
        let edit = Edit::delete(import.whole.clone()).keeping_lines(errors.text);
        // The plan has left out those of its items that are unused.
        let names_items = import.has_branches || !import.is_whole_crate();
        let is_used = names_items && (errors.is_barred)(import.root());
        if self.edits.contains(&edit) || is_used {
            return;
        }

        if !self.left_out.iter().any(|gone| depends_on(import, &gone.import)) {
            let name = errors.text.get(span.clone()).unwrap_or_default();
            let is_appended = (errors.is_appended)(import.root());
            if !is_appended && !import.is_whole_crate() && name != import.path[0] {
                return;
            }
            for leaf in imports.iter().filter(|leaf| !leaf.has_branches) {
                if import.whole.contains(&leaf.spelled.start) {
                    let path = leaf.path.iter().skip_while(|part| *part != leaf.root());
                    let shown_as = path.take(if is_appended { usize::MAX } else { 1 }).join("::");
                    self.left_out.push(LeftOut { import: leaf.clone(), shown_as });
                }
            }
        }
        self.edits.push(edit);
    }

    /// A group goes with its last branch, as `use a::{};` would still need `a`.
    pub(crate) fn leave_out_unused(&mut self, unused: &[Import], index: &Index) {
        let left_out =
            |import: &Import| LeftOut { import: import.clone(), shown_as: import.root().into() };
        self.left_out.extend(unused.iter().map(left_out));

        let all = imports(index.tokens);
        for import in &all {
            let is_within = |leaf: &&Import| import.whole.contains(&leaf.spelled.start);
            let mut leaves = all.iter().filter(|leaf| !leaf.has_branches).filter(is_within);
            if unused.iter().any(|leaf| is_within(&leaf))
                && leaves.all(|leaf| self.has_left_out(leaf))
            {
                self.edits
                    .push(Edit::delete(import.whole.clone()).keeping_lines(index.whole.text()));
            }
        }
    }

    /// For the next cut, if one is left. The other repairs may have answered a wrong one, and so go.
    pub(crate) fn loosened(&self, fault: &str) -> Option<Repairs> {
        let faults = [&self.faults[..], &[fault.into()]].concat();
        let next = Repairs { faults, obstacles: self.obstacles.clone(), ..Repairs::default() };
        (self.faults.len() <= LOOSER_CUTS).then_some(next)
    }

    pub(crate) fn with_obstacle(&self, obstacle: Obstacle) -> Repairs {
        let obstacles = [&self.obstacles[..], &[obstacle]].concat();
        Repairs { obstacles, faults: Vec::new(), ..self.clone() }
    }

    pub(crate) fn why_looser(&self) -> Option<String> {
        let fault = self.faults.first()?;
        Some(format!(
            "the file to paste is cut more loosely, as the closest cut was wrong: {fault}"
        ))
    }

    /// For a byte of the whole text.
    pub(crate) fn has_deleted(&self, offset: usize) -> bool {
        self.edits.iter().any(|edit| edit.range.contains(&offset))
    }

    pub(crate) fn has_left_out(&self, import: &Import) -> bool {
        self.left_out.iter().any(|gone| gone.import.spelled == import.spelled)
    }

    /// Turns each `deny(...)` and `forbid(...)` into `warn(...)`. Lints spare a crate's code, but
    /// not that of the module in its place.
    fn relax_lints(&mut self, tokens: &[Token]) {
        let hashes = find(tokens, &["#"]);
        let attributes = hashes.iter().filter_map(|hash| attribute_at(hash.rest)).collect_vec();
        for level in [find(tokens, &["deny", "("]), find(tokens, &["forbid", "("])].concat() {
            let span = &level.token().range;
            if attributes.iter().any(|attribute| overlap(&tokens::span(attribute), span)) {
                self.edits.push(Edit::replace(span.clone(), "warn"));
                self.are_lints_relaxed = true;
            }
        }
    }

    pub(crate) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.why_looser());
        if !self.left_out.is_empty() {
            let names = self.left_out.iter().map(|gone| &gone.shown_as).sorted().dedup().join(", ");
            notes.push(format!("the file to paste leaves out the unused imports of {names}"));
        }
        if self.are_lints_relaxed {
            notes.push("the file to paste only warns of the lints that the source denies".into());
        }
        notes
    }
}

/// A lint's code is its name.
pub(crate) fn is_lint(error: &Complaint) -> bool {
    error
        .code
        .as_ref()
        .is_some_and(|code| code == FORBIDDEN || code.starts_with(char::is_lowercase))
}

/// Whether `import` goes by way of a name that `gone` brought.
fn depends_on(import: &Import, gone: &Import) -> bool {
    let is_of_the_same_crate = import.root() == gone.root() && gone.alias.is_none();
    !gone.is_glob()
        && !is_of_the_same_crate
        && [import.root(), import.item()].contains(&gone.name())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::Edited;

    fn mend(mut repairs: Repairs, text: &str, code: &str, part: &str) -> Repairs {
        let list = &[Complaint::example(Some(code), "", text, part)];
        let is_appended = &|name: &str| name == "tools";
        repairs.mend(&Errors { list, text, is_appended, is_barred: &|_| false });
        repairs
    }

    fn mended(source: &str, code: &str, part: &str) -> String {
        Edited::new(source, mend(Repairs::default(), source, code, part).edits).unwrap().text
    }

    #[test]
    fn an_import_of_a_missing_crate_goes_with_its_attributes() {
        let source = "#[allow(unused)]\npub(crate) use rand::{Rng, seq}; fn main() {}";
        assert_eq!(mended(source, "E0432", "rand"), "\n fn main() {}");
    }

    #[test]
    fn only_the_missing_branch_of_a_group_goes() {
        assert_eq!(mended("use tools::{Newer, Old};", "E0432", "Newer"), "use tools::{ Old};");
    }

    #[test]
    fn a_slip_in_a_standard_path_stays_an_error() {
        let source = "use std::colections::HashMap;";
        assert_eq!(mended(source, "E0432", "colections"), source);
    }

    #[test]
    fn an_import_that_follows_a_missing_one_goes_unnamed() {
        let source = "extern crate num as big; use big::Integer;";
        let once = mend(Repairs::default(), source, "E0463", "extern crate num");
        let twice = mend(once, source, "E0432", "big::");
        assert_eq!(twice.notes(), ["the file to paste leaves out the unused imports of num"]);
        assert_eq!(Edited::new(source, twice.edits).unwrap().text, " ");
    }

    #[test]
    fn only_attributes_have_their_lints_relaxed() {
        let source = "#![deny(warnings)] #[cfg_attr(a, forbid(b))] fn f() { deny(1) }";
        let expected = "#![warn(warnings)] #[cfg_attr(a, warn(b))] fn f() { deny(1) }";
        assert_eq!(mended(source, "dead_code", "f()"), expected);
    }
}
