//! `make bench`: time and peak memory on the full-size cases, as a Markdown table.

use crate::cases::{self, Case};
use crate::problems::Problem;
use crate::process::{Limits, MEGABYTE};
use crate::program::{ours, yours, Place, Program};
use crate::report::megabytes;
use crate::{settings, verdict::Verdict};
use anyhow::Result;
use itertools::{chain, Itertools};
use std::io::{stdout, Write};
use std::{ops::RangeInclusive, time::Duration};

/// A program runs to the end of this range, or to its start if it has used up `TIME`.
const RUNS: RangeInclusive<usize> = 3..=41;
const TIME: Duration = Duration::from_secs(2);

pub fn run<P: Problem>() -> Result<()> {
    let limits = settings::limits::<P>()?;
    let programs = chain(ours::<P>()?, yours::<P>()?).collect_vec();
    let cat = Program::new("cat", vec!["cat".into()], Place::Root);
    let labels = programs.iter().map(|program| program.label).chain([cat.label, "judge's limit"]);
    print_row(P::NAME, labels.map(String::from))?;
    print_row(&"-".repeat(22), vec!["-".repeat(17) + ":"; programs.len() + 2])?;
    for generator in P::FULL_SIZE {
        let case = cases::full_size(generator)?;
        let mut cells: Vec<String> =
            programs.iter().map(|program| cell(program, &case, limits)).try_collect()?;
        cells.push(format!("{:.1} ms", median_ms(&cat, &case, limits)?));
        cells.push(format!(
            "{} ms, {} MB",
            P::HOST.time_limit.as_millis(),
            limits.memory / MEGABYTE
        ));
        print_row(generator.0, cells)?;
    }
    Ok(writeln!(stdout())?)
}

fn print_row(name: &str, cells: impl IntoIterator<Item = String>) -> Result<()> {
    Ok(writeln!(stdout(), "| {name:22} | {:>18} |", cells.into_iter().format(" | "))?)
}

/// A failing program gets its verdict in place of figures.
fn cell(program: &Program, case: &Case, limits: Limits) -> Result<String> {
    let run = program.run(&case.input, limits)?;
    Ok(match Verdict::of(&run, &case.expected, limits) {
        Verdict::Accepted => {
            format!("{:.1} ms, {:.1} MB", median_ms(program, case, limits)?, megabytes(run.memory))
        }
        verdict => verdict.code().into(),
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
