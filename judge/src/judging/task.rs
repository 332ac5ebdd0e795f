//! What a program is run on: an input, or an interactor that has it.

use super::interactor::Interactor;
use crate::run::program::{Program, Setup};
use crate::run::{ending::Run, limits::Limits, verdict::Verdict};
use anyhow::Result;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub input: &'a Path,
    pub expected: Option<&'a str>,
    pub interactor: Option<&'a Interactor<'a>>,
    pub limits: Limits,
    /// Whether what the program writes goes straight to the user.
    pub is_shown: bool,
}

impl<'a> Task<'a> {
    /// With no answer and no interactor.
    pub fn plain(input: &'a Path, limits: Limits) -> Self {
        Task { input, expected: None, interactor: None, limits, is_shown: false }
    }

    pub fn run(self, program: &Program) -> Result<Run> {
        let setup = Setup { is_shown: self.is_shown, ..Setup::new(self.input, self.limits) };
        match self.interactor {
            Some(interactor) => interactor.talk_to(program, setup, self.expected),
            None => program.run(setup),
        }
    }

    /// `Accepted` if only its output is left to judge.
    pub fn verdict(self, run: &Run) -> Verdict {
        match self.interactor.zip(run.dialogue.as_deref()) {
            Some((interactor, dialogue)) => interactor.verdict(run, dialogue, self.limits),
            None => run.verdict(self.limits),
        }
    }
}
