//! Shows what went into a run and what came out.

use crate::judging::diagnosis::Diagnosis;
use crate::run::ending::Run;
use crate::terminal::{excerpt, shell_word};
use itertools::Itertools;
use std::path::Path;

const WIDTH: usize = 160;

/// A long text keeps its first lines, where a sanitizer names the fault, and its last, where
/// Python does.
const FIRST_LINES: usize = 16;
const LAST_LINES: usize = 8;

/// The input and both answers. Of an input too large to show whole, only the file is named.
pub fn exchange(input: &str, file: &Path, expected: &str, run: &Run) -> Vec<String> {
    let is_short = input.lines().count() <= FIRST_LINES + LAST_LINES;
    if !is_short || input.lines().any(|line| line.len() > WIDTH) {
        return vec![format!("input:    {}", shell_word(file))];
    }
    let mut lines = vec!["input:".into()];
    lines.extend(shortened(input));
    lines.extend(labelled("expected:", expected));
    lines.extend(labelled("got:", &String::from_utf8_lossy(&run.stdout)));
    lines
}

pub fn diagnosis(Diagnosis { cause, place, .. }: &Diagnosis) -> Vec<String> {
    labelled("checked:", &format!("{cause}\n{}", place.as_deref().unwrap_or_default()))
}

pub fn stderr(run: &Run) -> Vec<String> {
    if run.stderr.is_empty() {
        return Vec::new();
    }
    labelled("stderr:", &String::from_utf8_lossy(&run.stderr))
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

    #[test]
    fn a_long_text_keeps_both_ends_with_tabs_as_spaces() {
        let lines = shortened(&(1..=100).map(|number| format!("\tat {number}")).join("\n"));
        assert_eq!(lines[15..18], ["    at 16", "... 76 more lines ...", "    at 93"]);
        assert_eq!(lines.len(), 25);
    }

    #[test]
    fn a_small_input_is_shown_with_both_answers() {
        let lines = exchange("1\n2\n", "a.in".as_ref(), "3\n", &Run::example(" \n", 0));
        assert_eq!(lines, ["input:", "1", "2", "expected: 3", "got:      nothing"]);
    }

    #[test]
    fn a_long_or_wide_input_is_only_named() {
        for input in ["1\n".repeat(25), "1".repeat(161)] {
            let lines = exchange(&input, "a b.in".as_ref(), "3", &Run::example("4", 0));
            assert_eq!(lines, ["input:    'a b.in'"]);
        }
    }
}
