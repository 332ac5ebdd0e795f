//! Judges one run of one program.

use super::limits::{Limits, MEGABYTE, OUTPUT_LIMIT};
use super::process::Run;
use crate::{terminal::excerpt, text::tokens};
use itertools::Itertools;
use std::fmt::{self, Display, Formatter};
use std::{process::ExitStatus, time::Duration};

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(String),
    RuntimeError(ExitStatus),
    TimeLimit(Duration),
    Idle(Duration),
    MemoryLimit(u64),
}

impl Verdict {
    pub fn of(run: &Run, expected: &str, limits: Limits) -> Self {
        match run.status {
            _ if run.memory > limits.memory => Verdict::MemoryLimit(limits.memory),
            _ if run.time > limits.time => Verdict::TimeLimit(limits.time),
            None => Verdict::Idle(limits.idle),
            Some(status) if !status.success() => Verdict::RuntimeError(status),
            _ if run.stdout.len() > OUTPUT_LIMIT => {
                Verdict::WrongAnswer(format!("more than {} MB of output", OUTPUT_LIMIT >> 20))
            }
            _ => first_difference(expected, &String::from_utf8_lossy(&run.stdout))
                .map_or(Verdict::Accepted, Verdict::WrongAnswer),
        }
    }

    pub fn code(&self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer(_) => "WA",
            Verdict::RuntimeError(_) => "RE",
            Verdict::TimeLimit(_) | Verdict::Idle(_) => "TLE",
            Verdict::MemoryLimit(_) => "MLE",
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Verdict::Accepted => write!(out, "right answer"),
            Verdict::WrongAnswer(why) => write!(out, "{why}"),
            Verdict::RuntimeError(status) => write!(out, "{status}"),
            Verdict::TimeLimit(limit) => {
                write!(out, "more than {} s of processor time", limit.as_secs_f64())
            }
            Verdict::Idle(limit) => write!(out, "asleep or waiting for {} s", limit.as_secs_f64()),
            Verdict::MemoryLimit(limit) => write!(out, "more than {} MB", limit / MEGABYTE),
        }
    }
}

fn first_difference(expected: &str, got: &str) -> Option<String> {
    if expected == got {
        return None;
    }
    let pairs = tokens(expected).zip_longest(got.split_ascii_whitespace());
    let mut pairs = (1..).zip(pairs.map(|pair| pair.left_and_right()));
    let (position, (expected, got)) = pairs.find(|(_, (expected, got))| expected != got)?;
    let [expected, got] =
        [expected, got].map(|token| token.map_or("the end".into(), |token| excerpt(token, 40)));
    Some(format!("token {position}: expected {expected}, got {got}"))
}
