//! Puts a run into words that are safe to show on a terminal.

use crate::process::{Run, MEGABYTE};
use itertools::{chain, Itertools};
use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

const WIDTH: usize = 160;

/// A long text keeps its first lines, where a sanitizer names the fault, and its last, where
/// Python does.
const FIRST_LINES: usize = 16;
const LAST_LINES: usize = 8;

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}

/// Whether an input can be shown whole.
fn is_small(input: &str) -> bool {
    input.lines().count() <= FIRST_LINES + LAST_LINES
        && input.lines().all(|line| line.len() <= WIDTH)
}

/// What went in and what came out. Of a large input, only the file's path is given.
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

fn labelled(label: &str, text: &str) -> Vec<String> {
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

/// At most `len` characters of a program's output.
pub fn excerpt(text: &str, len: usize) -> String {
    let shown = text.chars().take(len).map(|letter| match letter {
        ' '..='~' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    });
    shown.chain(text.chars().nth(len).map(|_| "...".into())).collect()
}

/// A word as it must be typed in a shell.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    match word.to_str().and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into(),
        None => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}
