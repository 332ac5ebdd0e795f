//! Makes a saved input ready to judge.

use super::finding::Pair;
use crate::files::{read, read_text, save};
use crate::text::{line, plain};
use crate::{problems::Problem, target};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: PathBuf,
    /// The file that a program is fed.
    pub input: PathBuf,
    pub expected: String,
    /// The rule of the statement that the input breaks.
    pub broken_rule: Option<String>,
    /// What a full-size case is for.
    pub purpose: Option<&'static str>,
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
    let mut input = pair.input.clone();
    if fed.bytes != saved {
        input = target::as_fed(problem.name, &pair.name);
        save(&input, fed.bytes)?;
    }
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
    let input = target::given(problem.name);
    save(&input, valid.text())?;
    Ok(Case {
        name: name.into(),
        input,
        expected: line(&valid.reference()),
        broken_rule: None,
        purpose: None,
    })
}
