//! `make bench`: time and peak memory on the full-size cases, as a Markdown table.

use crate::cases::{generating, loading::Case};
use crate::compile::attempt::{of_crate, of_user, Attempt};
use crate::run::limits::{megabytes, Limits, MEGABYTE, MEMORY_LIMIT};
use crate::run::{program::Place, program::Program, verdict::Verdict};
use crate::{problems::Problem, settings::Settings};
use anyhow::Result;
use itertools::{chain, Itertools};
use std::io::{stdout, Write};
use std::{ops::RangeInclusive, time::Duration};

/// A program runs to the end of this range, or to its start if it has used up `TIME`.
const RUNS: RangeInclusive<usize> = 3..=41;
const TIME: Duration = Duration::from_secs(2);

pub fn run(settings: &Settings) -> Result<()> {
    let settings = &mut settings.clone();
    settings.debug = false;
    let settings = &*settings;
    settings.problems()?.iter().try_for_each(|problem| table(problem, settings))
}

fn table(problem: &Problem, settings: &Settings) -> Result<()> {
    let attempts = chain(of_crate(problem, settings)?, of_user(problem, settings)?).collect_vec();
    let cat = Program::new(["cat"], Place::Root);
    let limit = format!("{} ms, {} MB", problem.time_limit.as_millis(), MEMORY_LIMIT / MEGABYTE);
    let labels = attempts.iter().map(|attempt| attempt.label).chain(["cat", "judge's limit"]);
    print_row(problem.name, labels.map(String::from))?;
    print_row(&"-".repeat(22), vec!["-".repeat(17) + ":"; attempts.len() + 2])?;
    for full_size in problem.full_size {
        let case = generating::full_size(problem, full_size)?;
        let mut cells: Vec<String> =
            attempts.iter().map(|attempt| cell(attempt, &case)).try_collect()?;
        cells.extend([format!("{:.1} ms", median_ms(&cat, &case, Limits::NONE)?), limit.clone()]);
        print_row(full_size.name, cells)?;
    }
    Ok(writeln!(stdout())?)
}

fn print_row(name: &str, cells: impl IntoIterator<Item = String>) -> Result<()> {
    Ok(writeln!(stdout(), "| {name:22} | {:>18} |", cells.into_iter().format(" | "))?)
}

/// A failing program gets its verdict in place of figures.
fn cell(attempt: &Attempt, case: &Case) -> Result<String> {
    let (program, limits) = (&attempt.program, attempt.limits);
    let run = program.run(&case.input, limits)?;
    Ok(match Verdict::of(&run, &case.expected, limits) {
        Verdict::Accepted => {
            format!("{:.1} ms, {:.1} MB", median_ms(program, case, limits)?, megabytes(run.memory))
        }
        verdict => crate::trial::status::Status::of(&verdict).code().into(),
    })
}

fn median_ms(program: &Program, case: &Case, limits: Limits) -> Result<f64> {
    let mut times = Vec::new();
    while times.len() < *RUNS.start()
        || times.len() < *RUNS.end() && times.iter().sum::<Duration>() < TIME
    {
        times.push(program.run(&case.input, limits)?.time);
    }
    times.sort();
    Ok(1000.0 * times[times.len() / 2].as_secs_f64())
}
