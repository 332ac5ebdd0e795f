//! Makes a saved case ready to judge.

use super::finding::Pair;
use crate::files::{read, read_text, save};
use crate::problems::Problem;
use crate::text::{line, plain};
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

pub fn stored(problem: &Problem, pair: &Pair) -> Result<Case> {
    let (name, mut input, saved) = (pair.name.clone(), pair.input.clone(), read(&pair.input)?);
    let (fed, broken_rule) = as_fed(problem, &saved);
    if fed != saved {
        input = Path::new("target/cases").join(problem.name).join("as-fed").join(&name);
        input.as_mut_os_string().push(".in");
        save(&input, &fed)?;
    }
    Ok(Case { name, input, expected: read_text(&pair.answer)?, broken_rule, purpose: None })
}

/// The file that IN names, answered by the reference.
pub fn given(problem: &Problem, name: &Path, saved: &[u8]) -> Result<Case> {
    let valid = problem.parse(&String::from_utf8_lossy(&plain(saved)));
    let valid = valid.with_context(|| format!("IN={} breaks the statement", name.display()))?;
    let input = PathBuf::from(format!("target/cases/{}/given.in", problem.name));
    save(&input, valid.text().as_bytes())?;
    Ok(Case {
        name: name.into(),
        input,
        expected: line(&valid.reference()),
        broken_rule: None,
        purpose: None,
    })
}

/// An input as a judge would send it. One that breaks a rule keeps its own layout.
pub fn as_fed(problem: &Problem, saved: &[u8]) -> (Vec<u8>, Option<String>) {
    let text = plain(saved);
    match problem.parse(&String::from_utf8_lossy(&text)) {
        Ok(valid) => (valid.text().into(), None),
        Err(rule) => (text, Some(rule.to_string())),
    }
}
