//! What a run of a program comes to.

use super::limits::{Limits, OUTPUT_LIMIT};
use super::{transcript::Transcript, verdict::Verdict};
use std::{process::ExitStatus, time::Duration};

pub struct Run {
    pub ending: Ending,
    /// Processor time, with that of its children.
    pub time: Duration,
    /// The peak resident memory of its largest process, in bytes.
    pub memory: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// How much it wrote there, of which `stderr` may be only the start.
    pub stderr_len: u64,
    /// If it has talked to an interactor. Then `stdout` is the file which that wrote.
    pub dialogue: Option<Box<Dialogue>>,
}

pub struct Dialogue {
    pub interactor: Run,
    pub ended_by: EndedBy,
    pub transcript: Transcript,
}

/// What has ended a dialogue.
pub enum EndedBy {
    /// It ended by itself, whatever the solution did after its last words.
    Interactor,
    /// It had gone, and the interactor wanted to hear more.
    Solution,
    /// The interactor has neither spoken nor listened for so long.
    Silence(Duration),
    /// The solution has broken a limit of the dialogue's.
    Limit(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// By itself, or by a signal that was not ours. In the other cases, the warden has stopped it.
    Exited(ExitStatus),
    TooMuchTime,
    Idle,
    TooMuchMemory,
    TooMuchOutput,
}

impl Run {
    /// As the warden sees it, without its output.
    pub fn new(ending: Ending, time: Duration, memory: u64) -> Self {
        let (stdout, stderr) = (Vec::new(), Vec::new());
        Run { ending, time, memory, stdout, stderr, stderr_len: 0, dialogue: None }
    }

    /// `Accepted` if only its answer is left to judge. A program may also break a limit and end
    /// before the warden sees it.
    pub fn verdict(&self, limits: Limits) -> Verdict {
        if self.ending == Ending::TooMuchMemory || self.memory > limits.memory {
            return Verdict::MemoryLimit(limits.memory);
        }
        if self.ending == Ending::TooMuchTime || self.time > limits.time {
            return Verdict::TimeLimit(limits.time);
        }
        if self.ending == Ending::TooMuchOutput || self.stdout.len() > OUTPUT_LIMIT {
            return Verdict::OutputLimit;
        }
        let Ending::Exited(status) = self.ending else { return Verdict::Idle(limits.idle) };
        if !status.success() {
            return Verdict::RuntimeError(status);
        }
        Verdict::Accepted
    }

    /// Whether it ended by itself.
    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
    }

    pub fn has_output(&self) -> bool {
        !self.stdout.iter().all(u8::is_ascii_whitespace)
    }

    pub fn exit_code(&self) -> Option<i32> {
        let Ending::Exited(status) = self.ending else { return None };
        status.code()
    }

    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// A quick, small run that prints this and exits with this code.
    #[cfg(test)]
    pub fn example(stdout: &str, code: i32) -> Self {
        use std::os::unix::process::ExitStatusExt;
        let ending = Ending::Exited(ExitStatus::from_raw(code << 8));
        Run { stdout: stdout.into(), ..Run::new(ending, Duration::ZERO, 0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::limits::MEGABYTE;

    fn judged(run: &Run) -> String {
        run.verdict(Limits::of(Duration::from_secs(2), 256 * MEGABYTE)).to_string()
    }

    #[test]
    fn a_right_answer_does_not_excuse_a_bad_exit() {
        assert_eq!(judged(&Run::example("1 1 0", 3)), "exit status: 3");
    }

    #[test]
    fn the_wardens_reason_is_the_verdict() {
        for (ending, why) in [
            (Ending::TooMuchTime, "more than 2 s of processor time"),
            (Ending::Idle, "asleep or waiting for 3 s"),
            (Ending::TooMuchOutput, "more than 32 MB of output"),
            (Ending::TooMuchMemory, "more than 256 MB"),
        ] {
            assert_eq!(judged(&Run { ending, ..Run::example("1 1 0", 0) }), why);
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
