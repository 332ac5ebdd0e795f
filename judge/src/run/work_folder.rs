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
    /// The same without `input.txt`, for an input that is still to come.
    WithOutputFile,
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
        if self == WorkFolder::Root {
            return program.run(Setup::new(".".as_ref(), input, limits, output));
        }
        let folder = Scratch::new()?;
        let setup = Setup::new(folder.path(), input, limits, output);
        if self == WorkFolder::Empty {
            return program.run(setup);
        }
        if self == WorkFolder::WithFiles {
            fs::copy(input, folder.file("input.txt"))?;
        }
        program.run(Setup { answer_file: Some(&folder.file("output.txt")), ..setup })
    }
}
