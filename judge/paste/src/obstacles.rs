//! The crates that cannot be appended, each with the reason.

use crate::ask::complaint::Complaint;
use crate::cut::{Cut, Id, Item};
use crate::gather::{Crate, Obstacle, Supply, Whole};
use crate::syntax::attributes::{all_atoms, holds};
use itertools::Itertools;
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
    /// `broken` are those that an earlier try has shown.
    pub fn new(whole: &'a Whole, broken: &[Obstacle]) -> Self {
        let mut list = broken.to_vec();
        for other in whole.crates.iter().flat_map(|krate| &krate.externs) {
            if let Supply::Lacking(obstacle) = &other.supply {
                list.push(obstacle.clone());
            }
        }
        Obstacles { whole, list }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// For the crate that some code knows by this name.
    pub fn of(&self, name: &str) -> Option<&Obstacle> {
        self.whole.crates.iter().find_map(|krate| self.of_supply(krate.supply_of(name)?))
    }

    pub fn bars(&self, krate: &Crate) -> bool {
        self.of_package(&krate.package).is_some()
    }

    fn of_supply(&self, supply: &Supply) -> Option<&Obstacle> {
        match supply {
            Supply::Appended(index) => self.of_package(&self.whole.crates[*index].package),
            Supply::Lacking(obstacle) => self.of_package(&obstacle.package),
            Supply::Provided(_) => None,
        }
    }

    fn of_package(&self, package: &str) -> Option<&Obstacle> {
        self.list.iter().find(|obstacle| obstacle.package == package)
    }

    /// Adds the first such crate whose kept code needs more than can be appended, and returns
    /// whether there was one.
    pub fn add_first_from_registry(&mut self, cut: &Cut) -> bool {
        let mut kept = cut.kept().filter(|&id| self.crate_of(cut, id).is_from_registry());
        let found = kept.find_map(|id| {
            self.for_want_of_cargo(cut, id).or_else(|| self.for_want_of_crate(cut, id))
        });
        let Some(obstacle) = found else { return false };
        self.list.push(obstacle);
        true
    }

    pub fn add_scripted(&mut self, cut: &Cut) {
        self.list.extend(self.scripted(cut).into_iter().map(|(_, obstacle)| obstacle));
    }

    /// The items that are not from a registry, and need what only cargo knows.
    pub fn scripted(&self, cut: &Cut) -> Vec<(Id, Obstacle)> {
        let kept = cut.kept().filter(|&id| !self.crate_of(cut, id).is_from_registry());
        kept.filter_map(|id| Some((id, self.for_want_of_cargo(cut, id)?))).collect()
    }

    fn crate_of(&self, cut: &Cut, id: Id) -> &Crate {
        &self.whole.crates[cut.index.items[id].crate_id]
    }

    fn for_want_of_cargo(&self, cut: &Cut, id: Id) -> Option<Obstacle> {
        let krate = self.crate_of(cut, id);
        let why = need_of_cargo(&cut.index.items[id], krate)?;
        Some(Obstacle { package: krate.package.clone(), why: why.into() })
    }

    fn for_want_of_crate(&self, cut: &Cut, id: Id) -> Option<Obstacle> {
        if self.is_empty() {
            return None;
        }
        let krate = self.crate_of(cut, id);
        let names = cut.modules_needed_by(id);
        let other = names.iter().find_map(|name| self.of_supply(krate.supply_of(name)?))?;
        Some(Obstacle { package: krate.package.clone(), why: format!("needs {other}") })
    }

    /// A published crate builds on its own, so an error in it comes from making it a module.
    pub fn shown_by(&self, error: &Complaint, cause: Option<&Obstacle>) -> Option<Obstacle> {
        let offset = error.macro_calls.last().copied().or(error.start())?;
        let krate = self.whole.crate_with(offset);
        let is_in_code = self.whole.code.line_at(offset) > 1 || error.code.is_some();
        if !krate.is_published() || !is_in_code || self.bars(krate) {
            return None;
        }
        let why = match cause {
            Some(cause) => format!("needs {cause}"),
            None => format!("does not build as a module: {}", error.message.lines().join(" ")),
        };
        Some(Obstacle { package: krate.package.clone(), why })
    }
}

/// How an item depends on what only cargo knows, if it does.
fn need_of_cargo(item: &Item, krate: &Crate) -> Option<&'static str> {
    if !krate.has_build_script && krate.features.is_empty() {
        return None;
    }

    let atoms = [all_atoms(item.preamble), all_atoms(item.tokens)].concat();
    let reads_variable =
        ["env", "option_env"].iter().any(|name| contains(item.tokens, &[name, "!"]));
    if krate.has_build_script && (reads_variable || atoms.iter().any(|atom| may_be_by_script(atom)))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gather::{CrateKind, SOURCE};
    use crate::packages::Published;

    #[test]
    fn a_crate_without_a_text_is_one_from_the_start() {
        let mut whole = Whole::example("use kit;", "");
        let obstacle = Obstacle { package: "kit".into(), why: "has no text".into() };
        whole.crates[SOURCE].externs[0].supply = Supply::Lacking(obstacle);
        let why = Obstacles::new(&whole, &[]).of("kit").unwrap().to_string();
        assert_eq!(why, "kit, which has no text");
    }

    #[test]
    fn an_error_makes_one_of_a_published_crate_and_not_of_the_users() {
        let mut whole = Whole::example("use kit;", "fn broken() {}");
        let error = Complaint::example(Some("E0425"), "no such\nthing", whole.text(), "broken");
        let shown =
            |whole: &Whole| Some(Obstacles::new(whole, &[]).shown_by(&error, None)?.to_string());
        assert_eq!(shown(&whole), None);

        let published =
            Published { licence: String::new(), folder: "".into(), is_from_registry: true };
        whole.crates[1].kind = CrateKind::Published(published);
        assert_eq!(shown(&whole).unwrap(), "kit, which does not build as a module: no such thing");
    }
}
