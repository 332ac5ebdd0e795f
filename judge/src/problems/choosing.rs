//! Which problems the user means.

use super::{current, entry::Entry, language::Language};
use crate::files::real;
use crate::{lookup::Lookup, terminal::excerpt};
use anyhow::{anyhow, ensure, Error, Result};
use itertools::Itertools;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// How a problem was named, which tells which of its files is meant.
#[derive(Clone)]
pub enum Naming {
    FullName,
    /// With the word that was typed.
    Letter(String),
    File(PathBuf),
}

/// `names` is one name, which may have spaces, or several.
pub fn named(all: &[Entry], names: &str, lookup: &Lookup) -> Result<Vec<(Entry, Naming)>> {
    let mut chosen = called(all, names, lookup);
    if chosen.is_empty() {
        for name in names.split_whitespace() {
            let mut entries = called(all, name, lookup);
            if entries.is_empty() {
                entries.push(lettered(all, name)?);
            }
            chosen.extend(entries);
        }
    }
    if chosen.is_empty() {
        return Err(unknown(all, names));
    }
    Ok(chosen.into_iter().unique_by(|(entry, _)| entry.name.clone()).collect())
}

/// By a name, or else by the path of a crate's folder, of a source or of an attempt.
fn called(all: &[Entry], name: &str, lookup: &Lookup) -> Vec<(Entry, Naming)> {
    let such_that = |is_meant: &dyn Fn(&Entry) -> bool| {
        all.iter()
            .filter(|entry| is_meant(entry))
            .map(|entry| (entry.clone(), Naming::FullName))
            .collect_vec()
    };
    let bare = name.trim_start_matches("./").trim_end_matches('/');
    let by_name = such_that(&|entry| entry.name == bare || entry.package.name == bare);
    if !by_name.is_empty() {
        return by_name;
    }

    let by_path = |path: PathBuf| {
        let own_file = |entry: &Entry| {
            let sibling = entry.source.with_extension(path.extension()?);
            let file = [&entry.source, &sibling]
                .into_iter()
                .find(|own| entry.has_attempt(own) && real(own).as_ref() == Some(&path))?;
            Some((entry.clone(), Naming::File(file.clone())))
        };
        let in_folder = such_that(&|entry| real(&entry.package.folder).as_ref() == Some(&path));
        in_folder.into_iter().chain(all.iter().filter_map(own_file)).collect_vec()
    };
    let mut found = lookup.both(name.as_ref()).into_iter().filter_map(real).map(by_path);
    found.find(|entries| !entries.is_empty()).unwrap_or_default()
}

/// As in `a` and `a.cpp`.
fn lettered(all: &[Entry], word: &str) -> Result<(Entry, Naming)> {
    let (letter, extension) =
        word.rsplit_once('.').filter(|_| Language::of(word.as_ref()).is_some()).unzip();
    let entry =
        current::lettered(all, letter.unwrap_or(word))?.ok_or_else(|| unknown(all, word))?;
    let Some(extension) = extension else { return Ok((entry, Naming::Letter(word.into()))) };
    let file = entry.source.with_extension(extension);
    ensure!(file.is_file(), "P={word} would be {}, but there is no such file", file.display());
    eprintln!("P={word} is {}, {}", entry.name, file.display());
    Ok((entry, Naming::File(file)))
}

/// The problems that have this file as their source or beside that, or else in their crate's `src/`.
pub fn around(all: &[Entry], file: &OsStr, lookup: &Lookup) -> Option<Vec<Entry>> {
    let file = real(lookup.file(file))?;
    if let Some(entry) = all.iter().find(|entry| real(&entry.source).as_ref() == Some(&file)) {
        return Some(vec![entry.clone()]);
    }
    let root = real(".")?;
    if let Some(entry) =
        all.iter().find(|entry| entry.has_beside(file.strip_prefix(&root).unwrap_or(&file)))
    {
        return Some(vec![entry.clone()]);
    }
    let has_it = |entry: &&Entry| {
        real(entry.package.folder.join("src")).is_some_and(|src| file.starts_with(src))
    };
    let entries = all.iter().filter(has_it).cloned().collect_vec();
    (!entries.is_empty()).then_some(entries)
}

fn unknown(all: &[Entry], name: &str) -> Error {
    /// Such as `b1` or `ex`.
    const LONGEST_LETTER: usize = 3;
    let is_in_crate = |entry: &&Entry| Path::new(name).starts_with(&entry.package.name);
    let mut near = all.iter().filter(is_in_crate).cloned().collect_vec();
    let mut why = format!("unknown problem \"{}\"", excerpt(name, 200));
    if near.is_empty() && name.split('.').next().unwrap_or(name).len() <= LONGEST_LETTER {
        near = current::contests(all).pop().unwrap_or_default();
        why.extend(
            near.first().map(|entry| format!(" in {}, which was saved last", entry.package.name)),
        );
    }

    match &near[..] {
        [Entry { stem: None, package, source, .. }] if package.binaries.len() > 1 => anyhow!(
            "{why}; {} makes {} one problem, and hides those beside it; for a contest, move that file away",
            source.display(),
            package.name,
        ),
        [] => anyhow!("{why}; choose one of: {}", choice(all)),
        _ => anyhow!("{why}; choose one of: {}", choice(&near)),
    }
}

/// For a message.
pub fn choice(entries: &[Entry]) -> String {
    // Of many contests, their names will do.
    const MOST: usize = 20;
    let name = |entry: &Entry| match entry.stem {
        Some(_) if entries.len() > MOST => format!("{}/...", entry.package.name),
        _ => entry.name.clone(),
    };
    entries.iter().map(name).dedup().join(" ")
}
