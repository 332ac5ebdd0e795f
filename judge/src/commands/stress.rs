//! `make stress`: tries a program on random inputs, and reports the smallest that breaks it.

use crate::building::checked::InputSize;
use crate::judging::diagnosis::diagnose;
use crate::judging::runner::{Fault, Outcome, Runner};
use crate::reporting::{evidence, repeat, status::Status};
use crate::stress::drafts::Hunt;
use crate::stress::generated::{generators_seed, Sampler};
use crate::terminal::{say, shell_word};
use crate::{cases::choosing, files::save, problems::Problem, settings::Settings, target};
use anyhow::Result;
use knowledge::Knowledge;
use std::time::{Duration, Instant};

/// Without CASES, the search tries the most cases, or as many as fit in the time but not the fewest.
const MOST_CASES: u64 = 500;
const FEWEST_CASES: u64 = 50;
const TIME: Duration = Duration::from_secs(5);

/// Returns whether no input broke the program.
pub fn run(settings: &Settings) -> Result<bool> {
    for problem in &settings.problems()? {
        let has_passed = match (Sampler::new(problem, &settings.tools), &problem.knowledge) {
            (Ok(sampler), _) => try_generated(problem, sampler, settings)?,
            (Err(_), Some(knowledge)) => try_drafts(problem, knowledge, settings)?,
            (Err(why), None) if settings.names_problems() => return Err(why),
            (Err(why), None) => {
                say(&format!("note: {why}"))?;
                continue;
            }
        };
        if !has_passed {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Counts the cases, and knows when there have been enough.
struct Budget {
    wanted: Option<u64>,
    tried: u64,
    start: Instant,
}

impl Budget {
    fn new(wanted: Option<u64>) -> Self {
        Budget { wanted, tried: 0, start: Instant::now() }
    }

    /// Returns whether there is to be another case.
    fn take_one(&mut self) -> bool {
        let is_late = self.tried >= FEWEST_CASES && self.start.elapsed() > TIME;
        if self.tried == self.wanted.unwrap_or(MOST_CASES) || (self.wanted.is_none() && is_late) {
            return false;
        }
        self.tried += 1;
        true
    }
}

fn try_drafts(problem: &Problem, knowledge: &Knowledge, settings: &Settings) -> Result<bool> {
    let (seed, cases) = (settings.seed()?, settings.cases()?);
    let runner = runner(problem, settings)?;
    let mut hunt = Hunt::new(&runner, knowledge)?;
    let mut budget = Budget::new(cases);
    for (draft, scale) in knowledge.drafts(seed) {
        if !budget.take_one() {
            break;
        }
        if let Some(fault) = hunt.smallest_fault(draft, scale)? {
            let which = format!("case {}, after shrinking", budget.tried);
            report(&fault, &which, budget.tried, problem, settings)?;
            return Ok(false);
        }
    }
    report_agreement(problem, "the brute force or the reference", seed, &budget)?;
    Ok(true)
}

/// After a failure it goes on, in the hope of a smaller one.
fn try_generated(problem: &Problem, mut sampler: Sampler, settings: &Settings) -> Result<bool> {
    let (seed, cases) = (settings.seed()?, settings.cases()?);
    let runner = runner(problem, settings)?;
    let mut budget = Budget::new(cases);
    let mut smallest = None;
    let mut smallest_number = 0;
    while budget.take_one() {
        let seed = generators_seed(seed, budget.tried);
        if let Some(fault) = sampler.fault(&runner, seed, smallest.as_ref())? {
            smallest = Some(fault);
            smallest_number = budget.tried;
        }
    }

    if let Some(fault) = smallest {
        let which = format!("case {smallest_number}, the smallest that fails of {}", budget.tried);
        report(&fault, &which, smallest_number, problem, settings)?;
        return Ok(false);
    }
    report_agreement(problem, "the reference", seed, &budget)?;
    if budget.tried > 1 && sampler.different_inputs() == 1 {
        say("note: they were all the same; a generator should take its seed from its argument")?;
    }
    Ok(true)
}

fn runner<'a>(problem: &'a Problem, settings: &'a Settings) -> Result<Runner<'a>> {
    let runner = Runner::build(problem, settings, InputSize::Small)?;
    for note in runner.notes() {
        eprintln!("note: {note}");
    }
    Ok(runner)
}

fn report_agreement(problem: &Problem, with: &str, seed: u64, budget: &Budget) -> Result<()> {
    say(&format!("{}: {} cases agree with {with} (SEED={seed})", problem.name, budget.tried))?;
    if budget.wanted.is_none() && budget.tried < MOST_CASES {
        let seconds = TIME.as_secs();
        say(&format!(
            "note: stopped early, as it took over {seconds} s; CASES={MOST_CASES} runs them all"
        ))?;
    }
    Ok(())
}

/// `which` names the case, and it takes `cases` to get to it.
fn report(
    fault: &Fault,
    which: &str,
    cases: u64,
    problem: &Problem,
    settings: &Settings,
) -> Result<()> {
    let Fault { input, expected, outcome: Outcome { attempt, verdict, run, .. } } = fault;
    let files = target::counter_example(&problem.name, tag(input));
    save(&files.input, input)?;
    save(&files.answer, expected)?;

    let status = Status::of(verdict).painted(0, settings.colour);
    let mut lines = vec![format!("{status} on {which}: {verdict}")];
    let cause = diagnose(attempt, &files.input, run);
    lines.extend(cause.iter().flat_map(|cause| cause.lines()));
    lines.extend(evidence::exchange(input, &files.input, expected, run));
    if !cause.is_some_and(|cause| cause.replaces_stderr) {
        lines.extend(evidence::stderr(run));
    }

    let root = repeat::distant_root(settings).map_or(String::new(), |root| shell_word(root) + "/");
    let both_files = files.input.with_extension("*");
    let folder = format!("{root}testdata/{}/", problem.name);
    let mut keep = format!("cp {root}{} {folder}", both_files.display());
    if !choosing::folder(problem).exists() {
        keep = format!("mkdir -p {folder} && {keep}");
    }
    lines.push(format!("keep:     {keep}"));
    let make = repeat::make("stress", problem, settings);
    lines.push(format!("repeat:   {make} SEED={} CASES={cases}", settings.seed()?));
    say(&lines.join("\n"))
}

/// A number from the input, so that several counter-examples can be kept side by side.
fn tag(input: &str) -> u32 {
    input.bytes().fold(0, |tag, byte| (tag * 257 + u32::from(byte)) % 999_983)
}
