//! The loop of the stress test.

use crate::cases::loading::Case;
use crate::folder::Folder;
use crate::judging::runner::{Outcome, Runner};
use crate::judging::task::Task;
use crate::run::{limits::Limits, verdict::Verdict};
use anyhow::{Error, Result};
use std::time::{Duration, Instant};
use std::{collections::HashSet, path::Path};

/// Without CASES, the search tries the most cases, or as many as fit in the time but not the fewest.
pub const MOST_CASES: u64 = 500;
const FEWEST_CASES: u64 = 50;
pub const TIME: Duration = Duration::from_secs(5);

pub trait Inputs {
    /// What the answers are from, if there are any.
    fn authority(&self) -> Option<&'static str>;

    /// That of the case `number`. They are asked for in order, from 1.
    fn input(&mut self, number: u64) -> Result<String>;

    /// To the latest input, which `file` holds.
    fn answer(&mut self, file: &Path) -> Result<Option<String>>;

    /// For an error that the latest input has led to.
    fn blame(&self, why: Error) -> Error {
        why
    }

    /// Makes the latest input as small as it can, and returns whether inputs can be shrunk at all.
    fn shrink(&self, _found: &mut CounterExample, _search: &mut Search) -> Result<bool> {
        Ok(false)
    }
}

/// An input that the attempt fails, or that the checker does.
pub struct CounterExample {
    pub input: String,
    pub expected: Option<String>,
    pub outcome: Outcome,
}

impl CounterExample {
    fn has_verdict(&self) -> bool {
        !matches!(self.outcome.verdict, Verdict::HelperFault(_))
    }
}

pub struct Search<'a> {
    runner: &'a Runner<'a>,
    /// For each run.
    pub limits: Limits,
    folder: Folder,
    /// The longest run that passed.
    pub slowest: Duration,
    /// How many inputs were made.
    pub made: u64,
    /// Hashes of them.
    seen: HashSet<u64>,
    /// With the number of its case.
    pub smallest: Option<(CounterExample, u64)>,
    pub is_shrunk: bool,
    /// Whether it took too long to try all cases.
    pub is_late: bool,
    /// What has kept it from going on.
    pub error: Option<Error>,
}

impl<'a> Search<'a> {
    /// After a failure that cannot be shrunk it goes on, in the hope of a smaller one.
    pub fn run(runner: &'a Runner, inputs: &mut dyn Inputs, cases: Option<u64>) -> Result<Self> {
        let mut search = Search {
            runner,
            limits: runner.allowance.limits,
            folder: Folder::scratch()?,
            slowest: Duration::ZERO,
            made: 0,
            seen: HashSet::new(),
            smallest: None,
            is_shrunk: false,
            is_late: false,
            error: None,
        };
        let start = Instant::now();
        while search.made < cases.unwrap_or(MOST_CASES) && !search.is_over() {
            search.is_late =
                cases.is_none() && search.made >= FEWEST_CASES && start.elapsed() > TIME;
            if !search.is_late {
                search.error = search.try_next(inputs).err().map(|why| inputs.blame(why));
            }
        }
        Ok(search)
    }

    pub fn different_inputs(&self) -> u64 {
        self.seen.len() as u64
    }

    fn is_over(&self) -> bool {
        let has_lost_checker =
            self.smallest.as_ref().is_some_and(|(found, _)| !found.has_verdict());
        self.is_shrunk || self.is_late || self.error.is_some() || has_lost_checker
    }

    fn try_next(&mut self, inputs: &mut dyn Inputs) -> Result<()> {
        self.made += 1;
        let input = inputs.input(self.made)?;
        let is_new = self.seen.insert(text::digest(input.as_bytes()));
        if !is_new
            || self.smallest.as_ref().is_some_and(|(found, _)| input.len() >= found.input.len())
        {
            return Ok(());
        }

        let Some(mut found) = self.try_input(input, |file| inputs.answer(file))? else {
            return Ok(());
        };
        // The checker's crash must not take the place of the program's failure.
        if found.has_verdict() || self.smallest.is_none() {
            let shrinking = inputs.shrink(&mut found, self);
            self.smallest = Some((found, self.made));
            self.is_shrunk = shrinking?;
        }
        Ok(())
    }

    pub fn try_input(
        &mut self,
        input: String,
        answer: impl FnOnce(&Path) -> Result<Option<String>>,
    ) -> Result<Option<CounterExample>> {
        let file = self.folder.write("in", &input)?;
        let case = Case::new(&file, &file, answer(&file)?);
        let outcome =
            self.runner.outcome(Task { limits: self.limits, ..self.runner.task(&case) })?;
        if !outcome.has_failed() {
            self.slowest = self.slowest.max(outcome.run.time);
            return Ok(None);
        }
        Ok(Some(CounterExample { input, expected: case.expected, outcome }))
    }
}
