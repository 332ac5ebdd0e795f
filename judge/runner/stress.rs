//! `make stress`: compares a program with the brute force, and shrinks the input that breaks it.

use super::cases::save;
use super::problem::{line, Problem, NAME};
use super::settings::{shell_word, Program, Settings};
use super::verdict::{excerpt, judge, Verdict};
use anyhow::Result;
use itertools::Itertools;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use std::collections::HashMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{fs, ops::RangeInclusive, path::PathBuf};
use tempfile::NamedTempFile;

/// Without CASES, the search runs to the end of this range, or to its start if time is up.
const DEFAULT_CASES: RangeInclusive<usize> = 50..=500;
const DEFAULT_TIME: Duration = Duration::from_secs(5);
const SHRINK_TIME: Duration = Duration::from_secs(8);
const GRACE: Duration = Duration::from_millis(200);

pub struct Fault<P> {
    pub input: P,
    pub verdict: Verdict,
    pub got: String,
}

pub fn run<P: Problem>(settings: &Settings) -> Result<ExitCode> {
    let (tried, fault) = search::<P>(&settings.on_trial()?, settings)?;
    let Some(Fault { input, verdict, got }) = fault else {
        println!("{NAME}: {tried} cases agree with the brute force (SEED={})", settings.seed);
        return Ok(ExitCode::SUCCESS);
    };
    let (text, expected) = (input.text(), line(&input.brute_force()));
    // Named after the input, so that several counter-examples can be kept side by side.
    let tag = text.bytes().fold(0, |tag: u32, byte| (tag * 257 + u32::from(byte)) % 999_983);
    let stem = format!("target/stress/{NAME}/stress-{tag}");
    save(&PathBuf::from(format!("{stem}.in")), text.as_bytes())?;
    save(&PathBuf::from(format!("{stem}.out")), expected.as_bytes())?;

    let mut repeat = format!("make stress P={NAME}");
    if let Some(bin) = &settings.bin {
        repeat += &format!(" BIN={}", shell_word(bin));
    }
    if let Verdict::TimeLimit(limit) = verdict {
        repeat += &format!(" TL={}", limit.as_secs_f64());
    }
    println!("{} on case {tried}, after shrinking: {verdict}", verdict.code());
    print!("input:\n{text}expected: {expected}");
    println!("got:      {}", if got.is_empty() { "nothing" } else { &got });
    println!("keep:     cp {stem}.* testdata/{NAME}/");
    println!("repeat:   {repeat} SEED={} CASES={tried}", settings.seed);
    Ok(ExitCode::FAILURE)
}

/// The inputs for a seed. They start tiny, so that even an unshrunk fault is easy to read.
pub fn inputs<P: Problem>(seed: u64) -> impl Iterator<Item = Box<dyn ValueTree<Value = P>>> {
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
    let mut runner = TestRunner::new_with_rng(Config::default(), rng);
    (0..).map(move |case: usize| {
        let size = if case < 4 { 1 + case } else { 4 + case % 4 };
        P::small(size).new_tree(&mut runner).expect("no input is rejected")
    })
}

/// How many inputs were tried, and the smallest fault found if the last one failed.
pub fn search<P: Problem>(
    programs: &[Program],
    settings: &Settings,
) -> Result<(usize, Option<Fault<P>>)> {
    let mut trial = Trial { programs, file: NamedTempFile::new()?, slowest: Duration::ZERO };
    let (start, mut tried) = (Instant::now(), 0);
    for tree in inputs::<P>(settings.seed).take(settings.cases.unwrap_or(*DEFAULT_CASES.end())) {
        tried += 1;
        if let Some(fault) = trial.fault(tree.current(), settings.time_limit)? {
            let patience = match fault.verdict {
                // Waiting out the whole limit at each step would take minutes.
                Verdict::TimeLimit(limit) => limit.min(3 * trial.slowest + GRACE),
                _ => settings.time_limit,
            };
            let smallest = trial.shrink(tree, patience)?;
            // Shrinking is impatient and programs can be erratic, so confirm what it found.
            return Ok((tried, trial.fault(smallest, settings.time_limit)?.or(Some(fault))));
        }
        if settings.cases.is_none()
            && DEFAULT_CASES.contains(&tried)
            && start.elapsed() > DEFAULT_TIME
        {
            break;
        }
    }
    Ok((tried, None))
}

struct Trial<'a> {
    programs: &'a [Program],
    file: NamedTempFile,
    /// The longest run that ended by itself.
    slowest: Duration,
}

impl Trial<'_> {
    fn fault<P: Problem>(&mut self, input: P, limit: Duration) -> Result<Option<Fault<P>>> {
        fs::write(&self.file, input.text())?;
        let expected = line(&input.brute_force());
        for program in self.programs {
            let (verdict, run) = judge(&program.path, self.file.path(), &expected, limit)?;
            if run.status.is_some() {
                self.slowest = self.slowest.max(run.time);
            }
            if verdict != Verdict::Accepted {
                let got = String::from_utf8_lossy(&run.stdout);
                let got = excerpt(&got.split_ascii_whitespace().take(81).join(" "), 80);
                return Ok(Some(Fault { input, verdict, got }));
            }
        }
        Ok(None)
    }

    fn shrink<P: Problem>(
        &mut self,
        mut tree: impl ValueTree<Value = P>,
        limit: Duration,
    ) -> Result<P> {
        let (start, mut smallest) = (Instant::now(), tree.current());
        let mut known = HashMap::from([(smallest.text(), true)]);
        let mut fails = true;
        while start.elapsed() < SHRINK_TIME && (!fails && tree.complicate() || tree.simplify()) {
            let input = tree.current();
            fails = match known.get(&input.text()) {
                Some(&fails) => fails,
                None => self.fault(input.clone(), limit)?.is_some(),
            };
            known.insert(input.text(), fails);
            if fails {
                smallest = input;
            }
        }
        Ok(smallest)
    }
}
