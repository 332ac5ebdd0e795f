//! The make variables. They are read once, and each is checked only where it is used.

use crate::problems::choosing::{self, Naming};
use crate::problems::{current, entry::Entry, overlooked};
use crate::words::{self, Variables};
use crate::{lookup::Lookup, terminal::shell_word, terminal::shell_words, terminal::tell};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::io::{stdout, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, time::Duration};

#[derive(Clone)]
pub struct Options {
    pub variables: Variables,
    pub bin: Option<OsString>,
    pub input: Option<PathBuf>,
    pub time_limit: Option<OsString>,
    pub clipboard: Option<OsString>,
    pub debug: bool,
    pub colour: bool,
    pub tools: Tools,
}

/// A problem that a command is to work on.
pub struct Choice {
    pub entry: Entry,
    /// With the attempt that is meant as BIN, if one is.
    pub options: Options,
    /// Whether it was named alone.
    pub is_alone: bool,
}

impl Choice {
    /// For a run over several problems, which one round must not fail for good.
    pub fn why_skipped(&self) -> Option<String> {
        let is_skipped =
            !self.is_alone && self.options.bin.is_none() && current::is_untouched(&self.entry);
        is_skipped.then(|| {
            format!("{} is not started: its source is still the template", self.entry.name)
        })
    }
}

/// How many problems a command can take.
#[derive(Clone, Copy, PartialEq)]
pub enum HowMany {
    One,
    Any,
}

/// What `make test` judges.
#[derive(Debug, PartialEq)]
pub enum Selection {
    AllCases,
    /// `CASE=`: one case, or the group `sample` or `full`.
    Named(PathBuf),
    /// `IN=`: one file, which the reference answers if there is one.
    Input(PathBuf),
}

/// What a build needs to know of the user's machine.
#[derive(Clone)]
pub struct Tools {
    /// The commands that compile C++ and C, if not the usual ones.
    pub cxx: Option<OsString>,
    pub cc: Option<OsString>,
    pub lookup: Lookup,
}

impl Tools {
    /// Leaves only the commands of the compilers.
    pub fn drop_flags(&mut self) {
        for compiler in [&mut self.cxx, &mut self.cc].into_iter().flatten() {
            if let Some((command, _flags)) = compiler.to_string_lossy().split_once(" -") {
                *compiler = command.to_owned().into();
            }
        }
    }
}

impl Options {
    /// Those that the Makefile has handed over, unless it was given a word that it would pass over.
    pub fn from_make() -> Result<Self> {
        let options = Options::new(Variables(env::vars_os().collect()), stdout().is_terminal());
        let lookup = &options.tools.lookup;
        // The name of a file is more likely meant for BIN.
        let is_problem = |name: &str| {
            !name.contains('.')
                && Entry::all().is_ok_and(|all| choosing::named(&all, name, lookup).is_ok())
        };
        words::check(&options.variables, &is_problem)?;
        Ok(options)
    }

    fn new(variables: Variables, is_terminal: bool) -> Self {
        let lookup = Lookup {
            home: variables.given("HOME").map(PathBuf::from),
            commands: variables.given("PATH").iter().flat_map(env::split_paths).collect(),
            start: variables.given("STARTED_IN").map(PathBuf::from),
        };
        Options {
            bin: variables.given("BIN"),
            input: variables.given("IN").map(PathBuf::from),
            time_limit: variables.given("TL"),
            clipboard: variables.given("CLIPBOARD"),
            debug: variables.typed("DEBUG").is_some_and(|value| value != "0"),
            colour: is_terminal && variables.given("NO_COLOR").is_none(),
            tools: Tools { cxx: variables.typed("CXX"), cc: variables.typed("CC"), lookup },
            variables,
        }
    }

    /// Those of `all` that P names, or the one that BIN lies in, or else all.
    pub fn choices(&self, all: &[Entry], how_many: HowMany) -> Result<Vec<Choice>> {
        let lookup = &self.tools.lookup;
        for name in self.names_in_bin() {
            lookup.check_unambiguous("BIN", &name)?;
        }
        let chosen = if let Some(names) = self.variables.given("P") {
            choosing::named(all, &names.to_string_lossy(), lookup)?
        } else {
            let around = self.bin.as_ref().and_then(|bin| choosing::around(all, bin, lookup));
            around
                .unwrap_or(all.into())
                .into_iter()
                .map(|entry| (entry, Naming::FullName))
                .collect()
        };

        let entries = chosen.iter().map(|(entry, _)| entry.clone()).collect_vec();
        let is_one_needed = how_many == HowMany::One || self.bin.is_some();
        if is_one_needed && entries.len() != 1 {
            bail!("name one problem with P=, one of: {}", choosing::choice(&entries));
        }
        for warning in overlooked::warnings(&entries, all) {
            tell(&format!("warning: {warning}"));
        }
        let is_alone = entries.len() == 1 && (self.names_problems() || self.bin.is_some());
        let choice = |(entry, naming)| {
            Ok(Choice { options: self.for_file_of(&entry, naming)?, entry, is_alone })
        };
        chosen.into_iter().map(choice).collect()
    }

