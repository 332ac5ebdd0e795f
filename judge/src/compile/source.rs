//! A source in one of the languages that `BIN=` takes.

use crate::problems::{hosts::Language, Problem};
use itertools::Itertools;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

const EXTENSIONS: [(&str, Language); 6] = [
    ("rs", Language::Rust),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("c", Language::C),
    ("py", Language::Python),
    ("java", Language::Java),
];

/// For a message.
pub fn extensions() -> String {
    EXTENSIONS.iter().map(|(extension, _)| format!(".{extension}")).join(", ")
}

/// Which version of its language a source is built as.
#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Standard {
    /// The one that every host has.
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
        let extension = file.extension()?;
        let &(_, language) =
            EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known))?;
        Some(Source { file: file.strip_prefix(".").unwrap_or(file).into(), language })
    }

    /// A crate's own `main.rs`.
    pub fn of_crate(problem: &Problem) -> Self {
        Source { file: Path::new(problem.name).join("src/main.rs"), language: Language::Rust }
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

/// Its path, as the user gave it.
impl Display for Source {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.file.display().fmt(out)
    }
}
