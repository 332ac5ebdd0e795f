//! The make variables. They are read once, and each is checked only where it is used.

use crate::problems::{self, Problem};
use crate::terminal::shell_word;
use anyhow::{Context, Result};
use itertools::chain;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, os::unix::ffi::OsStrExt, time::Duration};

#[derive(Clone)]
pub struct Settings {
    pub problem: Option<OsString>,
    pub bin: Option<OsString>,
    pub input: Option<OsString>,
    pub case: Option<OsString>,
    pub time_limit: Option<OsString>,
    pub seed: Option<OsString>,
    pub cases: Option<OsString>,
    pub home: Option<PathBuf>,
    /// The folders in PATH.
    pub commands: Vec<PathBuf>,
}

impl Settings {
    pub fn new(variable: impl Fn(&str) -> Option<OsString>) -> Self {
        let given = |name| variable(name).filter(|value| !value.is_empty());
        Settings {
            problem: given("P"),
            bin: given("BIN"),
            input: given("IN"),
            case: given("CASE"),
            time_limit: given("TL"),
            seed: given("SEED"),
            cases: given("CASES"),
            home: given("HOME").map(Into::into),
            commands: given("PATH").iter().flat_map(env::split_paths).collect(),
        }
    }

    /// Those that P names, or all.
    pub fn problems(&self) -> Result<Vec<Problem>> {
        let named = self.problem.as_deref().unwrap_or_default().to_string_lossy();
        let named: Vec<Problem> =
            named.split_whitespace().map(problems::named).collect::<Result<_>>()?;
        Ok(if named.is_empty() { problems::all() } else { named })
    }

    pub fn time_limit(&self) -> Result<Option<Duration>> {
        let parse = |text: &OsString| {
            (text.to_string_lossy().parse().ok())
                .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
                .filter(|limit| !limit.is_zero())
                .with_context(|| format!("TL is {text:?}, expected seconds, as in TL=1.5"))
        };
        self.time_limit.as_ref().map(parse).transpose()
    }

    pub fn seed(&self) -> Result<u64> {
        self.seed.as_ref().map_or(Ok(1), |text| whole_number("SEED", text, 0))
    }

    pub fn cases(&self) -> Result<Option<u64>> {
        self.cases.as_ref().map(|text| whole_number("CASES", text, 1)).transpose()
    }

    /// Not every shell expands the tilde in `BIN=~/sol.py`.
    pub fn path(&self, name: &OsStr) -> PathBuf {
        match (Path::new(name).strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => name.into(),
        }
    }

    /// A bare name means a file in the root or, failing that, a command.
    pub fn file_or_command(&self, name: &OsStr) -> Option<PathBuf> {
        let file = Path::new(".").join(self.path(name));
        chain(Some(file).filter(|file| file.is_file()), self.command(name)).next()
    }

    pub fn command(&self, name: &OsStr) -> Option<PathBuf> {
        if name.as_bytes().contains(&b'/') {
            return Some(self.path(name)).filter(|file| file.is_file());
        }
        self.commands.iter().map(|folder| folder.join(name)).find(|file| file.is_file())
    }

    /// The start of a command that does the same again.
    pub fn repeat(&self, target: &str, problem: &Problem) -> String {
        let given = [("BIN", &self.bin), ("TL", &self.time_limit)].into_iter();
        let given = given
            .filter_map(|(name, value)| Some(format!(" {name}={}", shell_word(value.as_ref()?))));
        format!("make {target} P={}{}", problem.name, String::from_iter(given))
    }
}

fn whole_number(name: &str, text: &OsStr, least: u64) -> Result<u64> {
    (text.to_string_lossy().parse().ok().filter(|&number| number >= least))
        .with_context(|| format!("{name} is {text:?}, expected a number from {least}"))
}
