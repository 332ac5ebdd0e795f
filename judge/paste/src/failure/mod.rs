//! What to do when the file to paste does not compile.

mod blame;
pub mod repair;
mod showing;

use crate::ask::complaint::Complaint;
use crate::failure::blame::{blame, Blame};
use crate::gather::{Obstacle, Supply};
use crate::Paste;
use itertools::Itertools;
use repair::{Errors, Repairs};
use showing::shown;

const NO_FILE_FOR_MODULE: &str = "E0583";
const DROPPED_WHILE_BORROWED: &str = "E0716";

pub enum Failure {
    /// Another try with these may build.
    Mendable(Repairs),
    /// A crate cannot be carried over. This one line says all.
    Blocked(String),
    Errors {
        shown: String,
        /// What to add to "does not compile".
        hint: Option<String>,
    },
}

impl Paste<'_> {
    /// `stderr` has the compiler's messages as JSON.
    pub fn failure(&self, stderr: &str) -> Failure {
        let complaints = Complaint::all_in(stderr, self.lines.name());
        let list = &complaints
            .iter()
            .filter(|complaint| complaint.is_error)
            .map(|error| self.traced(error))
            .collect_vec();
        let errors =
            Errors { list, text: self.whole.text(), is_appended: &|name| self.is_appended(name) };
        if let Some(repairs) = self.repairs.further(&errors) {
            return Failure::Mendable(repairs);
        }

        let blame = blame(&errors, &self.repairs.left_out);
        let obstacle = match &blame {
            Some(Blame::Sure(names)) => names.iter().find_map(|name| self.obstacles.of(name)),
            _ => None,
        };
        if let Some(found) = self.broken_crate(list, obstacle) {
            let mut repairs = self.repairs.clone();
            repairs.obstacles.push(found);
            return Failure::Mendable(repairs);
        }
        if let Some(obstacle) = obstacle {
            return Failure::Blocked(blocked_by(obstacle, self.whole));
        }

        let hint = if list.iter().any(|error| error.has_code(&[NO_FILE_FOR_MODULE])) {
            Some("a `mod` that a macro puts together cannot be followed; write it out".into())
        } else {
            blame.map(|blame| self.hint(blame)).or_else(|| self.hint_on_edition(list))
        };
        Failure::Errors { shown: shown(&complaints, self), hint }
    }

    /// With offsets in the whole text.
    fn traced(&self, error: &Complaint) -> Complaint {
        let file = &self.layout.file;
        let spans = error.spans.iter().map(|span| file.origins(span)).collect();
        let macro_calls = error.macro_calls.iter().map(|&call| file.origin(call)).collect();
        Complaint { spans, macro_calls, ..error.clone() }
    }

    fn is_appended(&self, name: &str) -> bool {
        let is_so = |supply| matches!(supply, Some(&Supply::Appended(_)));
        self.obstacles.of(name).is_none()
            && self.whole.crates.iter().any(|part| is_so(part.supply_of(name)))
    }

    /// A published crate builds on its own, so an error in it comes from making it a module.
    fn broken_crate(&self, errors: &[Complaint], cause: Option<&Obstacle>) -> Option<Obstacle> {
        errors.iter().find_map(|error| {
            let offset = error.macro_calls.last().copied().or(error.start())?;
            let part = self.whole.crate_with(offset);
            let is_in_code = self.whole.code.line_at(offset) > 1 || error.code.is_some();
            if !part.is_published() || !is_in_code {
                return None;
            }
            let why = match cause {
                Some(cause) => format!("needs {cause}"),
                None => format!("does not build as a module: {}", error.message.lines().join(" ")),
            };
            Some(Obstacle { package: part.package.clone(), why })
        })
    }

    fn hint(&self, blame: Blame) -> String {
        let explained =
            |name: &String| self.obstacles.of(name).map_or(name.clone(), Obstacle::to_string);
        let (what, names) = match blame {
            Blame::Sure(names) => ("it uses".into(), names),
            Blame::Suspected { name, origins } => (format!("`{name}` may come from"), origins),
        };
        let why = if names.iter().all(|name| self.obstacles.of(name).is_some()) {
            "so it cannot be appended"
        } else if names.iter().all(|name| name.contains("::")) {
            "but what is appended lacks that; see docs/rust.md"
        } else if self.toolchain_has(&names) {
            "by a path that a macro puts together, which cannot be followed; write it out"
        } else {
            "but the problem's Cargo.toml has no such crate"
        };
        format!("{what} {}, {why}", names.iter().map(explained).join(" and "))
    }

    /// No lint tells of the code that Rust 2024 breaks by dropping a block's last temporary earlier.
    fn hint_on_edition(&self, errors: &[Complaint]) -> Option<String> {
        let error = errors.iter().find(|error| error.has_code(&[DROPPED_WHILE_BORROWED]))?;
        let part = self.whole.crate_with(error.start()?);
        let own = part.edition?;
        // With no doubt left, it has built in its own edition.
        (own < self.edition && self.doubt.is_none()).then(|| {
            format!("{} is in {own}, but the one file is in {}", part.package, self.edition)
        })
    }

    fn toolchain_has(&self, names: &[String]) -> bool {
        let dependencies = self.toolchain.packages().map(|packages| &packages.dependencies[..]);
        let has = |name: &String| {
            dependencies.iter().flat_map(|all| *all).any(|other| other.name == *name)
        };
        names.iter().all(|name| self.is_appended(name) || has(name))
    }
}

pub fn blocked_by(obstacle: &Obstacle, whole: &crate::Whole) -> String {
    format!("{} cannot be made one file: it uses {obstacle}", whole.file.display())
}
