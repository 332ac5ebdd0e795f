//! The licences' texts, which must go with the code of published crates.

use crate::gather::{Crate, CrateKind};
use crate::packages::Published;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// How the names start of the licences that ask for a notice at most.
const PERMISSIVE: [&str; 11] = [
    "0BSD",
    "Apache-",
    "BSD-",
    "BSL-",
    "CC0",
    "ISC",
    "MIT",
    "Unicode-",
    "Unlicense",
    "WTFPL",
    "Zlib",
];

/// And of those that are known to ask for more.
const COPYLEFT: [&str; 6] = ["AGPL", "EPL", "EUPL", "GPL", "LGPL", "MPL"];

/// A licence's own text has one of these, and a file that only points to it has none.
const GRANTS: [&str; 8] = [
    "anyone is free to",
    "hereby grant",
    "is permitted to copy",
    "permission is granted",
    "permission to use",
    "redistribution and use",
    "terms and conditions",
    "you are free to",
];

/// As comments, with a text that several crates share only once.
pub fn licences(
    crates: &[&Crate],
    notes: &mut Vec<String>,
    warnings: &mut Vec<String>,
) -> Result<String> {
    let mut texts: Vec<(String, Vec<&str>)> = Vec::new();
    for krate in crates {
        let CrateKind::Published(published) = &krate.kind else { continue };
        let Published { licence, .. } = published;
        if licence.contains("CC0") && !licence.contains(" AND ") {
            continue;
        }

        let package = &krate.package;
        let own = texts_of(published)?;
        if own.is_empty() && !licence.is_empty() {
            let note =
                format!("{package} comes without the text of {licence}, so that is only named");
            notes.push(note);
        }
        let warning = caution(licence, !own.is_empty());
        warnings.extend(warning.map(|warning| format!("{package} {warning}")));
        for text in own {
            match texts.iter_mut().find(|(other, _)| *other == text) {
                Some((_, packages)) => packages.push(package),
                None => texts.push((text, vec![package])),
            }
        }
    }

    let mut comments = String::new();
    for (text, packages) in texts {
        let text = text.replace("/*", "/ *").replace("*/", "* /");
        comments += &format!("\n/* The licence of {}:\n\n{text}\n*/\n", packages.join(" and "));
    }
    Ok(comments)
}

/// If a notice may not be enough. It follows the crate's name.
fn caution(licence: &str, has_text: bool) -> Option<String> {
    let is_among = |name: &str, starts: &[&str]| {
        starts.iter().any(|start| name.trim_start_matches([' ', '(']).starts_with(start))
    };
    // In what crates write, as `(MIT OR Apache-2.0) AND Zlib`, the brackets stand around the choices.
    let choices =
        |term: &str| term.replace('/', " OR ").split(" OR ").map(String::from).collect_vec();
    let strict = licence
        .split(" AND ")
        .map(choices)
        .find(|names| !names.iter().any(|name| is_among(name, &PERMISSIVE)))?;

    Some(if licence.is_empty() && !has_text {
        "has no licence, so nothing permits you to submit its code".into()
    } else if licence.is_empty() {
        "names no known licence; read the one at the end of the file to paste".into()
    } else if strict.iter().all(|name| is_among(name, &COPYLEFT)) {
        format!("is under {licence}, which asks more of you than a notice; read it first")
    } else {
        format!("is under {licence}, which may ask more of you than a notice; read it first")
    })
}

/// The shortest of those that it offers, or all if it demands several.
fn texts_of(published: &Published) -> Result<Vec<String>> {
    for folder in folders_of(published) {
        let mut texts =
            texts_in(folder, |name| name.contains("LICEN") || name.starts_with("COPYING"))?;
        texts.retain(|text| is_whole(text));
        texts.sort_by_key(|text| (text.len(), text.clone()));
        if !published.licence.contains(" AND ") {
            texts.truncate(1);
        }
        if texts.iter().any(|text| text.contains("Apache License")) {
            texts.extend(texts_in(folder, |name| name.starts_with("NOTICE"))?);
        }
        if !texts.is_empty() {
            return Ok(texts);
        }
    }
    Ok(Vec::new())
}

