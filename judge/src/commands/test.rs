//! `make test`: one line a case, and the details of the first few failures.

use crate::cases::choosing::{self, Listed};
use crate::cases::finding::misplaced;
use crate::cases::loading;
use crate::compile::{cargo::unit_tests, request::Builder, submission};
use crate::judging::reference::Reference;
use crate::judging::runner::Runner;
use crate::judging::schedule::{judge_all, Audience};
use crate::options::{Choice, HowMany, Options, Selection};
use crate::problems::{entry::Entry, Problem};
use crate::programs::checked::InputSize;
use crate::reporting::{reporter::Reporter, status::Status, tally::Tally};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::Path;

/// `builders` are those of our three solutions. Any other source is judged as the first builds it.
pub fn run(options: &Options, builders: &[Builder]) -> Result<bool> {
    let selection = &options.selection()?;
    // A bad TL is one error, and not one for each problem.
    options.time_limit()?;
    let all = Entry::all()?;
    let how_many =
        if matches!(selection, Selection::Input(_)) { HowMany::One } else { HowMany::Any };
    let choices = options.choices(&all, how_many)?;

    let mut tally = Tally::new(options.colour);
    for choice in &choices {
        let mut test = Test { options: &choice.options, selection, builders, tally: &mut tally };
        match test.problem(choice) {
            Ok(()) => {}
            Err(why) if choice.is_alone => return Err(why),
            Err(why) => {
                tally.record(Status::Fail, &format!("{}: {why:#}", choice.entry.name), &[])?
            }
        }
    }

    if let Selection::Named(name) = selection {
        let problems =
            || choices.iter().flat_map(|choice| Problem::of(&choice.entry)).collect_vec();
        ensure!(!tally.is_empty(), choosing::no_such_case(&problems(), name));
    } else if !options.names_problems() && options.bin.is_none() {
        tally.record_leftovers(&misplaced(&all))?;
    }
    tally.sum_up()
}

struct Test<'a> {
    options: &'a Options,
    selection: &'a Selection,
    builders: &'a [Builder],
    tally: &'a mut Tally,
}

impl Test<'_> {
    fn problem(&mut self, choice: &Choice) -> Result<()> {
        submission::remove_if_stale(choice);
        let problem = &Problem::of(&choice.entry)?;
        if let Some(why) = choice.why_skipped().or(problem.why_not_judged()) {
            ensure!(!choice.is_alone, "{why}; make run and make submit work on it");
            return self.tally.record(Status::Skip, &why, &[]);
        }
        match self.selection {
            Selection::AllCases => self.all_cases(problem),
            Selection::Named(name) => self.named_cases(problem, name),
            Selection::Input(file) => self.one_input(problem, file),
        }
    }

    fn all_cases(&mut self, problem: &Problem) -> Result<()> {
        let stored = choosing::stored(problem);
        self.judge(problem, &choosing::all(problem, stored.pairs))?;
        self.tally.record_leftovers(&stored.leftovers)?;
        if self.options.bin.is_none() && unit_tests::may_exist(problem) {
            self.unit_tests(problem)?;
        }
        Ok(())
    }

    fn named_cases(&mut self, problem: &Problem, name: &Path) -> Result<()> {
        let cases = choosing::named(problem, choosing::stored(problem), name)?;
        if cases.is_empty() {
            return Ok(());
        }
        self.judge(problem, &cases)
    }

    fn one_input(&mut self, problem: &Problem, file: &Path) -> Result<()> {
        let tools = &self.options.tools;
        let mut case = loading::named_by_in(problem, file, &tools.lookup)?;
        case.expected = Reference::of(problem, tools).answer(&case.input)?;
        let runner =
            Runner::build(problem, self.options, Builder::Cargo, InputSize::of(&case.input))?;
        let mut reporter = Reporter::open(&runner, self.selection, self.tally)?;
        reporter.hear(&case, runner.run_case(&case, true)?)?;
        reporter.close()
    }

    /// Even with no cases the source is built, so that its errors show.
    fn judge(&mut self, problem: &Problem, cases: &[Listed]) -> Result<()> {
        let first_input = match cases.first() {
            Some(Listed::Stored(pair)) => InputSize::of(&pair.input),
            Some(Listed::FullSize(_)) | None => InputSize::Large,
        };
        let is_ours = problem.knowledge.is_some() && self.options.bin.is_none();
        for &builder in if is_ours { self.builders } else { &self.builders[..1] } {
            let runner = Runner::build(problem, self.options, builder, first_input)?;
            let mut reporter = Reporter::open(&runner, self.selection, self.tally)?;
            judge_all(&runner, cases, &mut reporter)?;
            reporter.close()?;
        }
        Ok(())
    }

    fn unit_tests(&mut self, problem: &Problem) -> Result<()> {
        let run = unit_tests::run(problem)?;
        let title = format!("{}: cargo test", problem.entry.name);
        if run.succeeded() {
            return self.tally.record(Status::Ok, &title, &[]);
        }
        let output = [run.stdout, run.stderr].concat();
        let mut details = String::from_utf8_lossy(&output).lines().map(String::from).collect_vec();
        details.push(format!("repeat: {}", unit_tests::command(problem)));
        self.tally.record(Status::Fail, &title, &details)
    }
}
