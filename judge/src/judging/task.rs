//! What a program is run on: an input, or an interactor that has it.

use super::interactor::Interactor;
use crate::run::program::{Output, Program, Setup};
use crate::run::{ending::Run, limits::Limits, verdict::Verdict, work_folder::WorkFolder};
use crate::scratch::Scratch;
use anyhow::Result;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub input: &'a Path,
    pub expected: Option<&'a str>,
    pub interactor: Option<&'a Interactor<'a>>,
}

impl<'a> Task<'a> {
    /// With no answer and no interactor.
    pub fn plain(input: &'a Path) -> Self {
        Task { input, expected: None, interactor: None }
    }

    pub fn run(
        self,
        program: &Program,
        work_folder: WorkFolder,
        limits: Limits,
        output: Output,
    ) -> Result<Run> {
        let Some(interactor) = self.interactor else {
            return work_folder.run(program, self.input, limits, output);
        };
        // An `input.txt` would give the secret away.
        let empty = Scratch::new()?;
        let folder = if work_folder == WorkFolder::Root { ".".as_ref() } else { empty.path() };
        interactor.talk_to(program, Setup::new(folder, self.input, limits, output), self.expected)
    }

    /// `Accepted` if only its output is left to judge.
    pub fn verdict(self, run: &Run, limits: Limits) -> Verdict {
        match self.interactor.zip(run.dialogue.as_deref()) {
            Some((interactor, dialogue)) => interactor.verdict(run, dialogue, limits),
            None => Verdict::of(run, limits),
        }
    }
}
