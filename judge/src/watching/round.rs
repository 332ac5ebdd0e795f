//! Which problem a saved file concerns.

use super::judging::Job;
use crate::compile::read_files::ReadFiles;
use crate::files::{date, listed};
use crate::options::{HowMany, Options};
use crate::problems::{contests, current, entry::Entry, table, testdata, Problem};
use crate::target;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{env, time::SystemTime};

#[derive(Default)]
pub struct Round {
    /// As the manifests last had them.
    entries: Vec<Entry>,
    /// The problems and the contests that P names, if it is given.
    only: Option<Vec<String>>,
    /// The problem that was judged last.
    last: Option<Entry>,
    /// The date of the last list of read files that was taken up.
    last_list: Option<SystemTime>,
}

impl Round {
    pub fn new(options: &Options) -> Result<Self> {
        let mut round = Round::default();
        if !options.names_problems() {
            round.reload(true);
            return Ok(round);
        }

        round.entries = Entry::all()?;
        let choices = options.choices(&round.entries, HowMany::Any)?;
        let chosen = choices.into_iter().map(|choice| choice.entry).collect_vec();
        round.last = chosen.iter().exactly_one().ok().cloned();
        let mut names = chosen.iter().map(|entry| entry.name.clone()).collect_vec();
        let contests = chosen.iter().map(|entry| &entry.package.name);
        names.extend(contests.filter(|name| options.variables.words("P").contains(name)).cloned());
        Ok(Round { only: Some(names), ..round })
    }

    pub fn title(&self) -> String {
        match self.only {
            Some(_) => self.chosen().map(|entry| &entry.name).join(" "),
            None => "every problem".into(),
        }
    }

    /// The files and the folders that count.
    pub fn places(&self) -> Vec<PathBuf> {
        let mut places =
            ["Cargo.toml", contests::FOLDER, testdata::ROOT].map(PathBuf::from).to_vec();
        let packages = self.entries.iter().map(|entry| &entry.package);
        for package in packages.dedup_by(|one, other| one.name == other.name) {
            places.push(package.folder.clone());
            places.extend(table::helpers_in(package));
        }
        for library in self.entries.iter().take(1).flat_map(|entry| &entry.package.local_crates) {
            places.extend([library.join("Cargo.toml"), library.join("src")]);
        }
        // Any of those may be what keeps cargo from naming the problems.
        if self.entries.is_empty() {
            places.extend(
                listed(env::current_dir().unwrap_or_default())
                    .map(|folder| folder.join("Cargo.toml")),
            );
        }
        from_root(places)
    }

    /// What the last problem's build has read, if it has been built since this was asked.
    pub fn newly_read(&mut self) -> Vec<PathBuf> {
        let Some(list) = self.last.as_ref().map(|last| target::read_for_trial(&last.name)) else {
            return Vec::new();
        };
        let date = Some(date(&list));
        if date == std::mem::replace(&mut self.last_list, date) {
            return Vec::new();
        }
        from_root(ReadFiles::load(&list).paths().collect())
    }

    /// Those of the last problem's crate, and of its cases.
    pub fn last_folders(&self) -> Vec<PathBuf> {
        let folders = |last: &Entry| [last.package.folder.clone(), testdata::folder(&last.name)];
        self.last.iter().flat_map(folders).collect()
    }

    pub fn jobs_for(&mut self, files: &[PathBuf]) -> Vec<Job> {
        let known = self.entries.clone();
        // The usual save need not wait for cargo.
        let is_known_source = |file: &PathBuf| known.iter().any(|entry| entry.source == *file);
        if files.is_empty() || !files.iter().all(is_known_source) {
            // After a first run, the next one shows what is wrong.
            self.reload(self.last.is_none() && !files.is_empty());
        }

        let saved = files.iter().filter(|file| !self.has_arrived(file, &known)).collect_vec();
        let jobs = saved.into_iter().filter_map(|file| self.job_for(file));
        jobs.unique_by(|job| job.entry.name.clone()).collect()
    }

    /// With a broken manifest, the problems stay as they were.
    fn reload(&mut self, is_error_shown: bool) {
        match Entry::all() {
            Ok(entries) => self.entries = entries,
            Err(why) if is_error_shown => eprintln!("error: {why:#}"),
            Err(_) => {}
        }
    }

    /// Whether a file has come with a new contest, as by `git pull`, or is a manifest that has got a
    /// new problem.
    fn has_arrived(&self, file: &Path, known: &[Entry]) -> bool {
        if file.ends_with("Cargo.toml") {
            return self.entries.len() > known.len();
        }
        let has_it = |entry: &&Entry| {
            file.starts_with(&entry.package.folder)
                || file.starts_with(testdata::folder(&entry.name))
        };
        let owner = self.entries.iter().find(has_it);
        owner
            .is_some_and(|owner| known.iter().all(|entry| entry.package.name != owner.package.name))
    }

    fn chosen(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| {
            let is_named = |names: &Vec<String>| {
                names.contains(&entry.name) || names.contains(&entry.package.name)
            };
            self.only.as_ref().map_or(true, is_named)
        })
    }

    fn job_for(&mut self, saved: &Path) -> Option<Job> {
        let is_shared =
            !saved.starts_with(testdata::ROOT) && saved != Path::new(contests::TEMPLATE);
        let entry = self.owner_of(saved).or(self.last.as_ref().filter(|_| is_shared))?.clone();
        self.chosen().find(|chosen| chosen.name == entry.name)?;

        let others =
            Problem::of(&entry).map(|problem| problem.other_binaries()).unwrap_or_default();
        let file = if entry.has_attempt(saved)
            || saved == entry.source
            || others.iter().any(|other| other == saved)
        {
            saved.into()
        } else {
            current::by_date(&entry, others).map_err(|why| eprintln!("error: {why:#}")).ok()?
        };
        if file == entry.source && current::is_untouched(&entry) {
            return None;
        }
        self.last = Some(entry.clone());
        Some(Job { attempt: (file != entry.source).then_some(file), entry })
    }

    /// Of several that share a helper, the last one that was judged.
    fn owner_of(&self, file: &Path) -> Option<&Entry> {
        let has_it = |entry: &&Entry| {
            let is_binary =
                entry.stem.is_none() && entry.package.binaries.iter().any(|own| own.source == file);
            is_binary || file.starts_with(testdata::folder(&entry.name)) || entry.has_beside(file)
        };
        let sets_it = |entry: &&Entry| {
            file.starts_with(&entry.package.folder)
                && Problem::of(entry).is_ok_and(|problem| problem.has_helper(file))
        };
        let by_source = self.entries.iter().find(|entry| entry.source == file);
        by_source
            .or_else(|| self.entries.iter().find(has_it))
            .or_else(|| self.last.iter().chain(self.chosen()).find(sets_it))
    }
}

/// As the problems' own paths are. What we build does not count.
fn from_root(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let root = env::current_dir().unwrap_or_default();
    let paths = paths.iter().map(|path| path.strip_prefix(&root).unwrap_or(path));
    paths.filter(|path| !path.starts_with(target::ROOT)).map(PathBuf::from).collect()
}
