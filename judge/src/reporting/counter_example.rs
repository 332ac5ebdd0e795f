//! Shows and saves what the stress test has found.

use super::{advice, evidence, repeat, status::Status};
use crate::cases::loading::Case;
use crate::judging::runner::{Outcome, Runner};
use crate::problems::testdata;
use crate::stress::search::CounterExample;
use crate::terminal::{say_after, shell_word};
use crate::{files::save, target};
use anyhow::Result;
use std::fs;

/// It came from the case `number`, and `which` tells how.
pub fn report(found: &CounterExample, number: u64, which: &str, runner: &Runner) -> Result<()> {
    let Runner { problem, options, .. } = runner;
    let CounterExample { input, expected, outcome } = found;
    let Outcome { verdict, run, .. } = outcome;
    let file = target::counter_example(&problem.entry.name, tag(input));
    save(&file, input)?;
    match expected {
        Some(expected) => save(&file.with_extension("out"), expected)?,
        None => _ = fs::remove_file(file.with_extension("out")),
    }

    let status = Status::of(verdict).painted(0, options.colour);
    let mut lines = vec![format!(" on case {number}, {which}: {verdict}")];
    lines.extend(advice::on_dialogue(problem, outcome));
    let case = Case::new(&file, &file, expected.clone());
    let cause = runner.diagnose(&case, run);
    lines.extend(cause.iter().flat_map(evidence::diagnosis));
    lines.extend(evidence::of_failure(&runner.attempt, &case, outcome, cause.is_some())?);

    let root = repeat::distant_root(options).map_or(String::new(), |root| shell_word(root) + "/");
    let both_files = file.with_extension("*");
    let folder = format!("{root}testdata/{}/", problem.entry.name);
    let mut keep = format!("cp {root}{} {folder}", both_files.display());
    if !testdata::folder(&problem.entry.name).exists() {
        keep = format!("mkdir -p {folder} && {keep}");
    }
    lines.push(format!("keep:     {keep}"));
    let make = repeat::make("stress", problem, options);
    lines.push(format!("repeat:   {make} SEED={} CASES={number}", options.seed()?));
    say_after(&status, &lines.join("\n"))
}

/// A number from the input, so that several counter-examples can be kept side by side.
fn tag(input: &str) -> u32 {
    input.bytes().fold(0, |tag, byte| (tag * 257 + u32::from(byte)) % 999_983)
}
