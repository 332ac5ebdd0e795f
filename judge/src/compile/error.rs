//! Why a source did not become a program.

use super::kept::Folder;
use anyhow::anyhow;
use paste::Repairs;
use std::fmt::{self, Display, Formatter};

pub enum BuildError {
    /// The compiler found fault with the source.
    Rejected(Box<Rejection>),
    /// Anything else, such as a missing compiler, an endless compile or a full disk.
    Other(anyhow::Error),
}

pub struct Rejection {
    pub compiler_says: String,
    /// How often that names the source, as a measure of how much is wrong with it.
    pub mentions: usize,
    /// One line of our own.
    pub summary: String,
    pub remedy: Option<Remedy>,
}

/// What another try could change, if that may be why this one failed.
pub enum Remedy {
    Repair(Repairs),
    DropHeader(Folder),
    LightenChecks,
}

impl Rejection {
    /// Whether a C or C++ compiler has found an error at a line of code. A linker's errors have no
    /// line, and a damaged precompiled header's are fatal.
    pub fn is_in_code(&self) -> bool {
        let mut errors = self.compiler_says.lines().filter_map(|line| line.split_once(": error: "));
        errors.any(|(location, _)| location.contains(':') && location.ends_with(char::is_numeric))
    }
}

impl BuildError {
    /// Shows the user what the compiler said, and leaves the one-line error.
    pub fn shown(self) -> anyhow::Error {
        match self {
            BuildError::Rejected(rejection) => {
                if !rejection.compiler_says.is_empty() {
                    eprintln!("{}", rejection.compiler_says);
                }
                anyhow!(rejection.summary)
            }
            BuildError::Other(why) => why,
        }
    }
}

impl Display for BuildError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            BuildError::Rejected(rejection) => write!(out, "{}", rejection.summary),
            BuildError::Other(why) => write!(out, "{why:#}"),
        }
    }
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(why: E) -> Self {
        BuildError::Other(why.into())
    }
}
