//! The stress test on a problem's drafts, which can be shrunk.

use super::shrinking::shrink;
use crate::judging::runner::{Fault, Runner};
use crate::{run::limits::Limits, scratch::Scratch};
use anyhow::Result;
use knowledge::draft::{Draft, Scale};
use knowledge::Knowledge;
use std::{collections::HashMap, fs, time::Duration};
use text::line;

/// While shrinking, a run counts as a hang this long after three times the slowest one that passed.
const GRACE: Duration = Duration::from_millis(200);

pub struct Hunt<'a> {
    runner: &'a Runner<'a>,
    knowledge: &'a Knowledge,
    folder: Scratch,
    /// The longest run that passed.
    slowest: Duration,
}

impl<'a> Hunt<'a> {
    pub fn new(runner: &'a Runner, knowledge: &'a Knowledge) -> Result<Self> {
        Ok(Hunt { runner, knowledge, folder: Scratch::new()?, slowest: Duration::ZERO })
    }

    /// If the draft breaks an attempt, the smallest fault that it can be shrunk to.
    pub fn smallest_fault(&mut self, draft: Draft, scale: Scale) -> Result<Option<Fault<'a>>> {
        let limits = self.runner.allowance.limits;
        let Some(fault) = self.fault(&draft, scale, limits)? else { return Ok(None) };

        // Waiting out the whole limit at each step would take minutes.
        let step_limits =
            if fault.outcome.verdict.is_over_time() { self.hurried() } else { limits };
        let smallest = self.shrunk(draft, scale, step_limits)?;
        // Those limits may have been too short, and programs can be erratic, so confirm it.
        Ok(self.fault(&smallest, scale, limits)?.or(Some(fault)))
    }

    fn hurried(&self) -> Limits {
        let limits = self.runner.allowance.limits;
        let longest = 3 * self.slowest + GRACE;
        Limits { time: limits.time.min(longest), idle: limits.idle.min(longest), ..limits }
    }

    /// Many drafts stand for the same input, which is tried only once.
    fn shrunk(&mut self, draft: Draft, scale: Scale, limits: Limits) -> Result<Draft> {
        let mut fails_on = HashMap::new();
        shrink(draft, &mut |draft| {
            let text = (self.knowledge.from_draft)(draft).map(|valid| valid.text());
            if !fails_on.contains_key(&text) {
                fails_on.insert(text.clone(), self.fault(draft, scale, limits)?.is_some());
            }
            Ok(fails_on[&text])
        })
    }

    fn fault(&mut self, draft: &Draft, scale: Scale, limits: Limits) -> Result<Option<Fault<'a>>> {
        let Some(valid) = (self.knowledge.from_draft)(draft) else { return Ok(None) };
        let input = valid.text();
        let expected = line(&valid.answer(scale));
        let file = self.folder.file("in");
        fs::write(&file, &input)?;
        for outcome in self.runner.outcomes_at_once(&file, &expected, limits)? {
            if !outcome.passed() {
                return Ok(Some(Fault { input, expected, outcome }));
            }
            self.slowest = self.slowest.max(outcome.run.time);
        }
        Ok(None)
    }
}
