//! `make test`: one line a case, and the details of the first few failures.

use crate::cases::{self, Case};
use crate::files::read_text;
use crate::problems::{Problem, NAMES};
use crate::process::{Limits, Run};
use crate::program::{on_trial, Program};
use crate::report::{evidence, megabytes, shell_word};
use crate::settings::{self, variable};
use crate::testdata::{self, holds_numbers, is_hidden};
use crate::verdict::Verdict;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::io::{stdout, Write};
use std::{fs, path::Path, process::Command};

const FAILURES_IN_DETAIL: usize = 3;

#[derive(Default)]
pub struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    /// The failures of a program on a case.
    faulted: usize,
}

impl Tally {
    pub fn judge<P: Problem>(&mut self) -> Result<()> {
        let (limits, only) = (settings::limits::<P>()?, variable("CASE"));
        let is_chosen = |name: &Path| match &only {
            Some(only) => only == name || *only == Path::new(P::NAME).join(name),
            None => true,
        };
        let mut stored = testdata::stored(&Path::new("testdata").join(P::NAME));
        stored.pairs.retain(|pair| is_chosen(&pair.name));
        let mut full_size = P::FULL_SIZE.iter().collect_vec();
        full_size.retain(|(name, _)| is_chosen(&Path::new("full").join(name)));
        if stored.pairs.is_empty() && full_size.is_empty() {
            return Ok(());
        }

        let programs = on_trial::<P>()?;
        let cases = stored.pairs.iter().map(cases::load::<P>);
        for case in cases.chain(full_size.into_iter().map(cases::full_size)) {
            match case {
                Ok(case) => self.judge_case::<P>(&case, &programs, limits)?,
                Err(why) => self.fail(&format!("{why:#}"), &[])?,
            }
        }
        if only.is_none() {
            stored.faults.iter().try_for_each(|fault| self.fail(fault, &[]))?;
            stored.strays.iter().try_for_each(|file| notice(file))?;
            if variable("BIN").is_none() {
                self.cargo_test(P::NAME)?;
            }
        }
        Ok(())
    }

    /// Prints the totals, and returns whether the run passed.
    pub fn sum_up(mut self) -> Result<bool> {
        if let Some(name) = variable("CASE") {
            let is_known = self.passed + self.failed + self.skipped > 0;
            ensure!(is_known, "CASE={}: no such case; make test lists them all", shell_word(name));
        } else if variable("P").is_none() {
            self.find_misplaced_cases()?;
        }
        if self.faulted > FAILURES_IN_DETAIL {
            say("note", "for the details of a later failure, add CASE=<name>", &[])?;
        }
        let Tally { passed, failed, skipped, .. } = self;
        writeln!(stdout(), "{passed} passed, {failed} failed, {skipped} skipped")?;
        Ok(failed == 0 && passed > 0)
    }

    fn judge_case<P: Problem>(
        &mut self,
        case: &Case,
        programs: &[Program],
        mut limits: Limits,
    ) -> Result<()> {
        let name = format!("{}/{}", P::NAME, case.name.display());
        let (mut figures, mut notes, mut fault) = (Vec::new(), Vec::new(), None);
        if let Some(rule) = &case.broken_rule {
            // Only our solutions promise more than the statement does.
            if variable("BIN").is_some() {
                self.skipped += 1;
                return say("skip", &format!("{name}: {rule}"), &[]);
            }
            limits.memory = u64::MAX;
        }
        for program in programs {
            let run = program.run(&case.input, limits)?;
            let (ms, mb) = (run.time.as_millis(), megabytes(run.memory));
            let label = if programs.len() > 1 { program.label } else { "" };
            figures.push(format!("{ms:4} ms {mb:5.1} MB {label}"));
            match Verdict::of(&run, &case.expected, limits) {
                Verdict::Accepted if run.time > P::HOST.time_limit => {
                    notes = vec![format!("slower than the judge's {:?}", P::HOST.time_limit)];
                }
                Verdict::Accepted => {}
                verdict => fault = fault.or(Some((verdict, run, label))),
            }
        }
        let line = format!("{name:44} {}", figures.join(" ").trim_end());
        let Some((verdict, run, label)) = fault else {
            self.passed += 1;
            return say("AC", &line, &notes);
        };
        (self.failed, self.faulted) = (self.failed + 1, self.faulted + 1);
        if self.faulted > FAILURES_IN_DETAIL {
            return say(verdict.code(), &line, &[]);
        }
        say(verdict.code(), &line, &details::<P>(case, &verdict, &run, label)?)
    }

    fn cargo_test(&mut self, problem: &str) -> Result<()> {
        let test = Command::new("cargo").args(["test", "--quiet", "--package", problem]).output();
        let (test, title) = (test.context("cargo")?, format!("{problem}: cargo test"));
        if test.status.success() {
            self.passed += 1;
            return say("ok", &title, &[]);
        }
        let output = String::from_utf8_lossy(&[test.stdout, test.stderr].concat()).into_owned();
        let repeat = format!("repeat: cargo test --package {problem}");
        self.fail(&title, &output.lines().map(String::from).chain([repeat]).collect_vec())
    }

    fn find_misplaced_cases(&mut self) -> Result<()> {
        let entries = fs::read_dir("testdata").into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()).sorted() {
            if is_hidden(&path) || NAMES.iter().any(|name| path.ends_with(name)) {
                continue;
            } else if path.is_dir() || path.extension().is_some_and(|ending| ending == "in") {
                let path = format!("{}{}", path.display(), if path.is_dir() { "/" } else { "" });
                let why = path + ": unknown problem; cases go in testdata/<problem>/";
                self.fail(&why, &[])?;
            } else if holds_numbers(&path) {
                notice(&path)?;
            }
        }
        Ok(())
    }

    fn fail(&mut self, why: &str, details: &[String]) -> Result<()> {
        self.failed += 1;
        say("FAIL", why, details)
    }
}

fn details<P: Problem>(
    case: &Case,
    verdict: &Verdict,
    run: &Run,
    label: &str,
) -> Result<Vec<String>> {
    let build = if label.is_empty() { String::new() } else { format!(" ({label} build)") };
    let mut lines = vec![format!("{verdict}{build}")];
    lines.extend(case.broken_rule.iter().map(|rule| format!("beyond the statement: {rule}")));
    lines.extend(evidence(&read_text(&case.input)?, case.input.as_ref(), &case.expected, run));
    let repeat = settings::repeat::<P>("test");
    lines.push(format!("repeat:   {repeat} CASE={}", shell_word(&case.name)));
    Ok(lines)
}

fn notice(file: &Path) -> Result<()> {
    let advice = "a case is testdata/<problem>/<name>.in and one <name>.out";
    say("note", &format!("{} is not judged; {advice}", file.display()), &[])
}

fn say(code: &str, line: &str, details: &[String]) -> Result<()> {
    writeln!(stdout(), "{code:4} {line}")?;
    Ok(details.iter().try_for_each(|detail| writeln!(stdout(), "     {detail}"))?)
}
