//! `make test`: one line a case, and the details of the first few failures.

use crate::cases::choosing::{self, Listed};
use crate::cases::{finding::misplaced, loading};
use crate::trial::status::Status;
use crate::trial::{reporter::Session, tally::Tally};
use crate::{compile::cargo, problems::Problem, selection::Selection};
use crate::{settings::Settings, terminal::shell_word};
use anyhow::{ensure, Result};
use itertools::Itertools;

pub fn run(settings: &Settings) -> Result<bool> {
    let selection = settings.selection()?;
    let mut tally = Tally::new(settings.colour);
    for problem in &settings.problems()? {
        match &selection {
            Selection::AllCases => {
                let stored = choosing::stored(problem);
                judge(problem, settings, &choosing::all(problem, stored.pairs), &mut tally)?;
                tally.record_unjudged(&stored.unjudged)?;
                if settings.bin.is_none() {
                    unit_tests(problem, &mut tally)?;
                }
            }
            Selection::Named(name) => {
                let cases = choosing::named(problem, choosing::stored(problem), name)?;
                if !cases.is_empty() {
                    judge(problem, settings, &cases, &mut tally)?;
                }
            }
            Selection::Input(name) => {
                let case = loading::given(problem, name, &settings.tools.places.read_input(name)?)?;
                let mut session = Session::open(problem, settings, &mut tally)?;
                session.judge(&case, &mut tally)?;
                session.close(&mut tally)?;
            }
        }
    }
    if let Selection::Named(name) = &selection {
        ensure!(
            !tally.is_empty(),
            "CASE={}: no such case; make test lists them all",
            shell_word(name)
        );
    } else if !settings.names_problems() {
        tally.record_unjudged(&misplaced())?;
    }
    tally.sum_up()
}

fn judge(
    problem: &Problem,
    settings: &Settings,
    cases: &[Listed],
    tally: &mut Tally,
) -> Result<()> {
    let mut session = Session::open(problem, settings, tally)?;
    for case in cases {
        match case.load(problem) {
            Ok(case) => session.judge(&case, tally)?,
            Err(why) => tally.record(Status::Fail, &format!("{why:#}"), &[])?,
        }
    }
    session.close(tally)
}

fn unit_tests(problem: &Problem, tally: &mut Tally) -> Result<()> {
    let (run, title) = (cargo::test(problem)?, format!("{}: cargo test", problem.name));
    if run.succeeded() {
        return tally.record(Status::Ok, &title, &[]);
    }
    let output = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    let repeat = format!("repeat: cargo test --package {}", problem.name);
    tally.record(
        Status::Fail,
        &title,
        &output.lines().map(String::from).chain([repeat]).collect_vec(),
    )
}
