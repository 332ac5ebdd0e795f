//! Judges one run of one program.

use super::process::{self, Run, OUTPUT_LIMIT};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fmt::{self, Display, Formatter};
use std::{fs::File, path::Path, process::Command, time::Duration};

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(String),
    RuntimeError(String),
    TimeLimit(Duration),
}

impl Verdict {
    pub fn code(&self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer(_) => "WA",
            Verdict::RuntimeError(_) => "RE",
            Verdict::TimeLimit(_) => "TLE",
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Verdict::Accepted => write!(out, "right answer"),
            Verdict::WrongAnswer(why) | Verdict::RuntimeError(why) => write!(out, "{why}"),
            Verdict::TimeLimit(limit) => write!(out, "stopped after {} s", limit.as_secs_f64()),
        }
    }
}

pub fn judge(
    program: &Path,
    input: &Path,
    expected: &str,
    limit: Duration,
) -> Result<(Verdict, Run)> {
    let stdin = File::open(input).with_context(|| input.display().to_string())?;
    let run = process::run(Command::new(program).stdin(stdin), limit).with_context(|| {
        let advice = "a script needs a #! line that names its interpreter, and Unix line ends";
        format!("cannot start {} ({advice})", program.display())
    })?;
    let verdict = match run.status {
        None => Verdict::TimeLimit(limit),
        Some(status) if !status.success() => {
            Verdict::RuntimeError(format!("{status}{}", last_words(&run.stderr)))
        }
        _ if run.stdout.len() > OUTPUT_LIMIT => {
            Verdict::WrongAnswer(format!("more than {} MB of output", OUTPUT_LIMIT >> 20))
        }
        _ => first_difference(expected, &String::from_utf8_lossy(&run.stdout))
            .map_or(Verdict::Accepted, Verdict::WrongAnswer),
    };
    Ok((verdict, run))
}

fn first_difference(expected: &str, got: &str) -> Option<String> {
    let pairs = expected.split_whitespace().zip_longest(got.split_ascii_whitespace());
    let mut pairs = (1..).zip(pairs.map(|pair| pair.left_and_right()));
    let (position, (expected, got)) = pairs.find(|(_, (expected, got))| expected != got)?;
    let [expected, got] =
        [expected, got].map(|token| token.map_or("the end".into(), |token| excerpt(token, 40)));
    Some(format!("token {position}: expected {expected}, got {got}"))
}

/// The last lines of standard error, where most languages name the fault.
fn last_words(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    let lines = text.lines().filter(|line| !line.trim().is_empty()).tail(4);
    lines.map(|line| ["\n     | ", &excerpt(line, 120)].concat()).collect()
}

/// At most `len` characters of a program's output, safe to show on a terminal.
pub fn excerpt(text: &str, len: usize) -> String {
    let shown = text.chars().take(len).map(|letter| match letter {
        ' '..='~' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    });
    shown.chain(text.chars().nth(len).map(|_| "...".into())).collect()
}
