//! Which file the user is on. Only the files tell, so every target finds the same.

use super::{contests::TEMPLATE, entry::Entry, language::Language};
use crate::files::{date, listed};
use crate::terminal::shell_word;
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A clone or a checkout writes one file after another within this, and a person does not.
const AT_ONCE: Duration = Duration::from_millis(100);

/// Whether the problem's source is still the template.
pub fn is_untouched(entry: &Entry) -> bool {
    let [source, template] = [&entry.source, Path::new(TEMPLATE)].map(|file| fs::read(file).ok());
    entry.stem.is_some() && source.is_some() && source == template
}

/// What a full name means: the source, unless that is untouched and has one attempt beside it.
pub fn by_name(entry: &Entry) -> PathBuf {
    let attempts = if is_untouched(entry) { entry.attempts() } else { Vec::new() };
    attempts.into_iter().exactly_one().unwrap_or(entry.source.clone())
}

/// What a letter means: the one that was saved last, of the source, its attempts, and `others`.
pub fn by_date(entry: &Entry, others: Vec<PathBuf>) -> Result<PathBuf> {
    let mut files = [entry.attempts(), others].concat();
    if files.is_empty() || !is_untouched(entry) {
        files.insert(0, entry.source.clone());
    }
    let latest = saved_last(files, |file| date(file));
    ensure!(latest.len() == 1, undecided(&latest));
    Ok(latest[0].clone())
}

/// The problem with this letter in the contest that was saved last.
pub fn lettered(all: &[Entry], letter: &str) -> Result<Option<Entry>> {
    let found = contests(all).iter().filter_map(|contest| among(contest, letter)).collect_vec();
    let files =
        found.iter().flat_map(|entry| [vec![entry.source.clone()], entry.attempts()].concat());
    ensure!(found.len() <= 1, undecided(&files.collect_vec()));
    Ok(found.first().cloned())
}

/// The problems of each contest that may have been saved last. Where a `src/main.rs` hides those, it
/// has just the one that this makes.
pub fn contests(all: &[Entry]) -> Vec<Vec<Entry>> {
    let in_contests = all.iter().filter(|entry| entry.stem.is_some() || entry.hides_a_contest());
    let contests = in_contests.cloned().chunk_by(|entry| entry.package.name.clone());
    let contests = contests.into_iter().map(|(_, entries)| entries.collect_vec()).collect();
    saved_last(contests, |contest| last_save(contest))
}

fn among(contest: &[Entry], letter: &str) -> Option<Entry> {
    let has_stem = |fits: &dyn Fn(&str) -> bool| {
        contest.iter().find(|entry| entry.stem.as_deref().is_some_and(fits))
    };
    let exact = has_stem(&|stem| stem == letter);
    exact.or_else(|| has_stem(&|stem| stem.eq_ignore_ascii_case(letter))).cloned()
}

/// The latest, and all that have all but the same date.
fn saved_last<T>(all: Vec<T>, date_of: impl Fn(&T) -> SystemTime) -> Vec<T> {
    let dates = all.iter().map(date_of).collect_vec();
    let is_late = |date: SystemTime| dates.iter().all(|&other| other <= date + AT_ONCE);
    all.into_iter().zip(&dates).filter(|(_, &date)| is_late(date)).map(|(one, _)| one).collect()
}

/// Of any source, or of an attempt beside one.
fn last_save(contest: &[Entry]) -> SystemTime {
    let binaries = &contest[0].package.binaries;
    let stems: HashSet<PathBuf> =
        binaries.iter().map(|own| own.source.with_extension("")).collect();
    let folders = stems.iter().map(|stem| stem.with_file_name("")).unique();
    let sources = folders
        .flat_map(listed)
        .filter(|file| Language::of(file).is_some() && stems.contains(&file.with_extension("")));
    sources.map(date).max().unwrap_or(SystemTime::UNIX_EPOCH)
}

fn undecided(files: &[PathBuf]) -> String {
    let files = files.iter().map(shell_word).join(" ");
    format!("these were saved all but at once, so save the one that you mean, or give it as P=: {files}")
}
