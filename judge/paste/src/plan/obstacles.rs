//! The crates that cannot be carried over, each with the reason.

use crate::cut::{Cut, Index, Item};
use crate::gather::{Crate, Obstacle, Supply, Whole};
use crate::syntax::attributes::{all_atoms, holds};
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

    /// For the crate that some code knows by this name.
    pub fn of(&self, name: &str) -> Option<&Obstacle> {
        self.whole.crates.iter().find_map(|part| self.of_supply(part.supply_of(name)?))
    }

    fn of_supply(&self, supply: &Supply) -> Option<&Obstacle> {
        match supply {
            Supply::Appended(index) => self.of_package(&self.whole.crates[*index].package),
            Supply::Lacking(package) => self.of_package(package),
            Supply::Provided(_) => None,
        }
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

    /// The first crate whose kept code needs more than can be appended, with its index.
    pub fn first_in(&self, cut: &Cut, index: &Index) -> Option<(usize, Obstacle)> {
        cut.kept().find_map(|id| {
            let item = &index.items[id];
            let part = &self.whole.crates[item.home];
            let why = match need_of_cargo(item, part) {
                Some(why) => why.into(),
                // In the user's own code, the compiler's error shows the line.
                None if part.is_users() => return None,
                None => {
                    let names = cut.modules_needed_by(id);
                    let mut supplies = names.iter().filter_map(|name| part.supply_of(name));
                    format!("needs {}", supplies.find_map(|supply| self.of_supply(supply))?)
                }
            };
            Some((item.home, Obstacle { package: part.package.clone(), why }))
        })
    }
}

/// How an item depends on what only cargo knows, if it does.
fn need_of_cargo(item: &Item, part: &Crate) -> Option<&'static str> {
    if !part.has_build_script && part.features.is_empty() {
        return None;
    }

    let atoms = [all_atoms(item.preamble), all_atoms(item.tokens)].concat();
    let reads_variable =
        ["env", "option_env"].iter().any(|name| contains(item.tokens, &[name, "!"]));
    if part.has_build_script && (reads_variable || atoms.iter().any(|atom| may_be_by_script(atom)))
    {
        Some("needs the output of its build script")
    } else if atoms.iter().any(|atom| atom[0].is("feature") && contains(atom, &["$"])) {
        Some("has a macro that puts a feature's name together")
    } else {
        None
    }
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
