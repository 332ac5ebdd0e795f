//! Where the files and commands that a user names are looked for.

use crate::terminal::shell_word;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, os::unix::ffi::OsStrExt};

#[derive(Clone)]
pub struct Places {
    pub home: Option<PathBuf>,
    /// The folders in PATH.
    pub commands: Vec<PathBuf>,
    /// Where make was started, which with `make -C` is not the root.
    pub start: Option<PathBuf>,
}

impl Places {
    /// Not every shell expands the tilde in `BIN=~/sol.py`.
    pub fn in_root(&self, name: &OsStr) -> PathBuf {
        match (Path::new(name).strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => name.into(),
        }
    }

    /// A file that only the starting folder has.
    pub fn in_start(&self, name: &OsStr) -> Option<PathBuf> {
        let file = self.start.as_ref()?.join(name);
        (file.is_file() && !Path::new(name).exists()).then_some(file)
    }

    pub fn file(&self, name: &OsStr) -> PathBuf {
        self.in_start(name).unwrap_or_else(|| self.in_root(name))
    }

    /// A bare name means a file in the root, or else a command, or else a file where make started.
    pub fn file_or_command(&self, name: &OsStr) -> Option<PathBuf> {
        let file = Some(Path::new(".").join(self.in_root(name))).filter(|file| file.is_file());
        file.or_else(|| self.command(name)).or_else(|| self.in_start(name))
    }

    pub fn command(&self, name: &OsStr) -> Option<PathBuf> {
        if name.as_bytes().contains(&b'/') {
            return Some(self.file(name)).filter(|file| file.is_file());
        }
        self.commands.iter().map(|folder| folder.join(name)).find(|file| file.is_file())
    }

    /// The end of a message about a missing file.
    pub fn looked(&self) -> String {
        let root = env::current_dir().unwrap_or_default();
        let start =
            self.start.iter().filter(|start| fs::canonicalize(start).ok().as_ref() != Some(&root));
        let start = String::from_iter(start.map(|start| format!(" and {}", shell_word(start))));
        format!("looked in {}{start}", shell_word(&root))
    }
}
