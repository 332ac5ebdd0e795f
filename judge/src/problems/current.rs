//! What `P=a` means: that problem of the contest whose source was saved last.

use super::entry::Entry;
use super::language::Language;
use crate::dates;
use itertools::Itertools;
use std::{collections::HashSet, fs, path::PathBuf};

/// Its problems. Where a `src/main.rs` hides those, it has just the one that this makes.
pub fn current_contest(all: &[Entry]) -> Vec<Entry> {
    let in_contests = all.iter().filter(|entry| entry.stem.is_some() || entry.hides_a_contest());
    let contests = in_contests.into_group_map_by(|entry| &entry.package.name);
    let latest = contests.into_iter().max_by_key(|(name, entries)| (last_save(entries), *name));
    latest.into_iter().flat_map(|(_, entries)| entries).cloned().collect()
}

pub fn among(contest: &[Entry], letter: &str) -> Option<Entry> {
    let has_stem = |fits: &dyn Fn(&str) -> bool| {
        contest.iter().find(|entry| entry.stem.as_deref().is_some_and(fits))
    };
    let exact = has_stem(&|stem| stem == letter);
    exact.or_else(|| has_stem(&|stem| stem.eq_ignore_ascii_case(letter))).cloned()
}

/// Of any source, or of an attempt beside one.
fn last_save(contest: &[&Entry]) -> Option<dates::Date> {
    let binaries = &contest[0].package.binaries;
    let stems: HashSet<PathBuf> =
        binaries.iter().map(|own| own.source.with_extension("")).collect();
    let folders = stems.iter().map(|stem| stem.with_file_name("")).unique();
    let files = folders.flat_map(fs::read_dir).flatten().flatten().map(|file| file.path());
    let sources = files
        .filter(|file| Language::of(file).is_some() && stems.contains(&file.with_extension("")));
    sources.filter_map(|file| dates::saved(&file)).max()
}
