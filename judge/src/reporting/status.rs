//! The word that opens a line of the report.

use crate::run::verdict::Verdict;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Accepted,
    NotJudged,
    /// A case that a program has failed, with the code for how.
    Failed(&'static str),
    /// A crate's unit tests pass. They are no case.
    Ok,
    /// Something other than a run is wrong, such as half a case.
    Fail,
    Skip,
    Note,
}

impl Status {
    pub fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Status::Accepted,
            Verdict::NotJudged => Status::NotJudged,
            Verdict::WrongAnswer(_) | Verdict::OutputLimit => Status::Failed("WA"),
            Verdict::RuntimeError(_) => Status::Failed("RE"),
            Verdict::TimeLimit(_) | Verdict::Idle(_) | Verdict::Deadlock(_) | Verdict::Stall(_) => {
                Status::Failed("TLE")
            }
            Verdict::MemoryLimit(_) => Status::Failed("MLE"),
            Verdict::HelperFault(_) => Status::Failed("FAIL"),
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Status::Accepted => "AC",
            Status::NotJudged => "ran",
            Status::Failed(code) => code,
            Status::Ok => "ok",
            Status::Fail => "FAIL",
            Status::Skip => "skip",
            Status::Note => "note",
        }
    }

    /// The code, padded to `width`, and in its colour if that is wanted.
    pub fn painted(self, width: usize, in_colour: bool) -> String {
        const RED: u8 = 31;
        const GREEN: u8 = 32;
        const YELLOW: u8 = 33;
        let code = format!("{:width$}", self.code());
        if !in_colour {
            return code;
        }
        let colour = match self {
            Status::Accepted | Status::Ok => GREEN,
            Status::NotJudged | Status::Skip | Status::Note => YELLOW,
            Status::Failed(_) | Status::Fail => RED,
        };
        format!("\x1b[{colour}m{code}\x1b[0m")
    }
}
