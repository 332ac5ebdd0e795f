//! Makes a saved input ready to judge.

use super::finding::Pair;
use crate::files::read;
use crate::{folder::Folder, lookup::Lookup, problems::Problem};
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
    copy: Option<Folder>,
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

    /// The same, but fed as a judge would send the `saved` bytes: in the statement's layout, if that is
    /// known and they break no rule.
    fn sent(mut self, problem: &Problem, saved: &[u8]) -> Result<Self> {
        let mut bytes;
        if let Some(knowledge) = &problem.knowledge {
            // What does not decode is left as it is, as a part of it might pass for a whole input.
            bytes = as_sent(saved).map_or(saved.into(), String::into_bytes);
            match knowledge.parse(&String::from_utf8_lossy(&bytes)) {
                Ok(valid) => bytes = valid.text().into(),
                Err(rule) => self.broken_rule = Some(rule.to_string()),
            }
        } else {
            bytes = text_of(&self.saved, saved)?.into();
        }
        // A given input has no file yet.
        if bytes != saved || !self.input.is_file() {
            self.input = self.copy.insert(Folder::scratch()?).write("in", bytes)?;
        }
        Ok(self)
    }

    /// Of bytes that may be from no file, or from one in another folder. It has no answer yet.
    pub fn given(problem: &Problem, name: &Path, saved: &[u8]) -> Result<Self> {
        Case { name: name.into(), saved: name.into(), ..Case::default() }.sent(problem, saved)
    }
}

pub fn text_of(name: &Path, saved: &[u8]) -> Result<String> {
    as_sent(saved).with_context(|| {
        format!("{} is neither UTF-8 nor UTF-16; save it as UTF-8", name.display())
    })
}

pub fn stored(problem: &Problem, pair: &Pair) -> Result<Case> {
    let case = Case::new(&pair.name, &pair.input, None).sent(problem, &read(&pair.input)?)?;
    let expected = pair.answer.as_ref().map(|answer| text_of(answer, &read(answer)?));
    Ok(Case { expected: expected.transpose()?, ..case })
}

/// The file that IN names, which is yet to be answered.
pub fn named_by_in(problem: &Problem, name: &Path, lookup: &Lookup) -> Result<Case> {
    let case = Case::given(problem, name, &lookup.read_input(name)?)?;
    if let Some(rule) = &case.broken_rule {
        bail!("IN={} breaks the statement: {rule}", name.display());
    }
    Ok(case)
}
