//! Where the files and commands that a user names are looked for. The root is the repository's.

use crate::files::{read_up_to, real};
use crate::terminal::shell_word;
use anyhow::{bail, ensure, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, os::unix::ffi::OsStrExt};

#[derive(Clone)]
pub struct Lookup {
    pub home: Option<PathBuf>,
    /// The folders in PATH.
    pub commands: Vec<PathBuf>,
    /// Where make was started, which with `make -C` is not the root.
    pub start: Option<PathBuf>,
}

impl Lookup {
    /// Not every shell expands the tilde in `BIN=~/sol.py`.
    pub fn with_home(&self, name: &OsStr) -> PathBuf {
        match (Path::new(name).strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => name.into(),
        }
    }

    /// A file that the starting folder has, and the root lacks.
    pub fn only_in_start(&self, name: &OsStr) -> Option<PathBuf> {
        let file = self.start.as_ref()?.join(name);
        (file.is_file() && !Path::new(name).exists()).then_some(file)
    }

    pub fn file(&self, name: &OsStr) -> PathBuf {
        self.only_in_start(name).unwrap_or_else(|| self.with_home(name))
    }

    /// In the root, and where make was started.
    pub fn both(&self, name: &OsStr) -> Vec<PathBuf> {
        let in_start = self.start.iter().map(|start| start.join(name));
        [self.with_home(name)].into_iter().chain(in_start).collect()
    }

    /// For the value of a variable that names a file: the user cannot be taken to mean the root's if
    /// another of that name lies where they are.
    pub fn check_unambiguous(&self, variable: &str, name: &OsStr) -> Result<()> {
        let [in_root, in_start] = &self.both(name)[..] else { return Ok(()) };
        let [one, other] = [in_root, in_start].map(|file| real(file).filter(|file| file.is_file()));
        let Some((one, other)) = one.zip(other).filter(|(one, other)| one != other) else {
            return Ok(());
        };
        ensure!(
            fs::read(&one).ok() == fs::read(&other).ok(),
            "{variable}={} may be {} or {}; give its whole path",
            shell_word(name),
            shell_word(one),
            shell_word(other),
        );
        Ok(())
    }

    /// A bare name means a file in the root or where make started, or else a command.
    pub fn file_or_command(&self, name: &OsStr) -> Option<PathBuf> {
        let in_root = Path::new(".").join(self.with_home(name));
        if in_root.is_file() {
            return Some(in_root);
        }
        self.only_in_start(name).or_else(|| self.command(name))
    }

    /// As a shell would find it.
    pub fn command(&self, name: &OsStr) -> Option<PathBuf> {
        if name.as_bytes().contains(&b'/') {
            let file = self.file(name);
            return file.is_file().then_some(file);
        }
        self.commands.iter().map(|folder| folder.join(name)).find(|file| file.is_file())
    }

    /// The bytes of the file that IN names.
    pub fn read_input(&self, name: &Path) -> Result<Vec<u8>> {
        const MOST_BYTES: usize = 512 << 20;
        let shown = name.display();
        self.check_unambiguous("IN", name.as_ref())?;
        let Ok(bytes) = read_up_to(MOST_BYTES + 1, &self.file(name.as_ref())) else {
            bail!("IN={shown} is not a readable file; {}", self.looked());
        };
        ensure!(bytes.len() <= MOST_BYTES, "IN={shown} is larger than {} MB", MOST_BYTES >> 20);
        Ok(bytes)
    }

    /// The end of a message about a missing file.
    pub fn looked(&self) -> String {
        let root = env::current_dir().unwrap_or_default();
        let mut looked = format!("looked in {}", shell_word(&root));
        if let Some(start) = self.start.as_ref().filter(|start| real(start).as_ref() != Some(&root))
        {
            looked += &format!(" and {}", shell_word(start));
        }
        looked
    }
}
