//! Tries the attempts on drafts, for the stress test.

use crate::cases::shrinking::shrink;
use crate::compile::attempt::Attempt;
use crate::problems::draft::{Draft, Scale};
use crate::run::{limits::Limits, process::Run, verdict::Verdict};
use crate::{problems::Problem, scratch::Scratch, text::line};
use anyhow::Result;
use itertools::Itertools;
use std::{collections::HashMap, fs, thread, time::Duration};

const GRACE: Duration = Duration::from_millis(200);

pub struct Fault<'a> {
    pub attempt: &'a Attempt<'a>,
    pub input: String,
    pub expected: String,
    pub verdict: Verdict,
    pub run: Run,
}

pub struct Hunt<'a> {
    problem: &'a Problem,
    attempts: &'a [Attempt<'a>],
    folder: Scratch,
    /// The longest run that passed.
    slowest: Duration,
}

impl<'a> Hunt<'a> {
    pub fn new(problem: &'a Problem, attempts: &'a [Attempt<'a>]) -> Result<Self> {
        Ok(Hunt { problem, attempts, folder: Scratch::new()?, slowest: Duration::ZERO })
    }

    /// If the draft breaks an attempt, the smallest fault that it can be shrunk to.
    pub fn smallest_fault(&mut self, draft: Draft, scale: Scale) -> Result<Option<Fault<'a>>> {
        let limits = self.attempts[0].limits;
        let Some(fault) = self.fault(&draft, scale, limits)? else { return Ok(None) };
        let mut hurried = limits;
        if matches!(fault.verdict, Verdict::TimeLimit(_) | Verdict::Idle(_)) {
            // Waiting out the whole limit at each step would take minutes.
            let patience = 3 * self.slowest + GRACE;
            (hurried.time, hurried.idle) = (limits.time.min(patience), limits.idle.min(patience));
        }
        let mut known = HashMap::new();
        let smallest = shrink(draft, &mut |draft| {
            let text = (self.problem.from_draft)(draft).map(|valid| valid.text());
            if !known.contains_key(&text) {
                known.insert(text.clone(), self.fault(draft, scale, hurried)?.is_some());
            }
            Ok(known[&text])
        })?;
        // Shrinking is impatient and programs can be erratic, so confirm what it found.
        Ok(self.fault(&smallest, scale, limits)?.or(Some(fault)))
    }

    fn fault(&mut self, draft: &Draft, scale: Scale, limits: Limits) -> Result<Option<Fault<'a>>> {
        let Some(valid) = (self.problem.from_draft)(draft) else { return Ok(None) };
        let (input, expected) = (valid.text(), line(&valid.answer(scale)));
        let file = self.folder.file("in");
        fs::write(&file, &input)?;
        let programs: Vec<_> =
            self.attempts.iter().map(|one| one.program_for(&file)).try_collect()?;
        let runs: Result<Vec<Run>> = thread::scope(|scope| {
            let running = programs.iter().map(|program| scope.spawn(|| program.run(&file, limits)));
            running.collect_vec().into_iter().map(|run| run.join().expect("no panic")).collect()
        });
        for (attempt, run) in self.attempts.iter().zip(runs?) {
            match Verdict::of(&run, &expected, limits) {
                Verdict::Accepted => self.slowest = self.slowest.max(run.time),
                verdict => return Ok(Some(Fault { attempt, input, expected, verdict, run })),
            }
        }
        Ok(None)
    }
}
