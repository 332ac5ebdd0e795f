//! Mends what a template brings along and the judge would refuse. The compiler's errors lead the
//! way, so a source that builds is never touched.

use super::imports::{imports, Import};
use super::parts::{is_stood_in, STAND_INS};
use super::tokens::{edited, inside, span, starts_with, Edit, Lists};
use itertools::Itertools;
use std::ops::Range;

/// One of rustc's errors or warnings.
pub struct Complaint {
    /// A number such as E0432, the name of a lint, or nothing.
    pub code: String,
    pub message: String,
    pub places: Vec<Range<usize>>,
}

#[derive(Default)]
pub struct Repairs {
    /// If the rest then builds, nothing used them.
    pub left_out: Vec<Import>,
    lints_relaxed: bool,
}

impl Repairs {
    /// The text to try next, if any complaint can be met.
    pub fn mend(&mut self, text: &str, complaints: &[Complaint]) -> Option<String> {
        let lists = Lists::of(text);
        let imports = imports(&lists);
        let mut edits = Vec::new();
        for Complaint { code, message, places } in complaints {
            for place in places.iter().filter(|place| place.end <= text.len()) {
                match code.as_str() {
                    "E0432" | "E0433" | "E0463" => {
                        edits.extend(self.leave_out(text, place, &imports))
                    }
                    "" if message.starts_with("cannot find macro") => {
                        edits.extend(macro_path(text, place, &imports))
                    }
                    lint if lint == "E0453" || lint.starts_with(char::is_lowercase) => {
                        edits.extend(self.relax(&lists))
                    }
                    _ => {}
                }
            }
        }
        (!edits.is_empty()).then(|| edited(text, edits))
    }

    /// Of another crate, or of a name that has no stand-in. A slip in any other path stays an error.
    fn leave_out(&mut self, text: &str, place: &Range<usize>, imports: &[Import]) -> Option<Edit> {
        let overlaps =
            |import: &&Import| import.spelled.start < place.end && place.start < import.spelled.end;
        let import = imports.iter().find(overlaps)?;
        let is_crate_itself = import.path[1..].iter().all(|part| part == "self");
        let is_missing_crate = is_crate_itself || text[place.clone()] == import.path[0];
        let follows = |gone: &Import| {
            gone.name() != "*" && [import.root(), import.item()].contains(&gone.name())
        };
        if self.left_out.iter().any(follows) {
            return Some((import.whole.clone(), String::new()));
        } else if !is_missing_crate && !is_stood_in(import.root()) {
            return None;
        }
        let leaves = imports
            .iter()
            .filter(|leaf| !leaf.has_branches && import.whole.contains(&leaf.spelled.start));
        self.left_out.extend(leaves.cloned());
        Some((import.whole.clone(), String::new()))
    }

    /// Lints spare a crate's code, but not a module's.
    fn relax(&mut self, lists: &Lists) -> Vec<Edit> {
        let is_strict = |rest: &[_]| {
            (starts_with(rest, &["deny"]) || starts_with(rest, &["forbid"]))
                && rest.get(1).is_some_and(|lints| !inside(lints).is_empty())
        };
        let attributes = lists.places().filter(|(_, rest)| starts_with(rest, &["#"]));
        let attributes = attributes
            .filter_map(|(_, rest)| rest.get(..2 + usize::from(starts_with(rest, &["#", "!"]))));
        let attributes = attributes.map(span).collect_vec();
        let levels =
            lists.places().filter(|(_, rest)| is_strict(rest)).map(|(_, rest)| span(&rest[..1]));
        let levels = levels.filter(|level| attributes.iter().any(|all| all.contains(&level.start)));
        let edits = levels.map(|level| (level, "warn".into())).collect_vec();
        self.lints_relaxed |= !edits.is_empty();
        edits
    }

    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.left_out.is_empty() {
            let names = self.left_out.iter().map(origin).sorted().dedup().join(", ");
            notes.push(format!("the file to paste leaves out the unused imports of {names}"));
        }
        if self.lints_relaxed {
            notes.push("the file to paste only warns of the lints that the source denies".into());
        }
        notes
    }
}

/// The crate, or the whole path if the crate has a stand-in.
pub fn origin(import: &Import) -> String {
    match import.root() {
        root if is_stood_in(root) => import.path.iter().skip_while(|part| *part != root).join("::"),
        root => root.into(),
    }
}

/// `#[macro_use] extern crate` reaches into modules, and the `use` that replaced it does not.
fn macro_path(text: &str, place: &Range<usize>, imports: &[Import]) -> Option<Edit> {
    let name = &text[place.clone()];
    let from = STAND_INS.iter().find(|stand_in| stand_in.macros.contains(&name))?.name;
    let is_imported = imports.iter().any(|import| import.path == ["crate", from, "*"]);
    is_imported.then(|| (place.clone(), format!("crate::{from}::{name}")))
}
