//! What to do when the file to paste does not compile. The first of these that applies:
//!
//! 1. An error can be mended (`repairs`, `settings`), so another try follows.
//! 2. A published crate has an error, so the next try goes without it.
//! 3. A crate that cannot be appended is used (`blame`), which is the refusal.
//! 4. The source builds on its real crates, so the refusal says that the one file is at fault.
//! 5. The errors are the user's own, and are shown (`showing`).
//!
//! In 2 and 4, and if it compiles and fails its check, the looser cuts are tried first.

mod blame;
mod settings;
mod showing;

use crate::ask::{self, complaint::Complaint};
use crate::failure::blame::{blame, Blame};
use crate::gather::{Obstacle, SOURCE};
use crate::repairs::{is_lint, Errors, Repairs, UNRESOLVED};
use crate::{Check, Paste};
use anyhow::Result;
use itertools::Itertools;
use showing::shown;
use std::slice;
use tokens::words_of_text;

const NO_FILE_FOR_MODULE: &str = "E0583";
const NO_MAIN: &str = "E0601";

pub enum Failure {
    /// Another try with these may build.
    Mendable(Repairs),
    /// Why the source cannot be made one file. This one line says all.
    Refused(String),
    Errors {
        shown: String,
        /// What to add to "does not compile".
        hint: Option<String>,
        missing_crates: Vec<String>,
    },
}

