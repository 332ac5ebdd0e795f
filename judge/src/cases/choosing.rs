//! Which of a problem's cases `make test` judges.

use super::finding::{self, Stored};
use super::generating;
use super::loading::{self, Case};
use crate::problems::problem::{FullSize, Problem};
use crate::settings::Settings;
use anyhow::Result;
use std::path::Path;

pub struct Chosen {
    pub stored: Stored,
    full_size: Vec<&'static FullSize>,
}

impl Chosen {
    pub fn new(problem: &Problem, settings: &Settings) -> Self {
        let mut stored = finding::stored(&Path::new("testdata").join(problem.name));
        let mut full_size = Vec::from_iter(problem.full_size);
        if let Some(only) = &settings.case {
            let is_chosen =
                |name: &Path| only == name || *only == Path::new(problem.name).join(name);
            stored = Stored { pairs: stored.pairs, ..Stored::default() };
            stored.pairs.retain(|pair| is_chosen(&pair.name));
            full_size.retain(|FullSize(name, ..)| is_chosen(&Path::new("full").join(name)));
        }
        Chosen { stored, full_size }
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
