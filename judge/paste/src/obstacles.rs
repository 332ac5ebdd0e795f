//! The crates that cannot be carried over, each with the reason.

use crate::attributes::{all_atoms, holds};
use crate::cut::{Cut, Index};
use crate::gather::{Obstacle, Target, Whole};
use std::fmt::{self, Display, Formatter};
use tokens::{contains, Token};

/// The conditions that the compiler or the judge sets. Those that start with `target_` are too.
const NOT_BY_SCRIPT: [&str; 7] =
    ["atcoder", "debug_assertions", "ONLINE_JUDGE", "overflow_checks", "panic", "unix", "windows"];

pub struct Obstacles<'a> {
    whole: &'a Whole,
    list: Vec<Obstacle>,
}

impl<'a> Obstacles<'a> {
    /// `found` are those that have shown since the crates were gathered.
    pub fn new(whole: &'a Whole, found: &[Obstacle]) -> Self {
        Obstacles { whole, list: [&whole.obstacles, found].concat() }
    }

    pub fn add(&mut self, obstacle: Obstacle) {
        self.list.push(obstacle);
    }

    /// For the crate that some code knows by this name.
    pub fn of(&self, name: &str) -> Option<&Obstacle> {
        let mut targets = self.whole.crates.iter().filter_map(|part| part.target_of(name));
        targets.find_map(|target| match target {
            Target::Appended(index) => self.of_package(&self.whole.crates[*index].package),
            Target::Lacking(package) => self.of_package(package),
            Target::Provided(_) => None,
        })
    }

    fn of_package(&self, package: &str) -> Option<&Obstacle> {
        self.list.iter().find(|obstacle| obstacle.package == package)
    }

    /// Those of the gathered crates.
    pub fn indices(&self) -> Vec<usize> {
        let crates = &self.whole.crates;
        (1..crates.len())
            .filter(|&index| self.of_package(&crates[index].package).is_some())
            .collect()
    }
}

/// The first kept code that depends on what only cargo knows, with the index of its crate.
pub fn first_in(cut: &Cut, index: &Index) -> Option<(usize, Obstacle)> {
    cut.kept().find_map(|id| {
        let item = &index.items[id];
        let part = &index.whole.crates[item.home];
        if !part.has_build_script && part.features.is_empty() {
            return None;
        }

        let atoms = [all_atoms(item.preamble), all_atoms(item.tokens)].concat();
        let reads_variable =
            ["env", "option_env"].iter().any(|name| contains(item.tokens, &[name, "!"]));
        let why = if part.has_build_script
            && (reads_variable || atoms.iter().any(|atom| may_be_by_script(atom)))
        {
            "needs the output of its build script"
        } else if atoms.iter().any(|atom| atom[0].is("feature") && contains(atom, &["$"])) {
            "has a macro that puts a feature's name together"
        } else {
            return None;
        };
        Some((item.home, Obstacle { package: part.package.clone(), why: why.into() }))
    })
}

fn may_be_by_script(atom: &[Token]) -> bool {
    holds(atom, &[]).is_none()
        && !atom[0].is_any(&NOT_BY_SCRIPT)
        && !atom[0].text.starts_with("target_")
}

impl Display for Obstacle {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}, which {}", self.package, self.why)
    }
}
