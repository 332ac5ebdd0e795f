//! The problems: each is a binary of the workspace, with the settings in its crate's manifest.

mod atcoder_crates;
pub mod choosing;
pub mod contests;
pub mod current;
pub mod entry;
pub mod helpers;
pub mod hosts;
pub mod language;
pub mod overlooked;
pub mod package;
pub mod table;
pub mod testdata;

use anyhow::Result;
use entry::Entry;
use helpers::{HelperCall, Role};
use hosts::Host;
use itertools::Itertools;
use knowledge::{parts::FullSize, Knowledge};
use language::Language;
use std::path::{Path, PathBuf};
use std::{collections::HashMap, time::Duration};
use table::{Table, PROBLEMS};
use text::comparing::Leniency;

pub struct Problem {
    pub entry: Entry,
    pub host: &'static Host,
    /// Its number there.
    pub number: Option<String>,
    pub url: Option<String>,
    /// As its page has said. An interactor makes it so without that.
    is_marked_interactive: bool,
    pub time_limit: Duration,
    /// If the host gives C++20 another.
    pub cpp_time_limit: Option<Duration>,
    /// If the crate's own builds are to have another.
    pub crate_time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: u64,
    pub leniency: Leniency,
    pub helpers: HashMap<Role, HelperCall>,
    pub knowledge: Option<Knowledge>,
}

impl Problem {
    pub fn of(entry: &Entry) -> Result<Self> {
        let table = Table::of(&entry.package, entry.stem.as_deref())?;
        Ok(Problem {
            entry: entry.clone(),
            host: table.host("host")?.unwrap_or(&hosts::CODEFORCES),
            number: table.text("number")?,
            url: table.text("url")?,
            is_marked_interactive: table.flag("interactive")?.unwrap_or(false),
            time_limit: table.seconds("time-limit")?.unwrap_or(Duration::from_secs(2)),
            cpp_time_limit: table.seconds("cpp-time-limit")?,
            crate_time_limit: table.seconds("crate-time-limit")?,
            memory_limit: table.megabytes("memory-limit")?.unwrap_or(256) << 20,
            leniency: Leniency {
                tolerance: table.fraction("tolerance")?,
                ignores_case: table.flag("ignore-case")?.unwrap_or(false),
            },
            helpers: helpers_of(entry, &table)?,
            knowledge: knowledge::of(&entry.name),
        })
    }

    /// What the host gives a program. That of an executable or a command has no known language.
    pub fn time_limit_for(&self, language: Option<Language>) -> Duration {
        match (language, self.cpp_time_limit) {
            (Some(Language::Cpp), Some(limit)) => limit,
            _ => self.time_limit,
        }
    }

    pub fn has_helper(&self, file: &Path) -> bool {
        self.helpers.values().any(|helper| helper.file == file)
    }

    /// The other binaries of a crate that is one problem. They count only if `BIN=` names one.
    pub fn other_binaries(&self) -> Vec<PathBuf> {
        let sources = self.entry.package.binaries.iter().map(|binary| binary.source.clone());
        let is_other = |file: &PathBuf| {
            self.entry.stem.is_none() && *file != self.entry.source && !self.has_helper(file)
        };
        sources.filter(is_other).sorted().collect()
    }

    pub fn has(&self, role: Role) -> bool {
        self.helpers.contains_key(&role)
    }

