//! The languages that `BIN=` takes as source.

use super::job::{Built, Job};
use super::{cpp, java, python, rust};
use crate::{files::Scratch, problems::Problem, settings::Settings};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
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
    pub fn of(file: &Path) -> Option<Language> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        EXTENSIONS.iter().find(|(known, _)| *known == extension).map(|&(_, language)| language)
    }

    pub fn extensions() -> String {
        EXTENSIONS.iter().map(|(extension, _)| format!(".{extension}")).join(", ")
    }
}

#[derive(Clone)]
pub struct Source {
    pub file: PathBuf,
    pub language: Language,
}

impl Source {
    pub fn of(file: &Path) -> Option<Self> {
        Some(Source {
            file: file.strip_prefix(".").unwrap_or(file).into(),
            language: Language::of(file)?,
        })
    }

    /// A crate's own `main.rs`.
    pub fn of_crate(problem: &Problem) -> Self {
        Source { file: Path::new(problem.name).join("src/main.rs"), language: Language::Rust }
    }

    /// Builds it as the problem's judge does.
    pub fn build(&self, problem: &Problem, settings: &Settings) -> Result<Built> {
        let folder = Scratch::new()?;
        let job = Job { source: &self.file, problem, settings, folder: &folder.0 };
        let mut built = self.try_build(job)?;
        built.program.build = Some(folder);
        Ok(built)
    }

    fn try_build(&self, job: Job) -> Result<Built> {
        match self.language {
            Language::Rust => rust::build(job),
            Language::Cpp => cpp::build(job),
            Language::C => cpp::build_c(job),
            Language::Python => python::build(job),
            Language::Java => java::build(job),
        }
    }
}
