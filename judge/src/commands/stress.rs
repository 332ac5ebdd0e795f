//! `make stress`: tries a program on random inputs, and shrinks the first that breaks it.

use crate::files::{save, scratch};
use crate::problems::{line, Problem, Scale};
use crate::process::{Limits, Run};
use crate::program::{on_trial, Program};
use crate::report::evidence;
use crate::settings::{self, whole_number};
use crate::shrink::{shrink, Draft};
use crate::verdict::Verdict;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashMap;
use std::io::{stdout, Write};
use std::time::{Duration, Instant};
use std::{fs, ops::RangeInclusive, thread};
use tempfile::TempDir;

/// Without CASES, the search runs to the end of this range, or to its start if time is up.
const DEFAULT_CASES: RangeInclusive<u64> = 50..=500;
const DEFAULT_TIME: Duration = Duration::from_secs(5);
const GRACE: Duration = Duration::from_millis(200);

struct Fault {
    input: String,
    expected: String,
    verdict: Verdict,
    run: Run,
}

pub fn run<P: Problem>() -> Result<bool> {
    let (seed, cases) = (whole_number("SEED", 0)?.unwrap_or(1), whole_number("CASES", 1)?);
    let limits = settings::limits::<P>()?;
    let mut trial =
        Trial { programs: on_trial::<P>()?, folder: scratch()?, slowest: Duration::ZERO };
    let (start, mut tried) = (Instant::now(), 0);
    for (draft, scale) in drafts::<P>(seed).take(cases.unwrap_or(*DEFAULT_CASES.end()) as usize) {
        tried += 1;
        if let Some(fault) = trial.fault::<P>(&draft, scale, limits)? {
            let smallest = trial.shrink::<P>(draft, scale, &fault.verdict, limits)?;
            // Shrinking is impatient and programs can be erratic, so confirm what it found.
            report::<P>(trial.fault::<P>(&smallest, scale, limits)?.unwrap_or(fault), seed, tried)?;
            return Ok(false);
        }
        if cases.is_none() && DEFAULT_CASES.contains(&tried) && start.elapsed() > DEFAULT_TIME {
            break;
        }
    }
    let name = P::NAME;
    writeln!(
        stdout(),
        "{name}: {tried} cases agree with the brute force or the reference (SEED={seed})"
    )?;
    Ok(true)
}

/// The inputs for a seed. They start tiny, as a slow program leaves time for little shrinking.
pub fn drafts<P: Problem>(seed: u64) -> impl Iterator<Item = (Draft, Scale)> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..).map(move |case: u32| {
        let (size, scale) = match case % 10 {
            _ if case < 4 => (1 + case, Scale::Tiny),
            4 | 7 => (rng.u32(4..=9), Scale::Extreme),
            9 if case > 30 => (rng.u32(20..=case.min(400)), Scale::Medium),
            _ => (4 + case % 4, Scale::Tiny),
        };
        (P::draft(&mut rng, size, scale), scale)
    })
}

fn report<P: Problem>(fault: Fault, seed: u64, tried: u64) -> Result<()> {
    let Fault { input, expected, verdict, run } = fault;
    // Named after the input, so that several counter-examples can be kept side by side.
    let tag = input.bytes().fold(0, |tag: u32, byte| (tag * 257 + u32::from(byte)) % 999_983);
    let stem = format!("target/stress/{}/stress-{tag}", P::NAME);
    let file = format!("{stem}.in");
    save(file.as_ref(), input.as_bytes())?;
    save(format!("{stem}.out").as_ref(), expected.as_bytes())?;

    let mut out = stdout();
    writeln!(out, "{} on case {tried}, after shrinking: {verdict}", verdict.code())?;
    writeln!(out, "{}", evidence(&input, file.as_ref(), &expected, &run).join("\n"))?;
    writeln!(out, "keep:     cp {stem}.* testdata/{}/", P::NAME)?;
    Ok(writeln!(out, "repeat:   {} SEED={seed} CASES={tried}", settings::repeat::<P>("stress"))?)
}

struct Trial {
    programs: Vec<Program>,
    folder: TempDir,
    /// The longest run that passed.
    slowest: Duration,
}

impl Trial {
    fn fault<P: Problem>(
        &mut self,
        draft: &Draft,
        scale: Scale,
        limits: Limits,
    ) -> Result<Option<Fault>> {
        let Some(valid) = P::from_draft(draft) else { return Ok(None) };
        let (input, expected) = (valid.text(), line(&valid.answer(scale)));
        let file = self.folder.path().join("in");
        fs::write(&file, &input)?;
        let runs: Result<Vec<Run>> = thread::scope(|scope| {
            let running =
                self.programs.iter().map(|program| scope.spawn(|| program.run(&file, limits)));
            running.collect_vec().into_iter().map(|run| run.join().expect("no panic")).collect()
        });
        for run in runs? {
            match Verdict::of(&run, &expected, limits) {
                Verdict::Accepted => self.slowest = self.slowest.max(run.time),
                verdict => return Ok(Some(Fault { input, expected, verdict, run })),
            }
        }
        Ok(None)
    }

    fn shrink<P: Problem>(
        &mut self,
        draft: Draft,
        scale: Scale,
        verdict: &Verdict,
        mut limits: Limits,
    ) -> Result<Draft> {
        if matches!(verdict, Verdict::TimeLimit(_) | Verdict::Idle(_)) {
            // Waiting out the whole limit at each step would take minutes.
            let patience = 3 * self.slowest + GRACE;
            (limits.time, limits.idle) = (limits.time.min(patience), limits.idle.min(patience));
        }
        let mut known = HashMap::new();
        shrink(draft, &mut |draft| {
            let text = P::from_draft(draft).map(|valid| valid.text());
            if !known.contains_key(&text) {
                known.insert(text.clone(), self.fault::<P>(draft, scale, limits)?.is_some());
            }
            Ok(known[&text])
        })
    }
}