    /// It says which file that is, where the user has not.
    fn for_file_of(&self, entry: &Entry, naming: Naming) -> Result<Options> {
        let file = match (&self.bin, &naming) {
            (Some(bin), _) => bin.into(),
            (None, Naming::FullName) => current::by_name(entry),
            (None, Naming::Letter(_)) => current::by_date(entry, Vec::new())?,
            (None, Naming::File(file)) => file.clone(),
        };
        let is_attempt = self.bin.is_none() && file != entry.source;
        match naming {
            Naming::Letter(word) => eprintln!("P={word} is {}, {}", entry.name, shell_word(&file)),
            Naming::FullName if is_attempt => eprintln!(
                "{} is {}, as its source is still the template",
                entry.name,
                shell_word(&file)
            ),
            Naming::FullName | Naming::File(_) => {}
        }
        Ok(Options {
            bin: if is_attempt { Some(file.into()) } else { self.bin.clone() },
            ..self.clone()
        })
    }

    /// What may be a file's name in BIN: all of it, or any of its words.
    pub fn names_in_bin(&self) -> Vec<OsString> {
        let Some(bin) = &self.bin else { return Vec::new() };
        [vec![bin.clone()], shell_words(bin).unwrap_or_default()].concat()
    }

    /// By default, one that Competitive Companion always tries.
    pub fn port(&self) -> Result<u16> {
        let Some(text) = self.variables.typed("PORT") else { return Ok(10043) };
        let port = text.to_string_lossy().parse().ok();
        port.with_context(|| format!("PORT is {text:?}, expected a number up to 65535"))
    }

    pub fn names_problems(&self) -> bool {
        self.variables.given("P").is_some()
    }

    pub fn selection(&self) -> Result<Selection> {
        match (self.typed_input(), self.variables.given("CASE")) {
            (None, None) => Ok(Selection::AllCases),
            (None, Some(name)) => Ok(Selection::Named(name.into())),
            (Some(file), None) => Ok(Selection::Input(file.into())),
            (Some(_), Some(_)) => {
                bail!("IN= and CASE= both choose what to judge; give one of them")
            }
        }
    }

    /// Only `make run` takes IN from the environment too.
    pub fn typed_input(&self) -> Option<&Path> {
        self.input.as_deref().filter(|_| self.variables.typed("IN").is_some())
    }

    /// The case that `make run` is fed: one on the command line, unless IN is there too.
    pub fn case_to_run(&self) -> Option<PathBuf> {
        self.variables.typed("CASE").filter(|_| self.typed_input().is_none()).map(PathBuf::from)
    }

    pub fn time_limit(&self) -> Result<Option<Duration>> {
        let Some(text) = &self.time_limit else { return Ok(None) };
        let seconds = text.to_string_lossy().parse().unwrap_or(0.0);
        match Duration::try_from_secs_f64(seconds) {
            Ok(limit) if !limit.is_zero() => Ok(Some(limit)),
            _ => bail!("TL is {text:?}, expected seconds, as in TL=1.5"),
        }
    }

    pub fn seed(&self) -> Result<u64> {
        Ok(self.whole_number("SEED", 0)?.unwrap_or(1))
    }

    pub fn cases(&self) -> Result<Option<u64>> {
        self.whole_number("CASES", 1)
    }

    fn whole_number(&self, name: &str, least: u64) -> Result<Option<u64>> {
        let Some(text) = self.variables.given(name) else { return Ok(None) };
        let number = text.to_string_lossy().parse().ok().filter(|&number| number >= least);
        number
            .map(Some)
            .with_context(|| format!("{name} is {text:?}, expected a number from {least}"))
    }

    #[cfg(test)]
    pub fn example(words: &[&str]) -> Self {
        Options::new(Variables::example(words), true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn some_variables_count_only_on_the_command_line() {
        let typed = Options::example(&["CXX=a", "CC=b", "DEBUG=1", "IN=c"]);
        assert!(typed.debug && typed.tools.cxx.is_some() && typed.tools.cc.is_some());
        assert_eq!(typed.selection().unwrap(), Selection::Input("c".into()));

        let inherited = Options::example(&["CXX=a", "CC=b", "DEBUG=1", "IN=c", "TYPED="]);
        assert!(!inherited.debug && inherited.tools.cxx.is_none() && inherited.tools.cc.is_none());
        assert_eq!(inherited.selection().unwrap(), Selection::AllCases);
    }

    #[test]
    fn an_empty_value_or_debug_0_is_none() {
        let options = Options::example(&["BIN=", "TL=", "DEBUG=0", "NO_COLOR="]);
        assert!(options.bin.is_none() && !options.debug && options.colour);
        assert_eq!(options.time_limit().unwrap(), None);
    }

    #[test]
    fn a_time_limit_is_positive_seconds() {
        let limit = Options::example(&["TL=1.5"]).time_limit().unwrap();
        assert_eq!(limit, Some(Duration::from_millis(1500)));
        for text in ["2s", "0", "-1", "inf", "NaN"] {
            let why = Options::example(&[&format!("TL={text}")]).time_limit().unwrap_err();
            assert_eq!(why.to_string(), format!("TL is {text:?}, expected seconds, as in TL=1.5"));
        }
    }

    #[test]
    fn a_wrong_number_is_named_with_its_least_value() {
        let options = Options::example(&["SEED=x", "CASES=0"]);
        let seed = options.seed().unwrap_err().to_string();
        assert_eq!(seed, r#"SEED is "x", expected a number from 0"#);
        let cases = options.cases().unwrap_err().to_string();
        assert_eq!(cases, r#"CASES is "0", expected a number from 1"#);
    }

    #[test]
    fn an_input_and_a_case_exclude_each_other() {
        assert!(Options::example(&["IN=a", "CASE=b"]).selection().is_err());
    }
}