/// Its own, and then those above it in its git repository.
fn folders_of(published: &Published) -> Vec<&Path> {
    let folders = published.folder.ancestors();
    let root = folders.clone().position(|folder| folder.join(".git").exists());
    folders.take(1 + root.filter(|_| !published.is_from_registry).unwrap_or(0)).collect()
}

/// `is_wanted` gets each file's name in capitals.
fn texts_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<String>> {
    let files: Vec<PathBuf> = fs::read_dir(folder)?.map_ok(|entry| entry.path()).try_collect()?;
    let mut texts = Vec::new();
    for file in files.iter().sorted() {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if file.is_file() && is_wanted(&name) {
            let bytes = fs::read(file).with_context(|| file.display().to_string())?;
            texts.push(String::from_utf8_lossy(&bytes).trim_end().lines().join("\n"));
        }
    }
    Ok(texts)
}

fn is_whole(text: &str) -> bool {
    // Even the shortest licences are longer.
    const LONGEST_REMARK: usize = 400;
    let words = text.to_lowercase().split_whitespace().join(" ");
    text.len() > LONGEST_REMARK && GRANTS.iter().any(|grant| words.contains(grant))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first words of the texts of a crate in the folder `crate`, among these files.
    fn found(licence: &str, is_from_registry: bool, files: &[(&str, &str, usize)]) -> String {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("crate");
        fs::create_dir(&folder).unwrap();
        for (file, start, len) in files {
            fs::write(root.path().join(file), format!("{start} {}", "x".repeat(*len))).unwrap();
        }
        let published = Published { licence: licence.into(), folder, is_from_registry };
        texts_of(&published).unwrap().iter().map(|text| text.split(' ').next().unwrap()).join(" ")
    }

    const APACHE: &str = "Apache License: Terms and\nConditions";
    const MIT: &str = "MIT: hereby granted";

    #[test]
    fn the_shortest_whole_text_serves_unless_all_are_demanded() {
        let files = [
            ("crate/LICENSE-APACHE", APACHE, 9000),
            ("crate/licence-mit.md", MIT, 1000),
            ("crate/LICENSE", "Pointer to another file", 500),
            ("crate/README", MIT, 500),
        ];
        assert_eq!(found("MIT OR Apache-2.0", true, &files), "MIT:");
        assert_eq!(found("MIT AND Apache-2.0", true, &files), "MIT: Apache");
        assert_eq!(found("Apache-2.0", true, &files[2..]), "");
    }

    #[test]
    fn a_notice_goes_with_the_apache_licence_alone() {
        let files = [
            ("crate/NOTICE", "Notice", 9),
            ("crate/LICENSE", APACHE, 9000),
            ("crate/COPYING", MIT, 999),
        ];
        assert_eq!(found("Apache-2.0", true, &files[..2]), "Apache Notice");
        assert_eq!(found("MIT OR Apache-2.0", true, &files), "MIT:");
    }

    #[test]
    fn only_a_git_dependency_has_the_licence_at_its_repositorys_root() {
        let files = [(".git", "", 0), ("LICENSE", MIT, 1000)];
        assert_eq!(found("MIT", false, &files), "MIT:");
        assert_eq!(found("MIT", true, &files), "");
    }

    #[test]
    fn a_licence_that_a_notice_may_not_satisfy_is_warned_of() {
        for licence in ["MIT/Apache-2.0", "GPL-2.0 OR MIT", "(MIT OR Apache-2.0) AND Zlib"] {
            assert_eq!(caution(licence, true), None);
        }
        for (licence, has_text, words) in [
            ("GPL-3.0-only", true, "which asks more"),
            ("MIT AND MPL-2.0", true, "which asks more"),
            ("Odd-1.0", true, "which may ask more"),
            ("", true, "names no known licence"),
            ("", false, "has no licence"),
        ] {
            assert!(caution(licence, has_text).unwrap().contains(words), "{licence}");
        }
    }
}
