//! `make stress`: tries a program on random inputs, and shrinks the first that breaks it.

use crate::trial::{diagnosis::diagnosis, evidence::evidence, hunt::Fault, hunt::Hunt};
use crate::{cases::generating::drafts, compile::attempt::on_trial, files::save};
use crate::{problems::Problem, settings::Settings, terminal::shell_word};
use anyhow::Result;
use std::io::{stdout, Write};
use std::{ops::RangeInclusive, time::Duration, time::Instant};

/// Without CASES, the search runs to the end of this range, or to its start if time is up.
const DEFAULT_CASES: RangeInclusive<u64> = 50..=500;
const DEFAULT_TIME: Duration = Duration::from_secs(5);

pub fn run(settings: &Settings) -> Result<bool> {
    settings
        .problems()?
        .iter()
        .try_fold(true, |goes_on, problem| Ok(goes_on && search(problem, settings)?))
}

fn search(problem: &Problem, settings: &Settings) -> Result<bool> {
    let (seed, cases) = (settings.seed()?, settings.cases()?);
    let attempts = on_trial(problem, settings)?;
    attempts[0].notes.iter().for_each(|note| eprintln!("note: {note}"));
    let (mut hunt, start, mut tried) = (Hunt::new(problem, &attempts)?, Instant::now(), 0);
    for (draft, scale) in drafts(problem, seed).take(cases.unwrap_or(*DEFAULT_CASES.end()) as usize)
    {
        tried += 1;
        if let Some(fault) = hunt.smallest_fault(draft, scale)? {
            return report(fault, tried).map(|()| false);
        }
        if cases.is_none() && DEFAULT_CASES.contains(&tried) && start.elapsed() > DEFAULT_TIME {
            break;
        }
    }
    let agree = "cases agree with the brute force or the reference";
    writeln!(stdout(), "{}: {tried} {agree} (SEED={seed})", problem.name)?;
    Ok(true)
}

fn report(fault: Fault, tried: u64) -> Result<()> {
    let (problem, settings) = (fault.attempt.problem, fault.attempt.settings);
    let Fault { attempt, input, expected, verdict, mut run } = fault;
    // Named after the input, so that several counter-examples can be kept side by side.
    let tag = input.bytes().fold(0, |tag: u32, byte| (tag * 257 + u32::from(byte)) % 999_983);
    let stem = format!("target/stress/{}/stress-{tag}", problem.name);
    let file = format!("{stem}.in");
    save(file.as_ref(), input.as_bytes())?;
    save(format!("{stem}.out").as_ref(), expected.as_bytes())?;

    let mut lines = vec![format!(
        "{} on case {tried}, after shrinking: {verdict}",
        crate::trial::status::Status::of(&verdict).painted(0, settings.colour)
    )];
    lines.extend(diagnosis(attempt, file.as_ref(), &mut run).unwrap_or_default());
    lines.extend(evidence(&input, file.as_ref(), &expected, &run));
    let root = crate::trial::repeat::distant_root(settings)
        .map_or(String::new(), |root| shell_word(root) + "/");
    lines.push(format!("keep:     cp {root}{stem}.* {root}testdata/{}/", problem.name));
    let repeat = crate::trial::repeat::make("stress", problem, settings);
    lines.push(format!("repeat:   {repeat} SEED={} CASES={tried}", settings.seed()?));
    Ok(writeln!(stdout(), "{}", lines.join("\n"))?)
}
