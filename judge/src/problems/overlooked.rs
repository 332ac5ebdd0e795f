//! Finds settings that stand where nobody reads them. Other tools keep theirs under `metadata` too,
//! so these are no errors.

use super::entry::Entry;
use super::table::{KEYS, PROBLEMS};
use crate::terminal::excerpt;
use itertools::Itertools;
use jzon::JsonValue;

/// Few other tools would have these.
const TELLING_KEYS: [&str; 5] =
    ["time-limit", "memory-limit", "tolerance", "ignore-case", "checker"];

/// For the manifests of the `chosen` problems, among `all`.
pub fn warnings(chosen: &[Entry], all: &[Entry]) -> Vec<String> {
    let mut warnings = Vec::new();
    for Entry { package, .. } in chosen.iter().unique_by(|entry| &entry.package.name) {
        let manifest = package.manifest();
        let manifest = manifest.display();
        warnings.extend(
            misplaced(&package.workspace_metadata, "workspace")
                .map(|what| format!("Cargo.toml: {what}")),
        );
        warnings.extend(
            misplaced(&package.metadata, "package").map(|what| format!("{manifest}: {what}")),
        );

        for (stem, _) in package.metadata["judge"][PROBLEMS].entries() {
            if !all.iter().any(|entry| entry.name == format!("{}/{stem}", package.name)) {
                let stem = excerpt(stem, 40);
                warnings.push(format!("{manifest}: [package.metadata.judge.problems.{stem}] is not read, as there is no such problem"));
            }
        }
    }
    warnings.into_iter().unique().collect()
}

fn misplaced<'a>(metadata: &'a JsonValue, owner: &'a str) -> impl Iterator<Item = String> + 'a {
    metadata.entries().filter(|(name, _)| *name != "judge").filter_map(move |(name, value)| {
        let what = if KEYS.contains(&name) {
            format!("{name} right under [{owner}.metadata]")
        } else if is_like_judge(name) || has_a_setting(value) {
            format!("[{owner}.metadata.{}]", excerpt(name, 40))
        } else {
            return None;
        };
        Some(format!("{what} is not read; settings go under [{owner}.metadata.judge]"))
    })
}

fn has_a_setting(table: &JsonValue) -> bool {
    table.entries().any(|(key, value)| TELLING_KEYS.contains(&key) || has_a_setting(value))
}

/// With letters swapped, or with one more, one less or one other.
fn is_like_judge(name: &str) -> bool {
    let name = name.to_lowercase();
    let shared = "judge".chars().filter(|&letter| name.contains(letter)).count();
    shared >= 4 && name.len() <= shared + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(metadata: &str) -> String {
        let metadata = jzon::parse(metadata).unwrap();
        let found = misplaced(&metadata, "package")
            .map(|what| what.split(" is not").next().unwrap().to_owned());
        found.collect_vec().join(", ")
    }

    #[test]
    fn a_misspelt_or_missing_table_is_found() {
        assert_eq!(
            found(r#"{"jugde": {}, "Judges": {}}"#),
            "[package.metadata.jugde], [package.metadata.Judges]"
        );
        assert_eq!(found(r#"{"oj": {"time-limit": 1}}"#), "[package.metadata.oj]");
        assert_eq!(found(r#"{"tolerance": 1}"#), "tolerance right under [package.metadata]");
    }

    #[test]
    fn another_tools_settings_are_its_own() {
        assert_eq!(
            found(
                r#"{"judge": {}, "docs": {"rs": {}}, "cargo-compete": {"bin": {"a": {"url": ""}}}}"#
            ),
            ""
        );
    }
}
