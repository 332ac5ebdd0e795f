//! A command that is ready to run, and the folder that it runs in.

use super::limits::{Limits, OUTPUT_LIMIT};
use super::process::{self, Run};
use crate::scratch::Scratch;
use anyhow::Result;
use std::fs::{self, File};
use std::{ffi::OsString, io::Read, path::Path, process::Stdio};

pub struct Program {
    pub command: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub place: Place,
    /// Holds what was compiled for this run of the judge alone, so that no build is ever stale.
    pub build: Option<Scratch>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Root,
    Scratch { allows_files: bool },
}

impl Program {
    pub fn new(command: impl IntoIterator<Item = impl Into<OsString>>, place: Place) -> Self {
        let command = command.into_iter().map(Into::into).collect();
        Program { command, variables: Vec::new(), place, build: None }
    }

    pub fn run(&self, input: &Path, limits: Limits) -> Result<Run> {
        self.run_with(input, limits, Stdio::piped)
    }

    pub fn run_with(&self, input: &Path, limits: Limits, output: fn() -> Stdio) -> Result<Run> {
        let run_in =
            |folder| process::run(&self.command, &self.variables, folder, input, limits, output);
        let Place::Scratch { allows_files } = self.place else { return run_in(".".as_ref()) };
        let folder = Scratch::new()?;
        if allows_files {
            fs::copy(input, folder.file("input.txt"))?;
        }
        let mut run = run_in(folder.path())?;
        let written = folder.file("output.txt");
        if allows_files && written.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            run.stdout.clear();
            File::open(written)?.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut run.stdout)?;
        }
        Ok(run)
    }
}