    pub fn full_size(&self) -> &'static [FullSize] {
        self.knowledge.as_ref().map_or(&[], |knowledge| knowledge.full_size)
    }

    pub fn may_have_cases(&self) -> bool {
        self.knowledge.is_some() || testdata::has_any(&self.entry.name)
    }

    pub fn is_interactive(&self) -> bool {
        self.is_marked_interactive || self.has(Role::Interactor)
    }

    /// For a command that gives verdicts.
    pub fn why_not_judged(&self) -> Option<String> {
        (self.is_marked_interactive && !self.has(Role::Interactor)).then(|| {
            let advice = self.advice_to_write(Role::Interactor);
            format!(
                "{} is interactive, so it cannot be judged here until you {advice}",
                self.entry.name
            )
        })
    }

    /// How to say that a setting is missing. `lines` is what the user is to add.
    pub fn advice_to_add(&self, lines: &str) -> String {
        let manifest = self.entry.package.manifest();
        let own =
            self.entry.stem.as_ref().map_or(String::new(), |stem| format!(".{PROBLEMS}.{stem}"));
        format!("add {lines} under [package.metadata.judge{own}] in {}", manifest.display())
    }

    /// How to say that a helper is missing.
    pub fn advice_to_write(&self, role: Role) -> String {
        role.advice_to_write(&self.entry.source)
    }

    /// With settings in JSON.
    #[cfg(test)]
    pub fn example(name: &str, settings: &str) -> Result<Self> {
        Problem::of(&Entry::all_in(package::Package::example(name, &["src/main.rs"], settings))[0])
    }
}

/// A setting wins over a name.
fn helpers_of(entry: &Entry, table: &Table) -> Result<HashMap<Role, HelperCall>> {
    let mut helpers = HashMap::new();
    for role in Role::ALL {
        let call = match table.helper(role.key())? {
            Some(call) => Some(call),
            None => HelperCall::by_name(role, &entry.source, &entry.package.name)?,
        };
        helpers.extend(call.map(|call| (role, call)));
    }
    Ok(helpers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use package::Package;

    #[test]
    fn every_setting_is_optional() {
        let problem = Problem::example("aplusb", "null").unwrap();
        assert_eq!(problem.host.name, "Codeforces");
        assert_eq!((problem.time_limit.as_secs(), problem.memory_limit), (2, 256 << 20));
        assert!(problem.leniency.tolerance.is_none() && problem.full_size().is_empty());
    }

    #[test]
    fn the_nearest_setting_wins() {
        let settings = r#"{"time-limit": 3, "problems": {"a": {"time-limit": 4}, "c": {"tl": 1}}}"#;
        let mut package = Package::example("cf", &["a.rs", "b.rs", "c.rs"], settings);
        package.workspace_metadata =
            jzon::object! { judge: { "time-limit": 1, "memory-limit": 64 } };
        let limits = |entry| match Problem::of(entry) {
            Ok(problem) => format!("{:?} {}", problem.time_limit, problem.memory_limit >> 20),
            Err(why) => why.to_string().split(';').next().unwrap().into(),
        };
        let entries = Entry::all_in(package);
        let expected = ["4s 64", "3s 64", r#"cf/Cargo.toml: problems.c: "tl" is no setting"#];
        assert_eq!(Vec::from_iter(entries.iter().map(limits)), expected);
    }

    #[test]
    fn a_wrong_setting_is_named() {
        for (settings, why) in [
            (
                r#"{"time_limit": 1}"#,
                r#""time_limit" is no setting; choose from: host, time-limit,"#,
            ),
            (r#"{"host": "acmp"}"#, r#"host is "acmp", expected one of: codeforces, "#),
            (r#"{"time-limit": "2s"}"#, r#"time-limit is "2s", expected seconds"#),
            (r#"{"time-limit": 2000}"#, "time-limit is 2000, expected seconds"),
            (r#"{"time-limit": 0}"#, "time-limit is 0, expected seconds"),
            (r#"{"memory-limit": 0.5}"#, "memory-limit is 0.5, expected megabytes"),
            (r#"{"ignore-case": "yes"}"#, r#"ignore-case is "yes", expected true or false"#),
            (r#"{"tolerance": -1}"#, "tolerance is -1, expected"),
            (r#"{"tolerance": null}"#, "tolerance is null, expected"),
            (r#"{"checker": "no.py"}"#, r#"checker is "no.py", expected a file in aplusb/"#),
            ("7", "judge is 7, expected a table"),
        ] {
            let error = Problem::example("aplusb", settings).err().unwrap().to_string();
            assert!(error.starts_with(&format!("aplusb/Cargo.toml: {why}")), "{error}");
        }
    }
}
