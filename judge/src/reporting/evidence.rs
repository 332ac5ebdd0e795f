//! Shows what went into a run and what came out.

use crate::judging::{diagnosis::Diagnosis, runner::Outcome};
use crate::problems::{helpers::Role, Problem};
use crate::programs::attempt::Attempt;
use crate::run::ending::Dialogue;
use crate::run::verdict::Verdict;
use crate::terminal::{excerpt, shell_word};
use crate::{cases::loading::Case, files::read_text};
use anyhow::Result;
use itertools::Itertools;
use text::comparing::first_difference;

const WIDTH: usize = 160;

/// A long text keeps its first lines, where a sanitizer names the fault, and its last, where
/// Python does.
const FIRST_LINES: usize = 16;
const LAST_LINES: usize = 8;

/// How much of a wide line is shown before the token that differs, in characters.
const LEAD: usize = 40;

/// What a program was given, what it should have answered, and what it wrote.
pub fn of_failure(
    attempt: &Attempt,
    case: &Case,
    outcome: &Outcome,
    has_cause: bool,
) -> Result<Vec<String>> {
    let mut lines = exchange(attempt.problem, case, &read_text(&case.input)?, outcome);
    let stderr = &outcome.run.stderr;
    // The cause of a checked run is a summary of that.
    let is_summed_up = has_cause && attempt.is_checked();
    if !stderr.is_empty() && !is_summed_up {
        lines.extend(labelled("stderr:", &String::from_utf8_lossy(stderr)));
    }
    Ok(lines)
}

/// Of an input too large to show whole, only the file is named.
fn exchange(problem: &Problem, case: &Case, input: &str, outcome: &Outcome) -> Vec<String> {
    let Outcome { verdict, run, .. } = outcome;
    let mut lines = if fits(input) {
        [vec!["input:".into()], shortened(input)].concat()
    } else {
        vec![format!("input:    {}", shell_word(&case.saved))]
    };
    if let Some(dialogue) = &run.dialogue {
        return [lines, end_of(dialogue, verdict)].concat();
    }
    let got = &String::from_utf8_lossy(&run.stdout);
    let Some(expected) = &case.expected else {
        return [lines, start_of("output:", &run.stdout)].concat();
    };
    let is_all_shown = fits(input) && fits(expected) && fits(got);
    let is_by_tokens = matches!(verdict, Verdict::WrongAnswer(_)) && !problem.has(Role::Checker);
    match first_difference(expected, got, problem.leniency) {
        Some(difference) if is_by_tokens && !is_all_shown => {
            lines.push(format!("expected: {}", line_with(difference.expected, expected)));
            lines.push(format!("got:      {}", line_with(difference.got, got)));
        }
        _ if fits(input) || matches!(verdict, Verdict::HelperFault(_)) => {
            lines.extend(labelled("expected:", expected));
            lines.extend(labelled("got:", got));
        }
        _ => {}
    }
    lines
}

fn end_of(dialogue: &Dialogue, verdict: &Verdict) -> Vec<String> {
    const LINES: usize = 10;
    let said = dialogue.transcript.last_lines(LINES, WIDTH);
    let mut lines = vec![if said.is_empty() { "dialogue: nothing" } else { "dialogue:" }.into()];
    lines.extend(said.iter().map(|line| format!("  {line}")));
    let words = String::from_utf8_lossy(&dialogue.interactor.stderr);
    if !verdict.to_string().contains(words.trim()) {
        lines.push("the interactor's standard error:".into());
        lines.extend(shortened(&words).iter().map(|line| format!("  {line}")));
    }
    lines
}

/// For a stream that is not judged.
pub fn start_of(label: &str, stream: &[u8]) -> Vec<String> {
    const LINES: usize = 5;
    let output = String::from_utf8_lossy(stream);
    let mut lines = output.trim_end().lines();
    let mut start = lines.by_ref().take(LINES).join("\n");
    match lines.count() {
        0 => {}
        1 => start += "\n... 1 more line",
        more => start += &format!("\n... {more} more lines"),
    }
    labelled(label, &start)
}

fn fits(text: &str) -> bool {
    text.lines().nth(FIRST_LINES + LAST_LINES).is_none()
        && text.lines().all(|line| line.len() <= WIDTH)
}

