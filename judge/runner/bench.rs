//! `make bench`: time and peak memory on the full-size cases, as a Markdown table.

use super::cases::{self, Case};
use super::problem::{Problem, NAME};
use super::process;
use super::settings::{our_builds, shell_word, Program, Settings};
use super::verdict::{judge, Verdict};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use nix::sys::resource::{getrusage, UsageWho};
use std::process::{Command, Stdio};
use std::{env, fs, fs::File, path::Path, time::Duration};
use tempfile::NamedTempFile;

pub const PEAK_MEMORY: &str = "peak-memory";

pub fn run<P: Problem>(settings: &Settings) -> Result<()> {
    ensure!(
        Command::new("hyperfine").arg("--version").output().is_ok(),
        "make bench needs hyperfine: install it with your package manager (apt install \
         hyperfine, brew install hyperfine) or with cargo install --locked hyperfine"
    );
    let programs = our_builds()?.into_iter().chain(settings.yours()).collect_vec();
    let labels = programs.iter().map(|program| program.label).chain(["cat", "judge's limit"]);
    print_row(NAME, labels.map(String::from));
    print_row(&"-".repeat(22), vec!["-".repeat(17) + ":"; programs.len() + 2]);
    for generator in P::FULL_SIZE {
        let case = cases::full_size(generator)?;
        let measure = |program: &Program| measure(&program.path, &case, settings.time_limit);
        let mut cells: Vec<String> = programs.iter().map(measure).try_collect()?;
        cells.push(format!("{:.1} ms", median_ms(Path::new("cat"), &case.input)?));
        cells.push(format!("{} ms, 256 MB", P::TIME_LIMIT.as_millis()));
        print_row(generator.0, cells);
    }
    println!();
    Ok(())
}

fn print_row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name:22} | {:>18} |", cells.into_iter().format(" | "));
}

/// A failing program gets its verdict in place of figures.
fn measure(program: &Path, case: &Case, limit: Duration) -> Result<String> {
    let (verdict, _) = judge(program, &case.input, &case.expected, limit)?;
    if verdict != Verdict::Accepted {
        return Ok(verdict.code().into());
    }
    let mut helper = Command::new(env::current_exe()?);
    helper.arg(PEAK_MEMORY).arg(program).stdin(File::open(&case.input)?);
    let peak = process::run(&mut helper, limit.saturating_mul(10))?.stdout;
    let bytes: f64 = String::from_utf8(peak)?.trim().parse().context("no memory figure")?;
    Ok(format!("{:.1} ms, {:.1} MB", median_ms(program, &case.input)?, bytes / 1e6))
}

fn median_ms(program: &Path, input: &Path) -> Result<f64> {
    let table = NamedTempFile::new()?;
    // hyperfine subtracts the shell's start, so `&& :` keeps the shell from becoming the program.
    let command = format!("{} < {} && :", shell_word(program), shell_word(input));
    let hyperfine = Command::new("hyperfine")
        .args(["--style=none", "--warmup=2", "--min-runs=3", "--max-runs=41", "-n", "program"])
        .args(["--export-csv".as_ref(), table.path().as_os_str(), command.as_ref()])
        .output()?;
    ensure!(hyperfine.status.success(), "{}", String::from_utf8_lossy(&hyperfine.stderr).trim());
    let table = fs::read_to_string(table)?;
    let (names, figures) = table.split_once('\n').context("hyperfine wrote no table")?;
    let median = names.split(',').zip(figures.split(',')).find(|&(name, _)| name == "median");
    Ok(1000.0 * median.context("hyperfine gave no median")?.1.parse::<f64>()?)
}

/// Runs in a fresh process, as the system reports one peak for all the children of a process.
pub fn print_peak_memory() -> Result<()> {
    let program = env::args_os().nth(2).context("no program to measure")?;
    Command::new(program).stdout(Stdio::null()).status()?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(())
}
