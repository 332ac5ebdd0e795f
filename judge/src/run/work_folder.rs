//! The folder in which an attempt runs, and the files that a host lets it use there.

use super::ending::Run;
use super::limits::Limits;
use super::program::{Output, Program, Setup};
use crate::{problems::hosts::Host, scratch::Scratch};
use anyhow::Result;
use std::{fs, path::Path};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkFolder {
    /// The repository's root, which all its runs share.
    Root,
    /// A new empty folder.
    Empty,
    /// A new folder with `input.txt`. A non-empty `output.txt` there replaces standard output.
    WithFiles,
}

impl WorkFolder {
    /// Where the host would run a program.
    pub fn on(host: &Host) -> Self {
        if host.allows_files {
            WorkFolder::WithFiles
        } else {
            WorkFolder::Empty
        }
    }

    pub fn run(
        self,
        program: &Program,
        input: &Path,
        limits: Limits,
        output: Output,
    ) -> Result<Run> {
        self.run_with(program, Setup::new(".".as_ref(), input, limits, output))
    }

    /// The folder of `setup` is the root.
    pub fn run_with(self, program: &Program, setup: Setup) -> Result<Run> {
        if self == WorkFolder::Root {
            return program.run(setup);
        }
        let folder = Scratch::new()?;
        let setup = Setup { folder: folder.path(), ..setup };
        if self == WorkFolder::Empty {
            return program.run(setup);
        }
        if setup.pipe.is_none() {
            fs::copy(setup.input, folder.file("input.txt"))?;
        }
        program.run(Setup { answer_file: Some(&folder.file("output.txt")), ..setup })
    }
}
