//! Plays the online judge for one problem. Each crate builds it as the example `judge-<problem>`,
//! which the Makefile runs from the repository's root.

mod bench;
pub mod cases;
pub mod problem;
pub mod process;
pub mod settings;
pub mod stress;
mod test;
pub mod verdict;

use anyhow::{bail, Result};
use problem::Problem;
use settings::Settings;
use std::{env, process::ExitCode};

/// Exits with 1 when `stress` finds a fault, and with 2 when the judging itself cannot be done.
pub fn main<P: Problem>() -> ExitCode {
    dispatch::<P>().unwrap_or_else(|why| {
        eprintln!("error: {why:#}");
        ExitCode::from(2)
    })
}

fn dispatch<P: Problem>() -> Result<ExitCode> {
    process::stop_on_interrupt()?;
    let settings = Settings::read(P::TIME_LIMIT, |name| env::var(name).ok())?;
    match env::args().nth(1).unwrap_or_default().as_str() {
        "test" => test::run::<P>(&settings)?,
        "stress" => return stress::run::<P>(&settings),
        "bench" => bench::run::<P>(&settings)?,
        bench::PEAK_MEMORY => bench::print_peak_memory()?,
        _ => bail!("use make test, make stress or make bench"),
    }
    Ok(ExitCode::SUCCESS)
}
