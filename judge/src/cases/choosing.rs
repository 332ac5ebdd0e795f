//! Which of a problem's cases `make test` judges.

use super::finding::{self, is_sample, Pair, Stored};
use super::generating;
use super::loading::{self, Case};
use crate::problems::problem::{FullSize, Problem};
use crate::settings::Settings;
use anyhow::{bail, Result};
use std::path::Path;

pub struct Chosen {
    pub stored: Stored,
    full_size: Vec<&'static FullSize>,
}

impl Chosen {
    pub fn new(problem: &Problem, settings: &Settings) -> Result<Self> {
        let mut stored = finding::stored(&Path::new("testdata").join(problem.name));
        let mut full_size = Vec::from_iter(problem.full_size);
        if let Some(only) = settings.case.as_deref().map(Path::new) {
            let only = [only, only.strip_prefix(problem.name).unwrap_or(only)];
            let is_group = |group: &str| only.contains(&Path::new(group));
            stored.pairs.retain(|Pair { name, .. }| {
                only.contains(&&**name) || is_group("sample") && is_sample(&name.to_string_lossy())
            });
            full_size.retain(|FullSize { name, .. }| {
                is_group("full") || is_group(&format!("full/{name}"))
            });
            let half = stored.faults.iter().find(|(name, _)| only.contains(&&**name));
            if let Some((_, why)) = half.filter(|_| stored.pairs.is_empty()) {
                bail!("{why}");
            }
            stored = Stored { pairs: stored.pairs, ..Stored::default() };
        }
        Ok(Chosen { stored, full_size })
    }

    pub fn is_empty(&self) -> bool {
        self.stored.pairs.is_empty() && self.full_size.is_empty()
    }

    /// Each is loaded or generated when its turn comes.
    pub fn cases<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = Result<Case>> + 'a {
        let stored = self.stored.pairs.iter().map(|pair| loading::stored(problem, pair));
        stored.chain(self.full_size.iter().map(|case| generating::full_size(problem, case)))
    }
}
