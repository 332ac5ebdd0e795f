//! Points the way when a failure may lie not in the program but in how it was run.

use super::extra_lines::extra_lines;
use crate::cases::loading::Case;
use crate::judging::runner::{Outcome, Runner};
use crate::problems::{helpers::Role, hosts::Host, Problem};
use crate::programs::attempt::Attempt;
use crate::run::limits::{megabytes, MEGABYTE};
use crate::run::{ending::Run, program::WorkFolder, verdict::Verdict};
use crate::terminal::shell_word;
use itertools::Itertools;
use std::{ffi::OsStr, fs, path::Path, time::Duration};
use text::comparing::{differ_in_last_digits, first_difference, Leniency};

/// Less than this on standard error costs no time to speak of.
const FLOOD: u64 = MEGABYTE;

/// For a failure.
pub fn advice(runner: &Runner, case: &Case, outcome: &Outcome) -> Option<String> {
    let (attempt, run) = (&runner.attempt, &outcome.run);
    match outcome.verdict {
        Verdict::TimeLimit(_) if run.stderr_len >= FLOOD => flood(run),
        Verdict::TimeLimit(limit) if runner.allowance.is_for_cpp => {
            Some(less_time_for_cpp(runner.problem, limit))
        }
        Verdict::TimeLimit(_) => try_pypy(attempt, runner.options.bin.as_deref()?),
        _ if run.dialogue.is_some() => on_dialogue(runner.problem, outcome),
        _ if run.stdout.is_empty() && may_write_output_txt(attempt) => {
            Some(no_files(runner.problem.host))
        }
        Verdict::WrongAnswer(_) if !runner.problem.has(Role::Checker) => {
            let (expected, got) = (case.expected.as_ref()?, String::from_utf8_lossy(&run.stdout));
            extra_lines(expected, &got)
                .or_else(|| letter_case(runner.problem, expected, &got))
                .or_else(|| tolerance(runner.problem, expected, &got))
        }
        _ => None,
    }
}

pub fn on_dialogue(problem: &Problem, Outcome { verdict, run, .. }: &Outcome) -> Option<String> {
    let has_accepted = run.dialogue.as_ref()?.interactor.succeeded();
    if has_accepted && matches!(verdict, Verdict::WrongAnswer(_)) && !problem.has(Role::Checker) {
        let advice = problem.advice_to_write(Role::Checker);
        return Some(format!(
            "what the interactor wrote is compared with the answer; if they may differ, {advice}"
        ));
    }
    on_deadlock(verdict)
}

pub fn on_deadlock(verdict: &Verdict) -> Option<String> {
    let advice = "a flush may be missing, or #[fastout] may be holding the output back";
    matches!(verdict, Verdict::Deadlock(_)).then(|| advice.into())
}

/// For any run that wrote a lot to standard error.
pub fn flood(run: &Run) -> Option<String> {
    let size = megabytes(run.stderr_len);
    (run.stderr_len >= FLOOD).then(|| {
        format!("it wrote {size:.1} MB to standard error, which takes time on the judge too")
    })
}

fn letter_case(problem: &Problem, expected: &str, got: &str) -> Option<String> {
    if first_difference(expected, got, Leniency { ignores_case: true, ..problem.leniency })
        .is_some()
    {
        return None;
    }
    let add = problem.advice_to_add("ignore-case = true");
    Some(format!("only the letter case differs; if the statement allows any, {add}"))
}

fn tolerance(problem: &Problem, expected: &str, got: &str) -> Option<String> {
    if problem.leniency.tolerance.is_some() || !differ_in_last_digits(expected, got) {
        return None;
    }
    let add = problem.advice_to_add("tolerance = 1e-6");
    Some(format!("only the last digits differ; if the statement allows an error, {add}"))
}

fn less_time_for_cpp(problem: &Problem, limit: Duration) -> String {
    let host = problem.host.name;
    let others = problem.time_limit.as_secs_f64();
    format!("{host} gives C++20 only {} s, and other languages {others} s", limit.as_secs_f64())
}

/// For a program that CPython runs.
fn try_pypy(attempt: &Attempt, bin: &OsStr) -> Option<String> {
    let interpreter = attempt.built.program.executable().file_name()?;
    if !interpreter.to_string_lossy().starts_with("python") {
        return None;
    }
    let arguments = match attempt.source() {
        Some(_) => shell_word(bin),
        None => bin.to_str()?.split_once(' ')?.1.into(),
    };
    let command = shell_word(format!("pypy3 {arguments}"));
    Some(format!("PyPy is often much faster than CPython: BIN={command}"))
}

/// Whether an executable or a command holds that file's name.
fn may_write_output_txt(attempt: &Attempt) -> bool {
    // A compiler may copy the name eight bytes at a time.
    const NAME: &[u8] = b"output.t";
    let files = attempt.built.program.words.iter().map(Path::new).filter(|word| word.is_file());
    attempt.built.program.folder == WorkFolder::Root
        && files.flat_map(fs::read).any(|bytes| bytes.windows(NAME.len()).contains(NAME))
}

fn no_files(host: &Host) -> String {
    if host.allows_files {
        "input.txt and output.txt work only for a source: give that as BIN=".into()
    } else {
        format!("{} has no output.txt: print the answer", host.name)
    }
}
