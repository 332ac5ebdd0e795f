//! `make test`: one line a case, and the details of the first few failures.

use crate::building::checked::InputSize;
use crate::cases::choosing::{self, Listed};
use crate::cases::finding::misplaced;
use crate::cases::loading::{self, Case};
use crate::judging::reference::{self, Reference};
use crate::judging::runner::{Overtime, Runner};
use crate::judging::schedule::{judge_all, Audience};
use crate::problems::{entry::Member, Problem};
use crate::reporting::{reporter::Reporter, status::Status, tally::Tally};
use crate::settings::Settings;
use crate::{compile::cargo, selection::Selection};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::Path;

/// Returns whether everything passed.
pub fn run(settings: &Settings) -> Result<bool> {
    let selection = &settings.selection()?;
    let mut test = Test { settings, selection, tally: Tally::new(settings.colour) };
    let members = Member::all()?;
    let problems: Vec<Problem> =
        settings.members(&members)?.iter().map(Problem::of).try_collect()?;
    for problem in &problems {
        match selection {
            Selection::AllCases => test.all_cases(problem)?,
            Selection::Named(name) => test.named_cases(problem, name)?,
            Selection::Input(file) => test.one_input(problem, file)?,
        }
    }

    if let Selection::Named(name) = selection {
        ensure!(!test.tally.is_empty(), choosing::no_such_case(&problems, name));
    } else if !settings.names_problems() {
        test.tally.record_unjudged(&misplaced(&members))?;
    }
    test.tally.sum_up()
}

struct Test<'a> {
    settings: &'a Settings,
    selection: &'a Selection,
    tally: Tally,
}

impl Test<'_> {
    fn all_cases(&mut self, problem: &Problem) -> Result<()> {
        let stored = choosing::stored(problem);
        self.judge(problem, &choosing::all(problem, stored.pairs))?;
        self.tally.record_unjudged(&stored.unjudged)?;
        if self.settings.bin.is_none() {
            self.unit_tests(problem)?;
        }
        Ok(())
    }

    fn named_cases(&mut self, problem: &Problem, name: &Path) -> Result<()> {
        let cases = choosing::named(problem, choosing::stored(problem), name)?;
        self.judge(problem, &cases)
    }

    fn one_input(&mut self, problem: &Problem, file: &Path) -> Result<()> {
        let tools = &self.settings.tools;
        let reference = Reference::of(problem, tools).with_context(|| {
            format!("IN= has no answer; {}", problem.advice_to_add(reference::SETTING))
        })?;
        let input = loading::given(problem, file, &tools.places.read_input(file)?)?;
        let expected = reference.answer(&input.fed())?;
        let case = Case { name: file.into(), input, expected, broken_rule: None, purpose: None };
        let runner = Runner::build(problem, self.settings, InputSize::of(&case.input.fed()))?;
        let mut reporter = Reporter::open(&runner, self.settings, self.selection, &mut self.tally)?;
        reporter.hear(&case, runner.run_case(&case, Overtime::Granted)?)?;
        reporter.close()
    }

    fn judge(&mut self, problem: &Problem, cases: &[Listed]) -> Result<()> {
        let first_input = match cases.first() {
            Some(Listed::Stored(pair)) => InputSize::of(&pair.input),
            Some(Listed::FullSize(_)) => InputSize::Large,
            None => return Ok(()),
        };
        let runner = Runner::build(problem, self.settings, first_input)?;
        let mut reporter = Reporter::open(&runner, self.settings, self.selection, &mut self.tally)?;
        judge_all(&runner, cases, &mut reporter)?;
        reporter.close()
    }

    fn unit_tests(&mut self, problem: &Problem) -> Result<()> {
        let run = cargo::test(problem)?;
        let title = format!("{}: cargo test", problem.name);
        if run.succeeded() {
            return self.tally.record(Status::Ok, &title, &[]);
        }
        let output = [run.stdout, run.stderr].concat();
        let mut details = String::from_utf8_lossy(&output).lines().map(String::from).collect_vec();
        details.push(format!("repeat: cargo test --package {}", problem.name));
        self.tally.record(Status::Fail, &title, &details)
    }
}
