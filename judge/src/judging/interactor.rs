//! A problem's interactor, which is called as testlib's is, and the verdict on a dialogue with it.

use crate::problems::{helpers::Role, Problem};
use crate::programs::helper::{Helper, OWN_FAULT};
use crate::run::ending::{Dialogue, EndedBy, Run};
use crate::run::program::{Program, Setup};
use crate::run::{dialogue, limits::Limits, verdict::Verdict};
use crate::{files::read, folder::Folder, options::Tools};
use anyhow::Result;
use std::env;

pub struct Interactor<'a>(Helper<'a>);

impl<'a> Interactor<'a> {
    pub fn of(problem: &'a Problem, tools: &'a Tools) -> Option<Self> {
        Helper::of(Role::Interactor, problem, tools).map(Interactor)
    }

    /// The input of `setup` is for the interactor, and so is `answer`.
    pub fn talk_to(&self, solution: &Program, setup: Setup, answer: Option<&str>) -> Result<Run> {
        let folder = Folder::scratch()?;
        let (input, output) = (env::current_dir()?.join(setup.input), folder.write("output", "")?);
        let mut program = self.0.program(&[input.as_ref(), output.as_ref()])?;
        if let Some(answer) = answer {
            program = program.arg(folder.write("answer", answer)?);
        }

        let own = Setup::tool(self.0.limits());
        let run = dialogue::hold((solution, setup), (&program, own))?;
        Ok(Run { stdout: read(&output)?, ..run })
    }

    /// On standard error, if it has any.
    pub fn last_words(&self, run: &Run) -> Option<String> {
        let own = &run.dialogue.as_ref()?.interactor;
        (!own.stderr.is_empty()).then(|| self.0.reason(own))
    }

    /// `Accepted` if only what it has written is left to judge.
    pub fn verdict(&self, run: &Run, dialogue: &Dialogue, limits: Limits) -> Verdict {
        let (own, said) = (run.verdict(limits), self.0.verdict(&dialogue.interactor));
        match dialogue.ended_by {
            EndedBy::Interactor if said.is_failure() => said,
            EndedBy::Interactor => own,
            EndedBy::Solution if own.is_failure() => own,
            EndedBy::Solution => match said {
                Verdict::HelperFault(_) if dialogue.interactor.exit_code() != Some(OWN_FAULT) => {
                    Verdict::WrongAnswer(
                        "it ended while the interactor was waiting for more".into(),
                    )
                }
                said => said,
            },
            EndedBy::Limit(ref verdict) => verdict.clone(),
            EndedBy::Silence(limit) => Verdict::HelperFault(format!(
                "{} is at fault: it has neither spoken nor listened for {} s",
                self.0.title(),
                limit.as_secs()
            )),
        }
    }
}
