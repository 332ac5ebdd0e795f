//! Judges one run of one program.

use super::ending::{Ending, Run, Stop};
use super::limits::{Limits, MEGABYTE, OUTPUT_LIMIT};
use crate::{terminal::excerpt, text::tokens};
use std::fmt::{self, Display, Formatter};
use std::{process::ExitStatus, time::Duration};

/// One that is about a limit holds that limit.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(Difference),
    OutputLimit,
    RuntimeError(ExitStatus),
    TimeLimit(Duration),
    Idle(Duration),
    MemoryLimit(u64),
}

/// The first token that is not as expected. `None` stands for the end of the text.
#[derive(Debug, PartialEq)]
pub struct Difference {
    position: usize,
    expected: Option<String>,
    got: Option<String>,
}

impl Verdict {
    /// A program may also break a limit and end before the warden sees it.
    pub fn of(run: &Run, expected: &str, limits: Limits) -> Self {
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
        match first_difference(expected, &String::from_utf8_lossy(&run.stdout)) {
            Some(difference) => Verdict::WrongAnswer(difference),
            None => Verdict::Accepted,
        }
    }

    pub fn is_over_time(&self) -> bool {
        matches!(self, Verdict::TimeLimit(_) | Verdict::Idle(_))
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Verdict::Accepted => write!(out, "right answer"),
            Verdict::WrongAnswer(Difference { position, expected, got }) => {
                let expected = expected.as_deref().unwrap_or("the end");
                let got = got.as_deref().unwrap_or("the end");
                write!(out, "token {position}: expected {expected}, got {got}")
            }
            Verdict::OutputLimit => write!(out, "more than {} MB of output", OUTPUT_LIMIT >> 20),
            Verdict::RuntimeError(status) => write!(out, "{status}"),
            Verdict::TimeLimit(limit) => {
                write!(out, "more than {} s of processor time", limit.as_secs_f64())
            }
            Verdict::Idle(limit) => write!(out, "asleep or waiting for {} s", limit.as_secs_f64()),
            Verdict::MemoryLimit(limit) => write!(out, "more than {} MB", limit / MEGABYTE),
        }
    }
}

/// The expected text is a saved file, and may have any marks of an editor's. The program's may not.
fn first_difference(expected: &str, got: &str) -> Option<Difference> {
    // Most right answers are the very same line, and this is far quicker.
    if expected.trim_end() == got.trim_end_matches([' ', '\r', '\n']) {
        return None;
    }
    let mut expected_tokens = tokens(expected);
    let mut got_tokens = got.split_ascii_whitespace();
    let mut position = 1;
    loop {
        match (expected_tokens.next(), got_tokens.next()) {
            (None, None) => return None,
            (expected, got) if expected == got => position += 1,
            (expected, got) => {
                let expected = expected.map(|token| excerpt(token, 40));
                let got = got.map(|token| excerpt(token, 40));
                return Some(Difference { position, expected, got });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(run: &Run) -> String {
        Verdict::of(run, "\u{feff}1 1\u{a0}0 \r\n", Limits::of(Duration::from_secs(2))).to_string()
    }

    #[test]
    fn white_space_does_not_matter() {
        assert_eq!(judged(&Run::example(" 1\r\n1\t0", 0)), "right answer");
    }

    #[test]
    fn the_first_wrong_token_is_named() {
        for (stdout, why) in [
            ("1 2", "token 2: expected 1, got 2"),
            ("1 01 0", "token 2: expected 1, got 01"),
            ("1", "token 2: expected 1, got the end"),
            ("1 1 0 3", "token 4: expected the end, got 3"),
            ("\x1b[2J", r"token 1: expected 1, got \u{1b}[2J"),
        ] {
            assert_eq!(judged(&Run::example(stdout, 0)), why);
        }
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
