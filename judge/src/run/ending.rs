//! What a run of a program comes to.

use super::transcript::Transcript;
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EndedBy {
    /// It ended by itself, whatever the solution did after its last words.
    Interactor,
    /// It had gone, and the interactor wanted to hear more.
    Solution,
    /// Each waited for a word of the other's.
    Deadlock,
    /// Both waited, and the solution had replies to read.
    Unread,
    /// The solution waited, when one of the two could say no more.
    Idleness,
    /// The interactor has neither spoken nor listened for so long.
    Silence(Duration),
    /// The solution has said more than it may.
    Flood,
    /// Nothing had, after so long.
    Clock(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// By itself, or by a signal that was not ours.
    Exited(ExitStatus),
    Stopped(Stop),
}

/// Why the warden stopped a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Time,
    Idleness,
    Memory,
    Output,
}

impl Run {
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
        Run {
            ending: Ending::Exited(ExitStatus::from_raw(code << 8)),
            time: Duration::ZERO,
            memory: 0,
            stdout: stdout.into(),
            stderr: Vec::new(),
            stderr_len: 0,
            dialogue: None,
        }
    }
}
