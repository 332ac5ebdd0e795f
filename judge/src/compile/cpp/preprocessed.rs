//! A source after the preprocessor: all that the compiler will see of it and of its headers.
//!
//! Running the preprocessor each time costs little, and unlike a stored list of headers it notices
//! a new header that hides an old one.

use crate::compile::job::Job;
use crate::run::{limits::OUTPUT_LIMIT, program::Program};
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, SystemTime};
use std::{fs, path::Path};

/// With these, a build depends on the clock, or on a file that only the assembler reads.
const UNSEEN_INPUTS: [&str; 4] = ["__DATE__", "__TIME__", "__TIMESTAMP__", ".incbin"];

pub struct Preprocessed {
    /// With the macros' definitions, and with a line such as `# 1 "a.h" 1 3` where each file starts.
    pub text: String,
    started: SystemTime,
}

/// Where the preprocessor enters a header.
pub struct Inclusion<'a> {
    pub path: &'a str,
    pub is_system_header: bool,
    /// The text from there to the very end.
    pub onwards: &'a str,
}

impl Preprocessed {
    /// `None` if there is anything wrong or unusual. The compiler will tell what.
    pub fn of(job: Job, compiler: &Program, is_gcc: bool, file: &Path) -> Option<Self> {
        let started = SystemTime::now();
        // Both show the macros. GCC can leave them unexpanded, which takes a third of the time.
        let mode = if is_gcc { "-fdirectives-only" } else { "-dD" };
        let run = job.run(&compiler.clone().args(["-E", mode]).arg(file)).ok()?;
        if !run.succeeded() || run.stdout.len() > OUTPUT_LIMIT {
            return None;
        }
        // A string in Windows-1251, say, must still differ from another.
        let text = String::from_utf8(run.stdout).unwrap_or_else(|text| as_latin1(text.as_bytes()));
        if UNSEEN_INPUTS.iter().any(|word| text.contains(word)) {
            return None;
        }
        Some(Preprocessed { text, started })
    }

    pub fn inclusions(&self) -> impl Iterator<Item = Inclusion<'_>> {
        self.text.match_indices("\n# 1 \"").filter_map(|(start, opening)| {
            let onwards = &self.text[start + opening.len()..];
            let (path, flags) = onwards.lines().next()?.rsplit_once('"')?;
            let is_entered = flags.starts_with(" 1");
            is_entered.then_some(Inclusion { path, is_system_header: flags.contains('3'), onwards })
        })
    }

    /// Whether `source` or a header was saved meanwhile, so that the compiler may have seen another.
    pub fn is_outdated(&self, source: &Path) -> bool {
        let headers = self.inclusions().map(|inclusion| Path::new(inclusion.path));
        let mut statuses = headers.chain([source]).flat_map(fs::metadata);
        statuses.any(|status| {
            let changed = Duration::new(status.ctime() as u64, status.ctime_nsec() as u32);
            SystemTime::UNIX_EPOCH + changed > self.started
        })
    }
}

/// The text, with each byte that is not ASCII as a character of its own.
fn as_latin1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}
