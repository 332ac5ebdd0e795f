//! What is said of one run of one program.

use super::limits::{MEGABYTE, OUTPUT_LIMIT};
use std::fmt::{self, Display, Formatter};
use std::{process::ExitStatus, time::Duration};

/// One that is about a limit holds that limit.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// Nothing is wrong as far as we can tell, but there is no answer to compare with.
    NotJudged,
    /// With the reason, which is safe to show.
    WrongAnswer(String),
    OutputLimit,
    RuntimeError(ExitStatus),
    TimeLimit(Duration),
    Idle(Duration),
    /// It and the interactor have waited for each other.
    Deadlock(Duration),
    /// Their dialogue has come to nothing in another way.
    Stall(String),
    MemoryLimit(u64),
    /// The checker or the interactor has failed, for this reason. That says nothing of the answer.
    HelperFault(String),
}

impl Verdict {
    pub fn is_failure(&self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::NotJudged)
    }

    pub fn is_over_time(&self) -> bool {
        matches!(self, Verdict::TimeLimit(_) | Verdict::Idle(_))
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Verdict::Accepted => write!(out, "right answer"),
            Verdict::NotJudged => write!(out, "not judged"),
            Verdict::WrongAnswer(why) | Verdict::Stall(why) | Verdict::HelperFault(why) => {
                write!(out, "{why}")
            }
            Verdict::OutputLimit => write!(out, "more than {} MB of output", OUTPUT_LIMIT >> 20),
            Verdict::RuntimeError(status) => write!(out, "{status}"),
            Verdict::TimeLimit(limit) => {
                write!(out, "more than {} s of processor time", limit.as_secs_f64())
            }
            Verdict::Idle(limit) => write!(out, "asleep or waiting for {} s", limit.as_secs_f64()),
            Verdict::Deadlock(limit) => {
                write!(out, "it and the interactor have both waited for {} s", limit.as_secs_f64())
            }
            Verdict::MemoryLimit(limit) => write!(out, "more than {} MB", limit / MEGABYTE),
        }
    }
}
