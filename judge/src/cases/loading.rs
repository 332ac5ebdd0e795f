//! Makes a saved input ready to judge.

use super::finding::Pair;
use crate::files::read;
use crate::{folder::Folder, problems::Problem};
use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};
use text::saved::as_sent;

#[derive(Default)]
pub struct Case {
    pub name: PathBuf,
    /// The file that the user knows.
    pub saved: PathBuf,
    /// The one that a program is fed: that, or a copy as a judge would send it.
    pub input: PathBuf,
    pub expected: Option<String>,
    /// The rule of the statement that the input breaks.
    pub broken_rule: Option<String>,
    /// What a full-size case is for.
    pub purpose: Option<&'static str>,
    _copy: Option<Folder>,
}

impl Case {
    /// Of a file that is as a judge would send it.
    pub fn new(name: &Path, file: &Path, expected: Option<String>) -> Self {
        Case {
            name: name.into(),
            saved: file.into(),
            input: file.into(),
            expected,
            ..Case::default()
        }
    }

    /// The same, but a program gets these bytes.
    pub fn fed_as(self, bytes: impl AsRef<[u8]>) -> Result<Self> {
        let folder = Folder::scratch()?;
        Ok(Case { input: folder.write("in", bytes)?, _copy: Some(folder), ..self })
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
    let expected =
        pair.answer.as_ref().map(|answer| text_of(answer, &read(answer)?)).transpose()?;
    let case =
        Case { broken_rule: fed.broken_rule, ..Case::new(&pair.name, &pair.input, expected) };
    if fed.bytes == saved {
        Ok(case)
    } else {
        case.fed_as(fed.bytes)
    }
}

/// The file that IN names, which is yet to be answered.
pub fn given(problem: &Problem, name: &Path, saved: &[u8]) -> Result<Case> {
    let fed = Fed::of(problem, name, saved)?;
    if let Some(rule) = fed.broken_rule {
        bail!("IN={} breaks the statement: {rule}", name.display());
    }
    Case::new(name, name, None).fed_as(fed.bytes)
}
