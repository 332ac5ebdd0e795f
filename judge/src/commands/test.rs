//! `make test`: one line a case, and the details of the first few failures.

use crate::cases::{choosing::Chosen, finding::misplaced, loading};
use crate::trial::{session::Session, tally::Tally};
use crate::{compile::cargo, problems::Problem, settings::Settings, terminal::shell_word};
use anyhow::{ensure, Result};
use itertools::Itertools;

pub fn run(settings: &Settings) -> Result<bool> {
    let mut tally = Tally::new(settings.colour);
    for problem in &settings.problems()? {
        let judge = if settings.is_input_typed { one_input } else { cases };
        judge(problem, settings, &mut tally)?;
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

fn one_input(problem: &Problem, settings: &Settings, tally: &mut Tally) -> Result<()> {
    ensure!(settings.case.is_none(), "IN= and CASE= both choose what to judge; give one of them");
    let name = settings.input.as_deref().unwrap_or_default();
    let case = loading::given(problem, name.as_ref(), &settings.read_input(name)?)?;
    let mut session = Session::open(problem, settings, tally)?;
    session.judge(&case, tally)?;
    session.close(tally)
}

fn cases(problem: &Problem, settings: &Settings, tally: &mut Tally) -> Result<()> {
    let chosen = Chosen::new(problem, settings)?;
    if chosen.is_empty() {
        return Ok(());
    }
    let mut session = Session::open(problem, settings, tally)?;
    for case in chosen.cases(problem) {
        match case {
            Ok(case) => session.judge(&case, tally)?,
            Err(why) => tally.say("FAIL", &format!("{why:#}"), &[])?,
        }
    }
    session.close(tally)?;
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
