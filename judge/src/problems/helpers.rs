//! Finds a problem's helpers: programs of the user's that are not on trial.

use super::{language::Language, testdata};
use crate::files::listed;
use crate::terminal::shell_word;
use anyhow::{bail, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Role {
    Checker,
    Generator,
    Reference,
    Interactor,
}

impl Role {
    pub const ALL: [Role; 4] = [Role::Checker, Role::Generator, Role::Reference, Role::Interactor];

    /// What a setting and a message call it.
    pub fn key(self) -> &'static str {
        match self {
            Role::Checker => "checker",
            Role::Generator => "generator",
            Role::Reference => "reference",
            Role::Interactor => "interactor",
        }
    }

    /// Its file beside this source, without an extension.
    pub fn beside(self, source: &Path) -> PathBuf {
        let mut stem = source.file_stem().unwrap_or_default().to_owned();
        stem.push(match self {
            Role::Checker => "_checker",
            Role::Generator => "_gen",
            Role::Reference => "_brute",
            Role::Interactor => "_interactor",
        });
        source.with_file_name(stem)
    }

    /// How to say that this source lacks such a helper.
    pub fn advice_to_write(self, source: &Path) -> String {
        format!("write the {} {}.rs (or .cpp, .py, ...)", self.key(), self.beside(source).display())
    }

    /// Whether a file that is a problem of its own may have it, as a brute force with cases does.
    fn suits_a_problem(self) -> bool {
        matches!(self, Role::Generator | Role::Reference)
    }
}

/// A helper's file, from the repository's root, and the arguments that come before ours.
pub struct HelperCall {
    pub file: PathBuf,
    pub arguments: Vec<String>,
}

impl HelperCall {
    /// From a file's name in `folder`, or that and some arguments as a shell would split them.
    pub fn of_setting(folder: &Path, text: &str) -> Option<Self> {
        let mut words =
            if folder.join(text).is_file() { vec![text.into()] } else { shlex::split(text)? };
        let arguments = words.split_off(words.len().min(1));
        Some(HelperCall { file: folder.join(words.first()?).components().collect(), arguments })
    }

    /// For a source of this crate.
    pub fn by_name(role: Role, source: &Path, package: &str) -> Result<Option<Self>> {
        let mut files = sources_called(&role.beside(source));
        files.retain(|file| role.suits_a_problem() || !has_cases(file, package));
        if files.len() > 1 {
            let files = files.iter().map(shell_word).join(" and ");
            bail!("{files} are each the {}; keep one, or name it in a setting", role.key());
        }
        Ok(files.pop().map(|file| HelperCall { file, arguments: Vec::new() }))
    }
}

/// Whether `file` has the name of a helper of `source`.
pub fn is_named_for(source: &Path, file: &Path) -> bool {
    Language::of(file).is_some()
        && Role::ALL.iter().any(|role| role.beside(source) == file.with_extension(""))
}

/// Whether a source of this crate has any under its own name.
pub fn has_cases(source: &Path, package: &str) -> bool {
    let problem = Path::new(package).join(source.file_stem().unwrap_or_default());
    Language::of(source) == Some(Language::Rust) && testdata::has_any(problem)
}

/// In any of our languages.
pub fn sources_called(stem: &Path) -> Vec<PathBuf> {
    let namesakes = listed(stem.with_file_name("")).filter(|file| file.with_extension("") == stem);
    namesakes.filter(|file| Language::of(file).is_some() && file.is_file()).sorted().collect()
}
