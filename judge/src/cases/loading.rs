//! Makes a saved input ready to judge.

use super::finding::Pair;
use crate::files::read;
use crate::{problems::Problem, scratch::Scratch};
use anyhow::{bail, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use text::saved::as_sent;

pub struct Case {
    pub name: PathBuf,
    pub input: InputFile,
    pub expected: Option<String>,
    /// The rule of the statement that the input breaks.
    pub broken_rule: Option<String>,
    /// What a full-size case is for.
    pub purpose: Option<&'static str>,
}

pub struct InputFile {
    /// The file that the user knows.
    pub saved: PathBuf,
    /// Holds a copy as a judge would send it, if the saved file differs from that.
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
    /// Where the statement's layout is known, that is what a judge sends. `name` is for an error.
    pub fn of(problem: &Problem, name: &Path, saved: &[u8]) -> Result<Self> {
        let Some(knowledge) = &problem.knowledge else {
            return Ok(Fed { bytes: text_of(name, saved)?.into(), broken_rule: None });
        };
        // What does not decode is left as it is, as a part of it might pass for a whole input.
        let bytes = as_sent(saved).map_or(saved.into(), String::into_bytes);
        Ok(match knowledge.parse(&String::from_utf8_lossy(&bytes)) {
            Ok(valid) => Fed { bytes: valid.text().into(), broken_rule: None },
            Err(rule) => Fed { bytes, broken_rule: Some(rule.to_string()) },
        })
    }
}

pub fn text_of(name: &Path, saved: &[u8]) -> Result<String> {
    as_sent(saved).with_context(|| {
        format!("{} is neither UTF-8 nor UTF-16; save it as UTF-8", name.display())
    })
}

pub fn stored(problem: &Problem, pair: &Pair) -> Result<Case> {
    let saved = read(&pair.input)?;
    let fed = Fed::of(problem, &pair.input, &saved)?;
    let input = if fed.bytes == saved {
        InputFile::as_saved(pair.input.clone())
    } else {
        InputFile::copied(pair.input.clone(), &fed.bytes)?
    };
    Ok(Case {
        name: pair.name.clone(),
        input,
        expected: pair.answer.as_ref().map(|answer| text_of(answer, &read(answer)?)).transpose()?,
        broken_rule: fed.broken_rule,
        purpose: None,
    })
}

/// The file that IN names, which is yet to be answered.
pub fn given(problem: &Problem, name: &Path, saved: &[u8]) -> Result<Case> {
    let fed = Fed::of(problem, name, saved)?;
    if let Some(rule) = fed.broken_rule {
        bail!("IN={} breaks the statement: {rule}", name.display());
    }
    let input = InputFile::copied(name.into(), &fed.bytes)?;
    Ok(Case { name: name.into(), input, expected: None, broken_rule: None, purpose: None })
}
