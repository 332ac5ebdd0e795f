//! The languages that we build.

use itertools::Itertools;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    C,
    Python,
    Java,
}

const EXTENSIONS: [(&str, Language); 6] = [
    ("rs", Language::Rust),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("c", Language::C),
    ("py", Language::Python),
    ("java", Language::Java),
];

impl Language {
    /// If the file's extension is one of ours.
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?;
        let known = EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        known.map(|&(_, language)| language)
    }
}

/// For a message.
pub fn extensions() -> String {
    EXTENSIONS.iter().map(|(extension, _)| format!(".{extension}")).join(", ")
}