/// The line of `text` that `token` is a part of, or else its last, with its number and cut to fit.
fn line_with(token: Option<&str>, text: &str) -> String {
    let offset = token
        .map_or(text.trim_end().len(), |token| token.as_ptr() as usize - text.as_ptr() as usize);
    if token.is_none() && offset == 0 {
        return "nothing".into();
    }
    let (before, after) = text.split_at(offset);
    let number = before.matches('\n').count() + 1;
    let line_before = before.rsplit('\n').next().unwrap_or_default();
    let lead = line_before.char_indices().rev().nth(LEAD - 1).map_or(0, |(start, _)| start);

    let dots = if lead > 0 { "..." } else { "" };
    let line =
        format!("{dots}{}{}", &line_before[lead..], after.lines().next().unwrap_or_default());
    let end = if token.is_none() { ", the last" } else { "" };
    format!("line {number}{end}: {}", excerpt(&line.replace('\t', " "), 2 * LEAD))
}

pub fn diagnosis(Diagnosis { cause, location }: &Diagnosis) -> Vec<String> {
    labelled("checked:", &format!("{cause}\n{}", location.as_deref().unwrap_or_default()))
}

/// The text in a column, with the label beside its first line.
fn labelled(mut label: &str, text: &str) -> Vec<String> {
    let text = if text.trim_end().is_empty() { "nothing" } else { text.trim_end() };
    let mut lines = Vec::new();
    for line in shortened(text) {
        lines.push(format!("{label:9} {line}"));
        label = "";
    }
    lines
}

fn shortened(text: &str) -> Vec<String> {
    let hidden = text.lines().count().saturating_sub(FIRST_LINES + LAST_LINES);
    if hidden == 0 {
        return text.lines().map(shown).collect();
    }
    let mut lines = text.lines().take(FIRST_LINES).map(shown).collect_vec();
    lines.push(format!("... {hidden} more lines ..."));
    lines.extend(text.lines().tail(LAST_LINES).map(shown));
    lines
}

fn shown(line: &str) -> String {
    excerpt(&line.replace('\t', "    "), WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::ending::Run;

    #[test]
    fn a_long_text_keeps_both_ends_with_tabs_as_spaces() {
        let lines = shortened(&(1..=100).map(|number| format!("\tat {number}")).join("\n"));
        assert_eq!(lines[15..18], ["    at 16", "... 76 more lines ...", "    at 93"]);
        assert_eq!(lines.len(), 25);
    }

    fn exchange(input: &str, expected: &str, got: &str, verdict: Verdict) -> Vec<String> {
        let problem = &Problem::example("mine", "{}").unwrap();
        let case = Case::new("".as_ref(), "a b.in".as_ref(), Some(expected.into()));
        let outcome = Outcome { verdict, with_overtime: None, run: Run::example(got, 0) };
        super::exchange(problem, &case, input, &outcome)
    }

    fn wrong(input: &str, expected: &str, got: &str) -> Vec<String> {
        exchange(input, expected, got, Verdict::WrongAnswer(String::new()))
    }

    #[test]
    fn a_small_input_is_shown_with_both_answers() {
        assert_eq!(
            wrong("1\n2\n", "3\n", " \n"),
            ["input:", "1", "2", "expected: 3", "got:      nothing"]
        );
    }

    #[test]
    fn a_long_or_wide_input_is_only_named() {
        for input in ["1\n".repeat(25), "1".repeat(161)] {
            assert_eq!(exchange(&input, "3", "4", Verdict::OutputLimit), ["input:    'a b.in'"]);
        }
    }

    #[test]
    fn of_a_long_answer_the_line_that_differs_is_shown() {
        let expected = (1..=100).map(|number| format!("{number} YES\n")).join("");
        let lines = wrong("1", &expected, &expected.replace("\n57 YES", "\n\n57 NO"));
        assert_eq!(lines[2..], ["expected: line 57: 57 YES", "got:      line 58: 57 NO"]);
        let lines = wrong("1", &expected, "1 YES\n2\n");
        assert_eq!(lines[2..], ["expected: line 2: 2 YES", "got:      line 2, the last: 2"]);
    }

    #[test]
    fn a_wide_line_is_cut_around_the_token() {
        let expected = (1000..2000).join(" ");
        let got = &wrong("1", &expected, &expected.replace("1500", "я"))[3];
        assert!(
            got.starts_with("got:      line 1: ...1492 ") && got.contains(" 1499 я 1501 "),
            "{got}"
        );
        assert!(got.ends_with("...") && got.len() < 110, "{got}");
    }

    #[test]
    fn what_a_checker_has_crashed_on_is_shown_however_long_the_input() {
        let lines = exchange(&"1\n".repeat(25), "3", "4", Verdict::HelperFault(String::new()));
        assert_eq!(lines, ["input:    'a b.in'", "expected: 3", "got:      4"]);
    }
}
