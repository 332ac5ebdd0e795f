//! A problem's checker, generator or reference: a program of the user's that is not on trial.

use super::named_by_bin::{named, Named};
use crate::compile::request::{Purpose, Request};
use crate::compile::{self, built::Built};
use crate::problems::helpers::{HelperCall, Role};
use crate::problems::language::extensions;
use crate::problems::Problem;
use crate::run::program::{Output, Program};
use crate::run::{ending::Run, limits::Limits, verdict::Verdict, work_folder::WorkFolder};
use crate::{options::Tools, terminal::excerpt};
use anyhow::{anyhow, bail, Context, Result};
use std::{env, ffi::OsStr, path::Path, sync::OnceLock, time::Duration};

const MEMORY: u64 = 4 << 30;

pub struct Helper<'a> {
    role: Role,
    file: &'a Path,
    /// Those that come before ours.
    arguments: &'a [String],
    problem: &'a Problem,
    tools: &'a Tools,
    /// It is built when it is first run.
    built: OnceLock<Result<Built>>,
}

impl<'a> Helper<'a> {
    /// If the problem has one.
    pub fn of(role: Role, problem: &'a Problem, tools: &'a Tools) -> Option<Self> {
        let HelperCall { file, arguments } = problem.helpers.get(&role)?;
        Some(Helper { role, file, arguments, problem, tools, built: OnceLock::new() })
    }

    /// What it prints, as a judge would send it. It must end well.
    pub fn text(&self, arguments: &[&OsStr], input: &Path) -> Result<String> {
        let run = self.run(arguments, input)?;
        if !run.succeeded() {
            return Err(self.fault(&run));
        }
        let text = text::saved::as_sent(&run.stdout);
        text.with_context(|| format!("{} prints what is not UTF-8", self.title()))
    }

    pub fn run(&self, arguments: &[&OsStr], input: &Path) -> Result<Run> {
        let built = self.built.get_or_init(|| self.build());
        let built = built.as_ref().map_err(|why| anyhow!("{why:#}"))?;
        let program = built.program.clone().args(self.arguments).args(arguments);
        // A backtrace would bury the message of a panic.
        let program = program.variable("RUST_BACKTRACE", "0");
        WorkFolder::Empty.run(&program, input, self.limits(), Output::Collected)
    }

    /// For a run that has not ended as it should.
    pub fn fault(&self, run: &Run) -> anyhow::Error {
        let mut why = format!("{} is at fault: {}", self.title(), Verdict::of(run, self.limits()));
        let stderr = String::from_utf8_lossy(&run.stderr);
        // Java's exception comes before its stack, and Python's after.
        let mut lines = stderr.trim().lines().filter(|line| !line.starts_with(['\t', ' ']));
        if let Some(last) = lines.rfind(|line| !line.starts_with("note: ")) {
            why += &format!("; {}", excerpt(last, 200));
        }
        anyhow!(why)
    }

    fn title(&self) -> String {
        format!("the {} {}", self.role.key(), self.file.display())
    }

    /// They only guard against a hang. A reference may well be a slow brute force.
    fn limits(&self) -> Limits {
        let seconds = match self.role {
            Role::Checker | Role::Generator => 10,
            Role::Reference => 60,
        };
        Limits::of(Duration::from_secs(seconds), MEMORY)
    }

    fn build(&self) -> Result<Built> {
        let Ok(named) = named(self.file.as_ref(), self.problem.host, &self.tools.lookup) else {
            let endings = extensions();
            bail!("{} is not executable, nor a source ending in {endings}", self.title());
        };
        match named {
            Named::Source(source) => {
                let request = Request::new(&source, self.problem, self.tools);
                let built = compile::build(Request { purpose: Purpose::Helper, ..request });
                built.map_err(|why| why.shown().context(format!("{} is at fault", self.title())))
            }
            Named::Command { .. } => {
                let file = env::current_dir()?.join(self.file);
                Ok(Built::plain(Program::new(file)))
            }
        }
    }
}
