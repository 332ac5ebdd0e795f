//! Answers an input that has no stored answer.

use super::{interactor::Interactor, task::Task};
use crate::problems::helpers::Role;
use crate::programs::helper::Helper;
use crate::run::limits::{idle_for, Limits};
use crate::{files::read_text, options::Tools, problems::Problem};
use anyhow::{ensure, Result};
use std::path::Path;

pub struct Reference<'a> {
    problem: &'a Problem,
    /// Without one, the problem is one of our three.
    program: Option<Helper<'a>>,
    interactor: Option<Interactor<'a>>,
}

impl<'a> Reference<'a> {
    pub fn of(problem: &'a Problem, tools: &'a Tools) -> Self {
        let program = Helper::of(Role::Reference, problem, tools);
        Reference { problem, program, interactor: Interactor::of(problem, tools) }
    }

    /// `None` if nothing here can tell.
    pub fn answer(&self, input: &Path) -> Result<Option<String>> {
        let Some(program) = &self.program else { return known_answer(self.problem, input) };
        if self.interactor.is_none() {
            return program.text(&[], input).map(Some);
        }

        // It is what the interactor writes of it. One that judges alone needs no reference.
        let limits = Limits { idle: idle_for(self.problem.time_limit), ..program.limits() };
        let task = Task { interactor: self.interactor.as_ref(), ..Task::plain(input, limits) };
        let run = task.run(&program.program(&[])?)?;
        let verdict = task.verdict(&run);
        if !self.problem.has(Role::Checker) && (verdict.is_failure() || !run.has_output()) {
            return Ok(None);
        }
        ensure!(!verdict.is_failure(), "{} fails with the interactor: {verdict}", program.title());
        Ok(Some(String::from_utf8_lossy(&run.stdout).into()))
    }
}

/// For our three problems.
pub fn known_answer(problem: &Problem, input: &Path) -> Result<Option<String>> {
    let Some(knowledge) = &problem.knowledge else { return Ok(None) };
    Ok(Some(text::line(&knowledge.parse(&read_text(input)?)?.reference())))
}