impl Paste<'_> {
    /// `stderr` has the compiler's messages as JSON.
    pub fn failure(&self, stderr: &str, check: &Check) -> Result<Failure> {
        let complaints = Complaint::all_in(stderr, self.lines.name());
        let list = complaints.iter().filter(|complaint| complaint.is_error);
        let list = &list.map(|error| self.traced(error)).collect_vec();
        let errors = Errors {
            list,
            text: self.whole.text(),
            is_appended: &|name| self.is_appended(name),
            is_barred: &|name| self.barring(name).is_some(),
        };
        if let Some(repairs) =
            self.mended(&errors).or_else(|| self.still_looser(&list.first()?.message))
        {
            return Ok(Failure::Mendable(repairs));
        }

        let blame = blame(&errors, &self.plan.repairs.left_out);
        if let Some(failure) = self.by_a_crate(list, blame.as_ref()) {
            return Ok(failure);
        }
        if list.iter().any(|error| error.has_code(&[NO_FILE_FOR_MODULE])) {
            let why = "a `mod` that a macro puts together cannot be followed; write it out";
            return Ok(Failure::Refused(why.into()));
        }

        let hint = blame.as_ref().map(|blame| self.hint(blame));
        match list.first() {
            Some(first)
                if matches!(check, Check::Failed(_))
                    || self.is_our_fault(first, blame.as_ref())? =>
            {
                let why =
                    self.layout.doubt.clone().unwrap_or_else(|| self.why_not_one_file(first, hint));
                Ok(self.looser_or(&why, Failure::Refused(why.clone())))
            }
            _ => {
                let mut missing_crates = blame.map(|blame| blame.names).unwrap_or_default();
                missing_crates.retain(|name| !self.toolchain_has(slice::from_ref(name)));
                Ok(Failure::Errors { shown: shown(&complaints, self), hint, missing_crates })
            }
        }
    }

    /// For a file that compiles.
    pub fn objection(&self, check: &Check) -> Option<Failure> {
        match (self.doubt(), check) {
            (Some(doubt), _) => Some(
                self.still_looser(doubt).map_or(Failure::Refused(doubt.into()), Failure::Mendable),
            ),
            (None, Check::Failed(why)) => Some(self.looser_or(why, Failure::Refused(why.clone()))),
            (None, Check::Passed | Check::Impossible(_)) => None,
        }
    }

    /// Why it may not do what the source does.
    pub(crate) fn doubt(&self) -> Option<&str> {
        self.plan.refusal.as_deref().or(self.layout.doubt.as_deref())
    }

    fn looser_or(&self, fault: &str, otherwise: Failure) -> Failure {
        let repairs = self
            .earlier_repairs
            .loosened(fault)
            .filter(|_| self.plan.index.has_more_than_stand_in());
        repairs.map_or(otherwise, Failure::Mendable)
    }

    /// What is wrong with a loose cut may lie in code that the source does not need.
    fn still_looser(&self, fault: &str) -> Option<Repairs> {
        self.earlier_repairs.loosened(fault).filter(|_| !self.earlier_repairs.faults.is_empty())
    }

    fn mended(&self, errors: &Errors) -> Option<Repairs> {
        let mut next = self.earlier_repairs.clone();
        next.mend(errors);
        for error in errors.list {
            let edit = settings::called_for(error, self.whole, self.plan.toolchain);
            next.edits.extend(edit.filter(|edit| !next.edits.contains(edit)));
        }
        (next.edits.len() > self.earlier_repairs.edits.len()).then_some(next)
    }

    /// If one cannot be appended.
    fn by_a_crate(&self, errors: &[Complaint], blame: Option<&Blame>) -> Option<Failure> {
        let obstacles = &self.plan.obstacles;
        let usage = self.obstacle_used(errors, blame);
        let cause = usage.map(|(obstacle, _)| obstacle);
        let Some(broken) = errors.iter().find_map(|error| obstacles.shown_by(error, cause)) else {
            let (obstacle, offset) = usage?;
            return Some(Failure::Refused(self.plan.refusal_for(obstacle, offset)));
        };
        let without_it = Failure::Mendable(self.earlier_repairs.with_obstacle(broken));
        Some(if cause.is_some() {
            without_it
        } else {
            self.looser_or(&errors[0].message, without_it)
        })
    }

    /// With the byte at which it is.
    fn obstacle_used(
        &self,
        errors: &[Complaint],
        blame: Option<&Blame>,
    ) -> Option<(&Obstacle, usize)> {
        let mut unresolved = errors.iter().filter(|error| error.has_code(&UNRESOLVED));
        let named = unresolved.find_map(|error| {
            let span = error.spans.first()?;
            Some((self.barring(self.whole.text().get(span.clone())?)?, span.start))
        });
        named.or_else(|| {
            let Some(Blame { names, suspected_for: None }) = blame else { return None };
            Some((names.iter().find_map(|name| self.barring(name))?, errors.first()?.start()?))
        })
    }

    /// Whether the source builds on its crates.
    fn is_our_fault(&self, error: &Complaint, blame: Option<&Blame>) -> Result<bool> {
        Ok(self.may_be_our_fault(error, blame) && ask::apart::source_builds(&self.plan.draft())?)
    }

    /// To ask may mean to build the real crates, which a plain slip is not worth.
    fn may_be_our_fault(&self, error: &Complaint, blame: Option<&Blame>) -> bool {
        let Some(offset) = error.start().filter(|_| !error.has_code(&[NO_MAIN])) else {
            return false;
        };
        if let Some(Blame { names, suspected_for: None }) = blame {
            return self.toolchain_has(names);
        }
        let pointed_at = error.spans.first().and_then(|span| self.whole.text().get(span.clone()));
        let names_others =
            error.quoted().chain(pointed_at).any(|code| self.is_spelled_by_others(code));

        let caller = error.macro_calls.last().copied().unwrap_or(offset);
        !self.whole.is_in_source_file(caller)
            || self.whole.crates[SOURCE].edition < Some(self.edition())
            || error.message.starts_with("cannot find attribute")
            || is_lint(error)
            || blame.is_some()
            || names_others
    }

    /// Whether a library has any of the names in this code.
    fn is_spelled_by_others(&self, code: &str) -> bool {
        let others = self.whole.crates[1..].iter().filter(|krate| !krate.is_stand_in());
        let texts = others.map(|krate| &self.whole.text()[krate.range.clone()]).collect_vec();
        words_of_text(code)
            .any(|name| name.len() > 1 && texts.iter().any(|text| text.contains(name)))
    }

    fn why_not_one_file(&self, error: &Complaint, hint: Option<String>) -> String {
        let offset = error.start().unwrap_or_default();
        let krate = self.whole.crate_with(offset);
        let edition = krate.edition.filter(|&own| own < self.edition()).map(|own| {
            let builder = self
                .plan
                .form
                .demanded_by
                .map_or("the one file is in".into(), |judge| format!("{judge} builds"));
            format!("{} is in {own}, but {builder} {}", krate.package, self.edition())
        });
        let error = format!("{}: {}", self.whole.location(offset), error.message.lines().join(" "));
        hint.or(edition).into_iter().chain([error]).join("; ")
    }

    /// With offsets in the whole text.
    fn traced(&self, error: &Complaint) -> Complaint {
        let file = &self.layout.file;
        let spans = error.spans.iter().map(|span| file.old_range(span)).collect();
        let macro_calls = error.macro_calls.iter().map(|&call| file.old_offset(call)).collect();
        Complaint { spans, macro_calls, ..error.clone() }
    }

    fn is_appended(&self, name: &str) -> bool {
        let is_named = self.whole.crates.iter().any(|krate| krate.appended(name).is_some());
        self.barring(name).is_none() && (is_named || self.plan.obstacles.of(name).is_some())
    }

    /// None does in a file that is built on the real crates.
    fn barring(&self, name: &str) -> Option<&Obstacle> {
        self.plan.obstacles.of(name).filter(|_| self.given() == self.whole.linked)
    }

    fn hint(&self, Blame { names, suspected_for }: &Blame) -> String {
        let explained =
            |name: &String| self.plan.obstacles.of(name).map_or(name.clone(), Obstacle::to_string);
        let what = suspected_for
            .as_ref()
            .map_or("it uses".into(), |name| format!("`{name}` may come from"));
        let why = if names.iter().all(|name| self.plan.obstacles.of(name).is_some()) {
            "so it cannot be appended"
        } else if names.iter().all(|name| name.contains("::")) {
            "but what is appended lacks that; see docs/rust.md"
        } else if self.toolchain_has(names) {
            "by a path that a macro puts together, which cannot be followed; write it out"
        } else {
            "but the problem's Cargo.toml has no such crate"
        };
        format!("{what} {}, {why}", names.iter().map(explained).join(" and "))
    }

    fn toolchain_has(&self, names: &[String]) -> bool {
        let all = self.plan.toolchain.packages().map_or(&[][..], |packages| &packages.dependencies);
        let mut roots = names.iter().filter_map(|path| path.split("::").next());
        roots.all(|name| self.is_appended(name) || all.iter().any(|other| other.name == name))
    }
}
