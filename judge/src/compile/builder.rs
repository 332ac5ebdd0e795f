//! Makes the attempts at one problem.

use super::error::BuildError;
use super::recipe::{Build, Recipe};
use super::request::{Built, Checks, COMPILE_LIMITS};
use super::{cargo, source::Source};
use crate::trial::attempt::Attempt;
use crate::trial::checked::{CheckedBuilds, InputSize};
use crate::trial::naming::{named, Named};
use crate::{problems::Problem, run::place::Place, settings::Tools, terminal::shell_word};
use std::ffi::OsStr;

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub problem: &'a Problem,
    pub tools: &'a Tools,
    /// For a build with checks: the size of the first input that it will get.
    pub checked_for: Option<InputSize>,
}

impl<'a> Builder<'a> {
    /// The submission, and the cargo build.
    pub fn of_crate(self) -> Result<Vec<Attempt<'a>>, BuildError> {
        let source = Source::of_crate(self.problem);
        let mut submission = self.attempt(Build::Submission, source.clone())?;
        for file in cargo::attempts_beside(self.problem).iter().map(shell_word) {
            submission
                .built
                .remarks
                .notes
                .push(format!("{file} is not judged; for that, add BIN={file}"));
        }
        Ok(vec![submission, self.attempt(Build::Cargo, source)?])
    }

    pub fn of_user(self, bin: &OsStr) -> Result<Attempt<'a>, BuildError> {
        let mut attempt = match named(bin, self.problem.host, &self.tools.places)? {
            Named::Source(source) => self.of_source(source)?,
            Named::Command { program, place } => Attempt {
                build: Build::Yours,
                place,
                built: Built::plain(program),
                checks: Checks::None,
                checked_builds: None,
            },
        };
        if self.checked_for.is_some() && !attempt.is_checked() {
            let note = "DEBUG=1 adds checks only to a source in Rust, C++, C or Java";
            attempt.built.remarks.notes.push(note.into());
        }
        Ok(attempt)
    }

    pub fn of_source(self, source: Source) -> Result<Attempt<'a>, BuildError> {
        self.attempt(Build::Yours, source)
    }

    fn attempt(self, build: Build, source: Source) -> Result<Attempt<'a>, BuildError> {
        let checks = self.checked_for.map_or(Checks::None, |size| size.checks(source.language));
        let recipe = Recipe { build, source, problem: self.problem, tools: self.tools };
        Ok(Attempt {
            build,
            place: Place::on(self.problem.host),
            built: recipe.build(checks, COMPILE_LIMITS)?,
            checks,
            checked_builds: Some(CheckedBuilds::new(recipe)),
        })
    }
}
