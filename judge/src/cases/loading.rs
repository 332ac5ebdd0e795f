//! Makes a saved input ready to judge.

use super::finding::Pair;
use crate::files::{read, read_text};
use crate::text::{line, plain};
use crate::{problems::Problem, scratch::Scratch};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: PathBuf,
    pub input: InputFile,
    pub expected: String,
    /// The rule of the statement that the input breaks.
    pub broken_rule: Option<String>,
    /// What a full-size case is for.
    pub purpose: Option<&'static str>,
}

pub struct InputFile {
    /// The file that the user knows.
    pub saved: PathBuf,
    /// Holds a copy in the statement's layout, if the saved file differs from that.
    copy: Option<Scratch>,
}

impl InputFile {
    const COPY: &'static str = "in";

    pub fn as_saved(saved: PathBuf) -> Self {
        InputFile { saved, copy: None }
    }

    pub fn copied(saved: PathBuf, bytes: &[u8]) -> Result<Self> {
        let folder = Scratch::new()?;
        fs::write(folder.file(Self::COPY), bytes)?;
        Ok(InputFile { saved, copy: Some(folder) })
    }

    /// The file that a program is fed.
    pub fn fed(&self) -> PathBuf {
        self.copy.as_ref().map_or(self.saved.clone(), |folder| folder.file(Self::COPY))
    }
}

/// An input as a judge would send it.
pub struct Fed {
    pub bytes: Vec<u8>,
    /// If it breaks a rule of the statement, it keeps its own layout.
    pub broken_rule: Option<String>,
}

impl Fed {
    pub fn of(problem: &Problem, saved: &[u8]) -> Self {
        let bytes = plain(saved);
        match problem.parse(&String::from_utf8_lossy(&bytes)) {
            Ok(valid) => Fed { bytes: valid.text().into(), broken_rule: None },
            Err(rule) => Fed { bytes, broken_rule: Some(rule.to_string()) },
        }
    }
}

pub fn stored(problem: &Problem, pair: &Pair) -> Result<Case> {
    let saved = read(&pair.input)?;
    let fed = Fed::of(problem, &saved);
    let input = if fed.bytes == saved {
        InputFile::as_saved(pair.input.clone())
    } else {
        InputFile::copied(pair.input.clone(), &fed.bytes)?
    };
    Ok(Case {
        name: pair.name.clone(),
        input,
        expected: read_text(&pair.answer)?,
        broken_rule: fed.broken_rule,
        purpose: None,
    })
}

/// The file that IN names, answered by the reference.
pub fn given(problem: &Problem, name: &Path, saved: &[u8]) -> Result<Case> {
    let valid = problem.parse(&String::from_utf8_lossy(&plain(saved)));
    let valid = valid.with_context(|| format!("IN={} breaks the statement", name.display()))?;
    let input = InputFile::copied(name.into(), valid.text().as_bytes())?;
    Ok(Case {
        name: name.into(),
        input,
        expected: line(&valid.reference()),
        broken_rule: None,
        purpose: None,
    })
}
