//! The inputs of our three problems. They come from sketches, which can be shrunk.

use super::search::{CounterExample, Inputs, Search};
use super::shrinking::shrink;
use anyhow::{Context, Result};
use itertools::Itertools;
use knowledge::sketch::{Scale, Sketch};
use knowledge::{parts::Valid, Knowledge};
use std::{collections::HashMap, path::Path, time::Duration};
use text::line;

/// While shrinking, a run counts as a hang this long after three times the slowest one that passed.
const GRACE: Duration = Duration::from_millis(200);

pub struct Sketches<'a> {
    knowledge: &'a Knowledge,
    /// No two stand for the same input.
    sketches: Box<dyn Iterator<Item = (Sketch, Scale)> + 'a>,
    latest: (Sketch, Scale),
}

impl<'a> Sketches<'a> {
    pub fn new(knowledge: &'a Knowledge, seed: u64) -> Self {
        let digest = |(sketch, _): &(Sketch, Scale)| {
            (knowledge.from_sketch)(sketch).map(|valid| text::digest(valid.text().as_bytes()))
        };
        let sketches = Box::new(knowledge.sketches(seed).unique_by(digest));
        Sketches { knowledge, sketches, latest: (Sketch::default(), Scale::Tiny) }
    }

    fn latest_input(&self) -> Result<Valid> {
        (self.knowledge.from_sketch)(&self.latest.0).context("a fresh sketch stands for no input")
    }

    fn try_sketch(&self, sketch: &Sketch, search: &mut Search) -> Result<Option<CounterExample>> {
        let Some(valid) = (self.knowledge.from_sketch)(sketch) else { return Ok(None) };
        search.try_input(valid.text(), |_| Ok(Some(line(&valid.answer(self.latest.1)))))
    }

    /// Many sketches stand for the same input, which is tried only once.
    fn shrunk(&self, search: &mut Search) -> Result<Sketch> {
        let mut fails_on = HashMap::new();
        shrink(self.latest.0.clone(), &mut |sketch| {
            let text = (self.knowledge.from_sketch)(sketch).map(|valid| valid.text());
            if !fails_on.contains_key(&text) {
                fails_on.insert(text.clone(), self.try_sketch(sketch, search)?.is_some());
            }
            Ok(fails_on[&text])
        })
    }
}

impl Inputs for Sketches<'_> {
    fn authority(&self) -> Option<&'static str> {
        Some("the brute force or the reference")
    }

    fn input(&mut self, _number: u64) -> Result<String> {
        self.latest = self.sketches.next().expect("there is no end of them");
        Ok(self.latest_input()?.text())
    }

    fn answer(&mut self, _file: &Path) -> Result<Option<String>> {
        Ok(Some(line(&self.latest_input()?.answer(self.latest.1))))
    }

    fn shrink(&self, found: &mut CounterExample, search: &mut Search) -> Result<bool> {
        let limits = search.limits;
        if found.outcome.verdict.is_over_time() {
            // Waiting out the whole limit at each step would take minutes.
            let longest = 3 * search.slowest + GRACE;
            search.limits.time = limits.time.min(longest);
            search.limits.idle = limits.idle.min(longest);
        }
        let smallest = self.shrunk(search)?;

        // Those limits may have been too short, and programs can be erratic, so confirm it.
        search.limits = limits;
        if let Some(smaller) = self.try_sketch(&smallest, search)? {
            *found = smaller;
        }
        Ok(true)
    }
}
