//! `make bench`: time and peak memory, as a Markdown table.

use super::{for_each_problem, pass_over};
use crate::cases::choosing;
use crate::cases::loading::{self, Case};
use crate::compile::request::Builder;
use crate::judging::{reference::known_answer, runner::Runner, task::Task};
use crate::options::{HowMany, Options};
use crate::problems::{current, language::Language};
use crate::programs::checked::InputSize;
use crate::run::limits::{megabytes, Limits, MEGABYTE};
use crate::run::program::Program;
use crate::terminal::{excerpt, say};
use crate::{problems::Problem, reporting::status::Status};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::time::{Duration, Instant};

/// A program gets the most runs, or as many as fit in the time but not the fewest.
const MOST_RUNS: usize = 41;
const FEWEST_RUNS: usize = 3;
const TIME: Duration = Duration::from_secs(2);

pub fn run(options: &Options) -> Result<bool> {
    let how_many = if options.typed_input().is_some() { HowMany::One } else { HowMany::Any };
    for_each_problem(options, how_many, |choice| {
        let (problem, options) = (&Problem::of(&choice.entry)?, &choice.options);
        if let Some(why) = problem.why_not_judged() {
            return pass_over(&why, choice);
        }
        let cases = cases_to_time(problem, options)?;
        // DEBUG=1 does not count here.
        let of_user = Options { debug: false, ..options.clone() };
        let of_crate = Options { bin: None, ..of_user.clone() };
        print_table(problem, &cases, &runners(problem, &of_crate, &of_user)?)?;
        Ok(true)
    })
}

/// The file that IN names, or else the full-size cases, or else the stored ones.
fn cases_to_time(problem: &Problem, options: &Options) -> Result<Vec<Case>> {
    if let Some(file) = options.typed_input() {
        let mut case = loading::named_by_in(problem, file, &options.tools.lookup)?;
        // The user's own reference may be a brute force, and the input too large for it.
        case.expected = known_answer(problem, &case.input)?;
        return Ok(vec![case]);
    }

    let mut pairs = Vec::new();
    if problem.full_size().is_empty() {
        let stored = choosing::stored(problem);
        match stored.leftovers.faults.first() {
            Some(fault) if stored.pairs.is_empty() => bail!("{}", fault.why),
            _ => pairs = stored.pairs,
        }
    }
    choosing::all(problem, pairs).iter().map(|listed| listed.load(problem)).collect()
}

/// The crate's builds, and then the user's program if there is one.
fn runners<'a>(
    problem: &'a Problem,
    of_crate: &'a Options,
    of_user: &'a Options,
) -> Result<Vec<Runner<'a>>> {
    let build = |options, builder| Runner::build(problem, options, builder, InputSize::Large);
    let own =
        || anyhow::Ok(vec![build(of_crate, Builder::Compiler)?, build(of_crate, Builder::Cargo)?]);
    if of_user.bin.is_none() {
        return own();
    }
    let mut runners = Vec::new();
    if !current::is_untouched(&problem.entry) {
        match own() {
            Ok(own) => runners = own,
            Err(why) => say(&format!("note: only BIN= is timed, as {why:#}"))?,
        }
    }
    runners.push(build(of_user, Builder::Compiler)?);
    Ok(runners)
}

fn print_table(problem: &Problem, cases: &[Case], runners: &[Runner]) -> Result<()> {
    let mut labels = runners.iter().map(|runner| runner.attempt.label().to_owned()).collect_vec();
    labels.extend(["cat".into(), "judge's limit".into()]);
    print_row(&problem.entry.name, &labels)?;
    print_row(&"-".repeat(22), &vec!["-".repeat(17) + ":"; labels.len()])?;

    for case in cases {
        let mut cells: Vec<String> =
            runners.iter().map(|runner| cell(runner, case)).try_collect()?;
        let cat = median_ms(&Program::new("cat"), Task::plain(&case.input, Limits::NONE))?;
        cells.push(format!("{cat:.1} ms"));
        cells.push(judges_limit(problem, runners));
        let name = case.name.strip_prefix("full").unwrap_or(&case.name);
        print_row(&excerpt(&name.to_string_lossy(), 60), &cells)?;
    }
    say("")
}

/// With the time for C++ too, if that differs and the table has a source in C++.
fn judges_limit(problem: &Problem, runners: &[Runner]) -> String {
    let mut limit = format!("{} ms", problem.time_limit.as_millis());
    let has_cpp = runners.iter().any(|runner| runner.attempt.language() == Some(Language::Cpp));
    if let Some(time) = problem.cpp_time_limit.filter(|_| has_cpp) {
        limit = format!("{} ms (Rust: {limit})", time.as_millis());
    }
    format!("{limit}, {} MB", problem.memory_limit / MEGABYTE)
}

fn print_row(name: &str, cells: &[String]) -> Result<()> {
    say(&format!("| {name:22} | {:>18} |", cells.iter().format(" | ")))
}

/// A failing program gets its verdict in place of figures.
fn cell(runner: &Runner, case: &Case) -> Result<String> {
    let task = runner.task(case);
    let outcome = runner.outcome(task)?;
    if outcome.has_failed() {
        return Ok(Status::of(&outcome.verdict).code().into());
    }
    let median = median_ms(&runner.attempt.built.program, task)?;
    Ok(format!("{median:.1} ms, {:.1} MB", megabytes(outcome.run.memory)))
}

fn median_ms(program: &Program, task: Task) -> Result<f64> {
    let start = Instant::now();
    let mut times = Vec::new();
    while times.len() < MOST_RUNS {
        times.push(task.run(program)?.time);
        if times.len() >= FEWEST_RUNS && start.elapsed() >= TIME {
            break;
        }
    }
    times.sort();
    Ok(1000.0 * times[times.len() / 2].as_secs_f64())
}
