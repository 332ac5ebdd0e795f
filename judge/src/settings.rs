//! The make variables. They are read once, and each is checked only where it is used.

use crate::problems::{self, Problem};
use crate::{places::Places, terminal::shell_word};
use anyhow::{Context, Result};
use itertools::{chain, Itertools};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::{env, fs, path::PathBuf, time::Duration};

#[derive(Clone)]
pub struct Settings {
    pub problem: Option<OsString>,
    pub bin: Option<OsString>,
    pub input: Option<OsString>,
    /// `make test` takes IN only from the command line.
    pub is_input_typed: bool,
    pub case: Option<OsString>,
    pub time_limit: Option<OsString>,
    pub seed: Option<OsString>,
    pub cases: Option<OsString>,
    pub debug: bool,
    pub colour: bool,
    /// The commands that compile C++ and C.
    pub cxx: Option<OsString>,
    pub cc: Option<OsString>,
    pub places: Places,
}

impl Settings {
    pub fn new(variable: impl Fn(&str) -> Option<OsString>, is_terminal: bool) -> Self {
        let given = |name| variable(name).filter(|value| !value.is_empty());
        let on_command_line = given("TYPED").unwrap_or_default().to_string_lossy().into_owned();
        let typed = |name| given(name).filter(|_| on_command_line.split(' ').contains(&name));
        Settings {
            problem: given("P"),
            bin: given("BIN"),
            input: given("IN"),
            is_input_typed: typed("IN").is_some(),
            colour: is_terminal && given("NO_COLOR").is_none(),
            case: given("CASE"),
            time_limit: given("TL"),
            seed: given("SEED"),
            cases: given("CASES"),
            debug: typed("DEBUG").is_some_and(|value| value != "0"),
            cxx: typed("CXX"),
            cc: typed("CC"),
            places: Places {
                home: given("HOME").map(Into::into),
                commands: given("PATH").iter().flat_map(env::split_paths).collect(),
                start: given("STARTED_IN").map(Into::into),
            },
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

    pub fn read_input(&self, name: &OsStr) -> Result<Vec<u8>> {
        let unreadable = || {
            format!(
                "IN={} is not a readable file; {}",
                name.to_string_lossy(),
                self.places.looked()
            )
        };
        fs::read(self.places.file(name)).ok().with_context(unreadable)
    }

    /// The root, if BIN or IN was found where make was started, so that commands must work there.
    pub fn far_root(&self) -> Option<PathBuf> {
        let words = self.bin.iter().filter_map(|bin| shlex::bytes::split(bin.as_bytes())).flatten();
        let mut names = chain!(self.bin.clone(), self.input.clone(), words.map(OsString::from_vec));
        names.find_map(|name| self.places.in_start(&name)).and(env::current_dir().ok())
    }

    /// The start of a command that does the same again.
    pub fn repeat(&self, target: &str, problem: &Problem) -> String {
        let given =
            [("BIN", &self.bin), ("TL", &self.time_limit), ("CXX", &self.cxx), ("CC", &self.cc)];
        let given = given
            .iter()
            .filter_map(|(name, value)| Some(format!(" {name}={}", shell_word(value.as_ref()?))));
        let folder =
            self.far_root().map_or(String::new(), |root| format!(" -C {}", shell_word(root)));
        let debug = if self.debug { " DEBUG=1" } else { "" };
        format!("make{folder} {target} P={}{}{debug}", problem.name, String::from_iter(given))
    }
}

fn whole_number(name: &str, text: &OsStr, least: u64) -> Result<u64> {
    (text.to_string_lossy().parse().ok().filter(|&number| number >= least))
        .with_context(|| format!("{name} is {text:?}, expected a number from {least}"))
}
