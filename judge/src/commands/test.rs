//! `make test`: one line a case, and the details of the first few failures.

use crate::build::{attempt::on_trial, cargo};
use crate::cases::{choosing::Chosen, finding::misplaced};
use crate::trial::{session::Session, tally::Tally};
use crate::{problems::Problem, settings::Settings, terminal::shell_word};
use anyhow::{ensure, Result};
use itertools::Itertools;

pub fn run(settings: &Settings) -> Result<bool> {
    let mut tally = Tally::default();
    for problem in settings.problems()? {
        judge(&problem, settings, &mut tally)?;
    }
    if let Some(name) = &settings.case {
        ensure!(
            !tally.is_empty(),
            "CASE={}: no such case; make test lists them all",
            shell_word(name)
        );
    } else if settings.problem.is_none() {
        tally.unjudged(&misplaced())?;
    }
    tally.sum_up()
}

fn judge(problem: &Problem, settings: &Settings, tally: &mut Tally) -> Result<()> {
    let chosen = Chosen::new(problem, settings);
    if chosen.is_empty() {
        return Ok(());
    }
    let mut session =
        Session { problem, settings, attempts: on_trial(problem, settings)?, is_explained: false };
    for note in session.attempts.iter().flat_map(|attempt| &attempt.notes) {
        tally.say("note", note, &[])?;
    }
    for case in chosen.cases(problem) {
        match case {
            Ok(case) => session.judge(&case, tally)?,
            Err(why) => tally.say("FAIL", &format!("{why:#}"), &[])?,
        }
    }
    tally.unjudged(&chosen.stored)?;
    if settings.bin.is_none() && settings.case.is_none() {
        unit_tests(problem, tally)?;
    }
    Ok(())
}

fn unit_tests(problem: &Problem, tally: &mut Tally) -> Result<()> {
    let (run, title) = (cargo::test(problem)?, format!("{}: cargo test", problem.name));
    if run.succeeded() {
        return tally.say("ok", &title, &[]);
    }
    let output = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    let repeat = format!("repeat: cargo test --package {}", problem.name);
    tally.say("FAIL", &title, &output.lines().map(String::from).chain([repeat]).collect_vec())
}
