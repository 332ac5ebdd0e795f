//! Answers an input that has no stored answer.

use crate::problems::helpers::Role;
use crate::programs::helper::Helper;
use crate::{files::read_text, options::Tools, problems::Problem};
use anyhow::Result;
use knowledge::Knowledge;
use std::path::Path;

pub enum Reference<'a> {
    Program(Box<Helper<'a>>),
    Known(&'a Knowledge),
}

impl<'a> Reference<'a> {
    pub fn of(problem: &'a Problem, tools: &'a Tools) -> Option<Self> {
        // It would need the interactor too.
        if problem.has(Role::Interactor) {
            return None;
        }
        match Helper::of(Role::Reference, problem, tools) {
            Some(program) => Some(Reference::Program(Box::new(program))),
            None => problem.knowledge.as_ref().map(Reference::Known),
        }
    }

    pub fn answer(&self, input: &Path) -> Result<String> {
        match self {
            Reference::Program(program) => program.text(&[], input),
            Reference::Known(knowledge) => {
                Ok(text::line(&knowledge.parse(&read_text(input)?)?.reference()))
            }
        }
    }
}
