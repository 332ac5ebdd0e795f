//! `make stress`: tries a program on random inputs, and shrinks the first that breaks it.

use crate::terminal::{say, shell_word};
use crate::trial::checked::InputSize;
use crate::trial::hunt::{Fault, Hunt};
use crate::trial::runner::{Outcome, Runner};
use crate::trial::{diagnosis::diagnose, evidence, repeat, status::Status};
use crate::{
    cases::generating::drafts, files::save, problems::Problem, settings::Settings, target,
};
use anyhow::Result;
use std::time::{Duration, Instant};

/// Without CASES, the search tries the most cases, or as many as fit in the time but not the fewest.
const MOST_CASES: u64 = 500;
const FEWEST_CASES: u64 = 50;
const TIME: Duration = Duration::from_secs(5);

/// Returns whether no input broke the program.
pub fn run(settings: &Settings) -> Result<bool> {
    for problem in &settings.problems()? {
        if !search(problem, settings)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn search(problem: &Problem, settings: &Settings) -> Result<bool> {
    let seed = settings.seed()?;
    let cases = settings.cases()?;
    let runner = Runner::build(problem, settings, InputSize::Small)?;
    for note in runner.notes() {
        eprintln!("note: {note}");
    }

    let mut hunt = Hunt::new(&runner)?;
    let start = Instant::now();
    let mut tried = 0;
    for (draft, scale) in drafts(problem, seed).take(cases.unwrap_or(MOST_CASES) as usize) {
        tried += 1;
        if let Some(fault) = hunt.smallest_fault(draft, scale)? {
            report(&fault, tried, problem, settings)?;
            return Ok(false);
        }
        if cases.is_none() && tried >= FEWEST_CASES && start.elapsed() > TIME {
            break;
        }
    }
    let agree = "cases agree with the brute force or the reference";
    say(&format!("{}: {tried} {agree} (SEED={seed})", problem.name))?;
    if cases.is_none() && tried < MOST_CASES {
        let seconds = TIME.as_secs();
        say(&format!(
            "note: stopped early, as it took over {seconds} s; CASES={MOST_CASES} runs them all"
        ))?;
    }
    Ok(true)
}

fn report(fault: &Fault, tried: u64, problem: &Problem, settings: &Settings) -> Result<()> {
    let Fault { input, expected, outcome: Outcome { attempt, verdict, run, .. } } = fault;
    let files = target::counter_example(problem.name, tag(input));
    save(&files.input, input)?;
    save(&files.answer, expected)?;

    let status = Status::of(verdict).painted(0, settings.colour);
    let mut lines = vec![format!("{status} on case {tried}, after shrinking: {verdict}")];
    let cause = diagnose(attempt, &files.input, run);
    lines.extend(cause.iter().flat_map(|cause| cause.lines()));
    lines.extend(evidence::exchange(input, &files.input, expected, run));
    if !cause.is_some_and(|cause| cause.replaces_stderr) {
        lines.extend(evidence::stderr(run));
    }

    let root = repeat::distant_root(settings).map_or(String::new(), |root| shell_word(root) + "/");
    let both_files = files.input.with_extension("*");
    lines.push(format!(
        "keep:     cp {root}{} {root}testdata/{}/",
        both_files.display(),
        problem.name
    ));
    let make = repeat::make("stress", problem, settings);
    lines.push(format!("repeat:   {make} SEED={} CASES={tried}", settings.seed()?));
    say(&lines.join("\n"))
}

/// A number from the input, so that several counter-examples can be kept side by side.
fn tag(input: &str) -> u32 {
    input.bytes().fold(0, |tag, byte| (tag * 257 + u32::from(byte)) % 999_983)
}
