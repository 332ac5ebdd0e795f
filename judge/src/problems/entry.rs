//! The problems of the workspace, before their settings are read.
//!
//! A crate with a `src/main.rs` is a problem. Any other is a contest, with a problem for each binary.

use super::helpers::{self, Role};
use super::package::{Binary, Package};
use super::{contests, language::Language, table};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{collections::HashSet, sync::Arc};

#[derive(Clone)]
pub struct Entry {
    /// Also that of its folder in `testdata/`.
    pub name: String,
    /// What its contest calls it, if it is in one.
    pub stem: Option<String>,
    pub package: Arc<Package>,
    /// What cargo calls it.
    pub binary: String,
    pub source: PathBuf,
}

impl Entry {
    /// In the workspace's order.
    pub fn all() -> Result<Vec<Self>> {
        Ok(Package::all()?.into_iter().flat_map(Entry::all_in).collect())
    }

    pub fn all_in(package: Package) -> Vec<Self> {
        let package = &Arc::new(package);
        let main = package.folder.join("src/main.rs");
        match package.binaries.iter().find(|binary| binary.source == main) {
            Some(binary) => vec![Entry::new(package, binary, None)],
            None => Entry::all_in_contest(package),
        }
    }

    /// Whether it is the one problem of a crate that looks like a contest.
    pub fn hides_a_contest(&self) -> bool {
        let Package { folder, binaries, .. } = &*self.package;
        self.stem.is_none() && folder.starts_with(contests::FOLDER) && binaries.len() > 1
    }

    /// Whether a file beside its source is that in another language, or a helper by its name.
    pub fn has_beside(&self, file: &Path) -> bool {
        self.has_attempt(file) || helpers::is_named_for(&self.source, file)
    }

    pub fn has_attempt(&self, file: &Path) -> bool {
        Language::of(file).is_some() && file.with_extension("") == self.source.with_extension("")
    }

    /// Its source in other languages.
    pub fn attempts(&self) -> Vec<PathBuf> {
        let mut files = helpers::sources_called(&self.source.with_extension(""));
        files.retain(|file| *file != self.source);
        files
    }

    fn all_in_contest(package: &Arc<Package>) -> Vec<Self> {
        let in_settings = table::helpers_in(package);
        let beside = |binary: &Binary| Role::ALL.map(|role| role.beside(&binary.source));
        let by_name: HashSet<PathBuf> = package.binaries.iter().flat_map(beside).collect();
        let is_helper = |file: &PathBuf| {
            let is_named = by_name.contains(&file.with_extension(""));
            in_settings.contains(file) || (is_named && !helpers::has_cases(file, &package.name))
        };
        let binaries = package.binaries.iter().filter(|binary| !is_helper(&binary.source));
        let counts = binaries.clone().counts_by(stem);

        let mut entries = Vec::new();
        for binary in binaries {
            // Two files may have one stem, but two binaries never have one name.
            let name = if counts[&stem(binary)] == 1 { stem(binary) } else { binary.name.clone() };
            entries.push(Entry::new(package, binary, Some(name)));
        }
        entries.sort_by_key(|entry| entry.name.clone());
        entries
    }

    fn new(package: &Arc<Package>, binary: &Binary, stem: Option<String>) -> Self {
        let name = match &stem {
            Some(stem) => format!("{}/{stem}", package.name),
            None => package.name.clone(),
        };
        Entry {
            name,
            stem,
            package: package.clone(),
            binary: binary.name.clone(),
            source: binary.source.clone(),
        }
    }
}

/// That of `a.rs` and of `a/main.rs` is `a`.
fn stem(binary: &Binary) -> String {
    let folder = binary.source.with_file_name("");
    let has_own_folder =
        binary.source.ends_with("main.rs") && !folder.ends_with("bin") && !folder.ends_with("src");
    let stem = if has_own_folder { folder.file_name() } else { binary.source.file_stem() };
    stem.map_or(binary.name.clone(), |stem| stem.to_string_lossy().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The problems of a crate with these binaries, each named `bin-<its number>`.
    fn problems(sources: &[&str], settings: &str) -> String {
        let entries = Entry::all_in(Package::example("cf", sources, settings));
        entries.iter().map(|entry| &entry.name).join(" ")
    }

    #[test]
    fn a_crate_with_a_main_is_one_problem_and_a_library_is_none() {
        assert_eq!(problems(&["src/bin/a.rs", "src/main.rs"], "{}"), "cf");
        assert_eq!(problems(&[], "{}"), "");
    }

    #[test]
    fn a_contests_problems_are_named_after_their_files() {
        assert_eq!(
            problems(&["src/bin/b/main.rs", "src/1a.rs", "src/bin/c.rs"], "{}"),
            "cf/1a cf/b cf/c"
        );
        assert_eq!(problems(&["one/a.rs", "two/a.rs"], "{}"), "cf/bin-0 cf/bin-1");
    }

    #[test]
    fn a_helper_is_no_problem() {
        let settings = r#"{"problems": {"a": {"generator": "src/bin/gen.rs 5"}}}"#;
        assert_eq!(problems(&["src/bin/a.rs", "src/bin/gen.rs"], settings), "cf/a");
        assert_eq!(problems(&["a.rs", "a_brute.rs", "b_gen.rs"], "{}"), "cf/a cf/b_gen");
    }
}
