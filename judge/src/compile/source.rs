//! A source in one of the languages that `BIN=` takes.

use crate::files::read;
use crate::problems::{language::Language, Problem};
use anyhow::{ensure, Result};
use std::ffi::OsStr;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
use text::saved::is_utf16;

/// Which version of its language a source is built as.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq)]
pub enum Standard {
    /// The one that every host has.
    #[default]
    Usual,
    /// Rust 2024 or C++23.
    Latest,
}

#[derive(Clone)]
pub struct Source {
    pub file: PathBuf,
    pub language: Language,
}

impl Source {
    /// If the file's extension is one of ours.
    pub fn of(file: &Path) -> Option<Self> {
        let language = Language::of(file)?;
        Some(Source { file: file.strip_prefix(".").unwrap_or(file).into(), language })
    }

    /// A problem's own.
    pub fn of_crate(problem: &Problem) -> Self {
        Source { file: problem.entry.source.clone(), language: Language::Rust }
    }

    pub fn file_name(&self) -> &OsStr {
        self.file.file_name().expect("it has an extension")
    }

    /// Spares the user a compiler's page of errors. C, C++ and Python may have comments in another
    /// encoding of bytes, and Java is decoded before it is compiled.
    pub fn check_encoding(&self) -> Result<()> {
        let bytes = read(&self.file)?;
        let is_readable = match self.language {
            Language::Rust => !is_utf16(&bytes) && std::str::from_utf8(&bytes).is_ok(),
            Language::Cpp | Language::C | Language::Python => !is_utf16(&bytes),
            Language::Java => true,
        };
        ensure!(is_readable, "{self} is not UTF-8; save it as UTF-8");
        Ok(())
    }

    pub fn has_latest_standard(&self) -> bool {
        matches!(self.language, Language::Rust | Language::Cpp)
    }

    /// What to choose in a judge's form.
    pub fn language_name(&self, standard: Standard) -> &'static str {
        match (self.language, standard) {
            (Language::Rust, Standard::Usual) => "Rust 2021",
            (Language::Rust, Standard::Latest) => "Rust 2024",
            (Language::Cpp, Standard::Usual) => "C++20",
            (Language::Cpp, Standard::Latest) => "C++23",
            (Language::C, _) => "C",
            (Language::Python, _) => "Python 3 or PyPy 3",
            (Language::Java, _) => "Java",
        }
    }
}

/// What follows the `//` or `/* */` comment that starts `code`, if one does.
pub fn after_comment(code: &str) -> Option<&str> {
    let end = match code.get(..2)? {
        "//" => "\n",
        "/*" => "*/",
        _ => return None,
    };
    Some(code[2..].split_once(end).map_or("", |(_, rest)| rest))
}

/// Its path, as the user gave it.
impl Display for Source {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.file.display().fmt(out)
    }
}
