//! Shows what went into a run and what came out.

use crate::run::process::Run;
use crate::terminal::{excerpt, shell_word};
use itertools::{chain, Itertools};
use std::ffi::OsStr;

const WIDTH: usize = 160;

/// A long text keeps its first lines, where a sanitizer names the fault, and its last, where
/// Python does.
const FIRST_LINES: usize = 16;
const LAST_LINES: usize = 8;

/// Whether an input can be shown whole.
fn is_small(input: &str) -> bool {
    input.lines().count() <= FIRST_LINES + LAST_LINES
        && input.lines().all(|line| line.len() <= WIDTH)
}

/// Of a large input, only the file's path is given.
pub fn evidence(input: &str, path: &OsStr, expected: &str, run: &Run) -> Vec<String> {
    let mut lines = Vec::new();
    if is_small(input) {
        lines.push("input:".into());
        lines.extend(shortened(input));
        lines.extend(labelled("expected:", expected));
        lines.extend(labelled("got:", &String::from_utf8_lossy(&run.stdout)));
    } else {
        lines.push(format!("input:    {}", shell_word(path)));
    }
    if !run.stderr.is_empty() {
        lines.extend(labelled("stderr:", &String::from_utf8_lossy(&run.stderr)));
    }
    lines
}

pub fn labelled(label: &str, text: &str) -> Vec<String> {
    let lines = shortened(text.trim_end()).into_iter().pad_using(1, |_| "nothing".into());
    let labels = chain([label], std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| format!("{label:9} {line}")).collect()
}

fn shortened(text: &str) -> Vec<String> {
    let show = |line: &str| excerpt(&line.replace('\t', "    "), WIDTH);
    match text.lines().count().saturating_sub(FIRST_LINES + LAST_LINES) {
        0 => text.lines().map(show).collect(),
        hidden => {
            let first = text.lines().take(FIRST_LINES).map(show);
            let last = text.lines().tail(LAST_LINES).map(show);
            chain!(first, [format!("... {hidden} more lines ...")], last).collect()
        }
    }
}
