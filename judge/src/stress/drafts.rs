//! The inputs of our three problems. They come from drafts, which can be shrunk.

use super::search::{Bench, CounterExample, Inputs};
use super::shrinking::shrink;
use crate::run::limits::Limits;
use anyhow::{Context, Result};
use itertools::Itertools;
use knowledge::draft::{Draft, Scale};
use knowledge::{parts::Valid, Knowledge};
use std::{collections::HashMap, path::Path, time::Duration};
use text::line;

/// While shrinking, a run counts as a hang this long after three times the slowest one that passed.
const GRACE: Duration = Duration::from_millis(200);

pub struct Drafts<'a> {
    knowledge: &'a Knowledge,
    /// No two stand for the same input.
    drafts: Box<dyn Iterator<Item = (Draft, Scale)> + 'a>,
    latest: (Draft, Scale),
}

impl<'a> Drafts<'a> {
    pub fn new(knowledge: &'a Knowledge, seed: u64) -> Self {
        let digest = |(draft, _): &(Draft, Scale)| {
            (knowledge.from_draft)(draft).map(|valid| text::digest(valid.text().as_bytes()))
        };
        let drafts = Box::new(knowledge.drafts(seed).unique_by(digest));
        Drafts { knowledge, drafts, latest: (Draft::default(), Scale::Tiny) }
    }

    fn latest_input(&self) -> Result<Valid> {
        (self.knowledge.from_draft)(&self.latest.0).context("a fresh draft stands for no input")
    }

    fn try_draft<'b>(
        &self,
        draft: &Draft,
        bench: &mut Bench<'b>,
        limits: Limits,
    ) -> Result<Option<CounterExample<'b>>> {
        let Some(valid) = (self.knowledge.from_draft)(draft) else { return Ok(None) };
        bench.try_input(valid.text(), |_| Ok(line(&valid.answer(self.latest.1))), limits)
    }

    /// Many drafts stand for the same input, which is tried only once.
    fn shrunk(&self, bench: &mut Bench, limits: Limits) -> Result<Draft> {
        let mut fails_on = HashMap::new();
        shrink(self.latest.0.clone(), &mut |draft| {
            let text = (self.knowledge.from_draft)(draft).map(|valid| valid.text());
            if !fails_on.contains_key(&text) {
                fails_on.insert(text.clone(), self.try_draft(draft, bench, limits)?.is_some());
            }
            Ok(fails_on[&text])
        })
    }
}

impl Inputs for Drafts<'_> {
    fn authority(&self) -> &'static str {
        "the brute force or the reference"
    }

    fn input(&mut self, _number: u64) -> Result<String> {
        self.latest = self.drafts.next().expect("there is no end of them");
        Ok(self.latest_input()?.text())
    }

    fn answer(&self, _file: &Path) -> Result<String> {
        Ok(line(&self.latest_input()?.answer(self.latest.1)))
    }

    fn shrink<'a>(&self, found: &mut CounterExample<'a>, bench: &mut Bench<'a>) -> Result<bool> {
        let limits = bench.runner.allowance.limits;
        // Waiting out the whole limit at each step would take minutes.
        let longest = 3 * bench.slowest + GRACE;
        let hurried =
            Limits { time: limits.time.min(longest), idle: limits.idle.min(longest), ..limits };
        let smallest = self
            .shrunk(bench, if found.outcome.verdict.is_over_time() { hurried } else { limits })?;

        // Those limits may have been too short, and programs can be erratic, so confirm it.
        if let Some(smaller) = self.try_draft(&smallest, bench, limits)? {
            *found = smaller;
        }
        Ok(true)
    }
}
