//! Judges one run of one program.

use super::ending::{Ending, Run, Stop};
use super::limits::{Limits, MEGABYTE, OUTPUT_LIMIT};
use std::fmt::{self, Display, Formatter};
use std::{process::ExitStatus, time::Duration};

/// One that is about a limit holds that limit.
#[derive(Debug, PartialEq)]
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
    /// The same, with replies that it had only to read.
    Unread(Duration),
    /// Their dialogue has gone on for so long.
    Endless(Duration),
    MemoryLimit(u64),
    /// The checker or the interactor has failed, for this reason. That says nothing of the answer.
    HelperFault(String),
}

impl Verdict {
    /// `Accepted` if only its answer is left to judge. A program may also break a limit and end
    /// before the warden sees it.
    pub fn of(run: &Run, limits: Limits) -> Self {
        if run.ending == Ending::Stopped(Stop::Memory) || run.memory > limits.memory {
            return Verdict::MemoryLimit(limits.memory);
        }
        if run.ending == Ending::Stopped(Stop::Time) || run.time > limits.time {
            return Verdict::TimeLimit(limits.time);
        }
        if run.ending == Ending::Stopped(Stop::Output) || run.stdout.len() > OUTPUT_LIMIT {
            return Verdict::OutputLimit;
        }
        let Ending::Exited(status) = run.ending else { return Verdict::Idle(limits.idle) };
        if !status.success() {
            return Verdict::RuntimeError(status);
        }
        Verdict::Accepted
    }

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
            Verdict::WrongAnswer(why) | Verdict::HelperFault(why) => write!(out, "{why}"),
            Verdict::OutputLimit => write!(out, "more than {} MB of output", OUTPUT_LIMIT >> 20),
            Verdict::RuntimeError(status) => write!(out, "{status}"),
            Verdict::TimeLimit(limit) => {
                write!(out, "more than {} s of processor time", limit.as_secs_f64())
            }
            Verdict::Idle(limit) => write!(out, "asleep or waiting for {} s", limit.as_secs_f64()),
            Verdict::Deadlock(limit) => {
                write!(out, "it and the interactor have both waited for {} s", limit.as_secs_f64())
            }
            Verdict::Unread(limit) => write!(
                out,
                "it has left the interactor's replies unread for {} s",
                limit.as_secs_f64()
            ),
            Verdict::Endless(limit) => {
                write!(out, "the dialogue has not ended after {} s", limit.as_secs())
            }
            Verdict::MemoryLimit(limit) => write!(out, "more than {} MB", limit / MEGABYTE),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(run: &Run) -> String {
        Verdict::of(run, Limits::of(Duration::from_secs(2), 256 * MEGABYTE)).to_string()
    }

    #[test]
    fn a_right_answer_does_not_excuse_a_bad_exit() {
        assert_eq!(judged(&Run::example("1 1 0", 3)), "exit status: 3");
    }

    #[test]
    fn the_wardens_reason_is_the_verdict() {
        for (stop, why) in [
            (Stop::Time, "more than 2 s of processor time"),
            (Stop::Idleness, "asleep or waiting for 3 s"),
            (Stop::Output, "more than 32 MB of output"),
            (Stop::Memory, "more than 256 MB"),
        ] {
            assert_eq!(
                judged(&Run { ending: Ending::Stopped(stop), ..Run::example("1 1 0", 0) }),
                why
            );
        }
    }

    #[test]
    fn a_limit_holds_for_a_program_that_ends_by_itself() {
        let slow = Run { time: Duration::from_millis(2001), ..Run::example("1 1 0", 0) };
        assert_eq!(judged(&slow), "more than 2 s of processor time");
        let large = Run { memory: 256 * MEGABYTE + 1, ..Run::example("1 1 0", 0) };
        assert_eq!(judged(&large), "more than 256 MB");
        let at_both = Run { time: Duration::from_secs(2), memory: 256 * MEGABYTE, ..slow };
        assert_eq!(judged(&at_both), "right answer");
    }
}
