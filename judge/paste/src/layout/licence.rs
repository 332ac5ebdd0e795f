//! The licences' texts, which must go with the code of published crates.

use crate::gather::{Crate, Origin};
use crate::packages::Published;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;

/// A shorter file only points to the others.
const SHORTEST_TEXT: usize = 400;

#[derive(Default)]
pub struct Licences {
    /// As comments. A text that several crates share stands once.
    pub comments: String,
    /// The crates that ask for a licence, and come without its text.
    pub lacking: Vec<String>,
}

pub fn licences(crates: &[&Crate]) -> Result<Licences> {
    let mut licences = Licences::default();
    let mut texts: Vec<(String, Vec<&str>)> = Vec::new();
    for part in crates {
        let Origin::Published(published) = &part.origin else { continue };
        if published.licence.contains("CC0") && !published.licence.contains(" AND ") {
            continue;
        }
        let own = texts_of(published)?;
        if own.is_empty() {
            licences.lacking.push(part.package.clone());
        }
        for text in own {
            match texts.iter_mut().find(|(other, _)| *other == text) {
                Some((_, packages)) => packages.push(&part.package),
                None => texts.push((text, vec![&part.package])),
            }
        }
    }

    for (text, packages) in texts {
        let text = text.replace("/*", "/ *").replace("*/", "* /");
        licences.comments +=
            &format!("\n/* The licence of {}:\n\n{text}\n*/\n", packages.join(" and "));
    }
    Ok(licences)
}

/// The shortest of those that it offers, or all if it demands several.
fn texts_of(published: &Published) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(&published.folder)? {
        let file = entry?.path();
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if file.is_file() && (name.contains("LICEN") || name.starts_with("COPYING")) {
            let bytes = fs::read(&file).with_context(|| file.display().to_string())?;
            let text = String::from_utf8_lossy(&bytes).trim_end().lines().join("\n");
            texts.push((name.starts_with("COPYING"), text));
        }
    }

    texts.retain(|(_, text)| text.len() >= SHORTEST_TEXT);
    texts.sort_by_key(|(is_copying, text)| (*is_copying, text.len(), text.clone()));
    let wanted = if published.licence.contains(" AND ") { texts.len() } else { 1 };
    Ok(texts.into_iter().take(wanted).map(|(_, text)| text).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lengths(licence: &str) -> Vec<usize> {
        let folder = tempfile::tempdir().unwrap();
        for (file, len) in
            [("LICENSE-APACHE", 9000), ("licence-mit.md", 1000), ("COPYING", 100), ("README", 500)]
        {
            fs::write(folder.path().join(file), "x".repeat(len)).unwrap();
        }
        let published = Published { licence: licence.into(), folder: folder.path().into() };
        texts_of(&published).unwrap().iter().map(String::len).collect()
    }

    #[test]
    fn the_shortest_text_serves_unless_all_are_demanded() {
        assert_eq!(lengths("MIT OR Apache-2.0"), [1000]);
        assert_eq!(lengths("MIT AND Apache-2.0"), [1000, 9000]);
    }
}
