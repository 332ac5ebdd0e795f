//! Has the judge test some problems in the background, one after another.

use crate::problems::entry::Entry;
use crate::run::limits::Limits;
use crate::run::program::{Program, Setup};
use crate::terminal::{say, shell_word};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub struct Job {
    pub entry: Entry,
    /// In place of its source.
    pub attempt: Option<PathBuf>,
}

/// To drop it stops the run under way.
pub struct Judging {
    is_called_off: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Judging {
    pub fn start(jobs: Vec<Job>, judge: &'static Path) -> Self {
        let is_called_off = Arc::new(AtomicBool::new(false));
        let flag = is_called_off.clone();
        let thread = thread::spawn(move || {
            for job in jobs.iter().take_while(|_| !flag.load(Relaxed)) {
                if let Err(why) = job.run(judge, &flag) {
                    eprintln!("error: {why:#}");
                }
            }
        });
        Judging { is_called_off, thread: Some(thread) }
    }
}

impl Drop for Judging {
    fn drop(&mut self) {
        self.is_called_off.store(true, Relaxed);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Job {
    fn run(&self, judge: &Path, is_called_off: &AtomicBool) -> Result<()> {
        let attempt = self.attempt.iter().map(|file| format!(", {}", shell_word(file)));
        say(&format!("\n== {}{} ==", self.entry.name, String::from_iter(attempt)))?;

        let test = Program::new(judge)
            .arg("test")
            .variable("P", &self.entry.source)
            .variable("BIN", self.attempt.clone().unwrap_or_default())
            .without_variables(&["STARTED_IN"]);
        let setup = Setup {
            is_shown: true,
            is_called_off: Some(is_called_off),
            ..Setup::tool(Limits::NONE)
        };
        if !test.run(setup)?.has_exited() {
            say("stopped for a newer save")?;
        }
        Ok(())
    }
}
