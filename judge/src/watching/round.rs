//! Which problem a saved file concerns.

use crate::judging::Job;
use anyhow::Result;
use itertools::Itertools;
use judge::cases::finding::may_be_half_a_case;
use judge::options::{HowMany, Options};
use judge::problems::{entry::Entry, language::Language, testdata, Problem};
use judge::{dates, target};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Round {
    /// As the manifests last had them.
    entries: Vec<Entry>,
    /// The problems and the contests that P names, if it is given.
    only: Option<Vec<String>>,
    /// For a problem whose last save was of an attempt beside its source.
    attempts: HashMap<String, PathBuf>,
    last: Option<String>,
}

impl Round {
    pub fn new(options: &Options) -> Result<Self> {
        let mut round =
            Round { entries: Vec::new(), only: None, attempts: HashMap::new(), last: None };
        if !options.names_problems() {
            round.reload(true);
            return Ok(round);
        }

        round.entries = Entry::all()?;
        let chosen = options.entries(&round.entries, HowMany::Any)?;
        let mut names = chosen.iter().map(|entry| entry.name.clone()).collect_vec();
        round.last = names.iter().exactly_one().ok().cloned();
        let contests =
            chosen.iter().filter(|entry| entry.stem.is_some()).map(|entry| &entry.package.name);
        names.extend(contests.filter(|name| options.words_of_p().contains(name)).unique().cloned());
        Ok(Round { only: Some(names), ..round })
    }

    pub fn title(&self) -> String {
        match self.only {
            Some(_) => self.chosen().map(|entry| &entry.name).join(" "),
            None => "every problem".into(),
        }
    }

    /// Their folders.
    pub fn libraries(&self) -> Vec<PathBuf> {
        self.entries
            .iter()
            .flat_map(|entry| &entry.package.local_crates)
            .unique()
            .cloned()
            .collect()
    }

    pub fn jobs_for(&mut self, files: &[PathBuf]) -> Vec<Job> {
        let known = self.folders_of_crates();
        // The usual save need not wait for cargo.
        let is_known_source =
            |file: &PathBuf| self.entries.iter().any(|entry| entry.source == *file);
        if files.is_empty() || !files.iter().all(is_known_source) {
            // After a first run, the next one shows what is wrong.
            self.reload(self.last.is_none() && !files.is_empty());
        }

        let arrived = self.arrivals(&known);
        let saved =
            files.iter().filter(|file| !arrived.iter().any(|folder| file.starts_with(folder)));
        let problems = saved.filter_map(|file| self.take_up(file)).unique().collect_vec();
        let job = |problem: String| Job { attempt: self.attempts.get(&problem).cloned(), problem };
        problems.into_iter().map(job).collect()
    }

    /// With a broken manifest, the problems stay as they were.
    fn reload(&mut self, is_error_shown: bool) {
        match Entry::all() {
            Ok(entries) => self.entries = entries,
            Err(why) if is_error_shown => eprintln!("error: {why:#}"),
            Err(_) => {}
        }
    }

    /// The folders of the contests that are new, as after a `git pull`. Of one that `make new` has
    /// brought, only the user's own saves are heard anyway.
    fn arrivals(&self, known: &HashSet<PathBuf>) -> Vec<PathBuf> {
        let is_new = |entry: &&Entry| {
            !known.contains(&entry.package.folder)
                && !dates::is_our_writing(&entry.package.manifest())
        };
        let folders = |entry: &Entry| [entry.package.folder.clone(), testdata::folder(&entry.name)];
        self.entries.iter().filter(is_new).flat_map(folders).collect()
    }

    fn folders_of_crates(&self) -> HashSet<PathBuf> {
        self.entries.iter().map(|entry| entry.package.folder.clone()).collect()
    }

    fn chosen(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| {
            let is_named = |names: &Vec<String>| {
                names.contains(&entry.name) || names.contains(&entry.package.name)
            };
            self.only.as_ref().map_or(true, is_named)
        })
    }

    /// Returns the problem to judge for this file.
    fn take_up(&mut self, file: &Path) -> Option<String> {
        let Some(entry) = self.owner_of(file).cloned() else {
            return self.last.clone().filter(|_| self.is_shared(file));
        };
        self.chosen().find(|chosen| chosen.name == entry.name)?;
        if file == entry.source {
            self.attempts.remove(&entry.name);
        } else if is_attempt_at(&entry, file) {
            self.attempts.insert(entry.name.clone(), file.into());
        }
        self.last = Some(entry.name);
        self.last.clone()
    }

    /// Of several that share a helper, the last one that was judged.
    fn owner_of(&self, file: &Path) -> Option<&Entry> {
        let has_it = |entry: &&Entry| {
            let is_case =
                file.starts_with(testdata::folder(&entry.name)) && may_be_half_a_case(file);
            is_case || is_attempt_at(entry, file) || entry.has_beside(file)
        };
        let sets_it = |entry: &&Entry| {
            file.starts_with(&entry.package.folder)
                && Problem::of(entry).is_ok_and(|problem| problem.has_helper(file))
        };
        let last = self.entries.iter().filter(|entry| Some(&entry.name) == self.last.as_ref());
        let by_source = self.entries.iter().find(|entry| entry.source == file);
        by_source
            .or_else(|| self.entries.iter().find(has_it))
            .or_else(|| last.chain(self.chosen()).find(sets_it))
    }

    /// A manifest, or other code in a problem's crate or in a library.
    fn is_shared(&self, file: &Path) -> bool {
        let is_header = file.extension().is_some_and(|ending| ending == "h" || ending == "hpp");
        let is_built = file.components().any(|part| part.as_os_str() == target::ROOT);
        let whole_path = std::env::current_dir().unwrap_or_default().join(file);
        let is_in_crate = self.folders_of_crates().iter().any(|folder| file.starts_with(folder))
            || self.libraries().iter().any(|folder| whole_path.starts_with(folder));
        let is_code = Language::of(file).is_some() || is_header;
        !is_built && (file.ends_with("Cargo.toml") || (is_code && is_in_crate))
    }
}

/// Beside its source, or in the `src/bin/` of a crate that is one problem.
fn is_attempt_at(entry: &Entry, file: &Path) -> bool {
    let is_binary =
        entry.stem.is_none() && entry.package.binaries.iter().any(|own| own.source == file);
    let is_helper = || Problem::of(entry).is_ok_and(|problem| problem.has_helper(file));
    entry.has_attempt(file) || (is_binary && !is_helper())
}
