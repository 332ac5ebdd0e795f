//! Builds and runs one of a problem's helpers.

use super::named_by_bin::{named, NamedProgram};
use crate::compile::request::{Purpose, Request};
use crate::compile::{self, built::Built};
use crate::problems::helpers::{HelperCall, Role};
use crate::problems::language::extensions;
use crate::problems::Problem;
use crate::run::program::{Program, Setup, WorkFolder};
use crate::run::{ending::Run, limits::guard, limits::Limits, verdict::Verdict};
use crate::{options::Tools, terminal::excerpt};
use anyhow::{anyhow, bail, Context, Result};
use std::{env, ffi::OsStr, path::Path, sync::OnceLock};

const MEMORY: u64 = 4 << 30;

/// testlib's exit codes for a wrong answer, a wrong format and extra output.
const REJECTIONS: [i32; 3] = [1, 2, 4];

/// And that for a fault of the helper's own, or of the answer.
pub const OWN_FAULT: i32 = 3;

/// And that of its interactor for a solution that ends early.
const EARLY_END: i32 = 8;

/// Python and Java exit with 1 on a crash too, after these words.
const CRASHES: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread \""];

pub struct Helper<'a> {
    role: Role,
    call: &'a HelperCall,
    problem: &'a Problem,
    tools: &'a Tools,
    /// It is built when it is first run.
    built: OnceLock<Result<Built>>,
}

impl<'a> Helper<'a> {
    /// If the problem has one.
    pub fn of(role: Role, problem: &'a Problem, tools: &'a Tools) -> Option<Self> {
        let call = problem.helpers.get(&role)?;
        Some(Helper { role, call, problem, tools, built: OnceLock::new() })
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
        self.program(arguments)?.run(Setup::new(input, self.limits()))
    }

    pub fn program(&self, arguments: &[&OsStr]) -> Result<Program> {
        let built = self.built.get_or_init(|| self.build());
        let built = built.as_ref().map_err(|why| anyhow!("{why:#}"))?;
        let mut program = built.program.clone().args(&self.call.arguments).args(arguments);
        program.folder = WorkFolder::Empty;
        // A backtrace would bury the message of a panic.
        Ok(program.variable("RUST_BACKTRACE", "0"))
    }

    /// What this run of a checker or an interactor says of the solution.
    pub fn verdict(&self, run: &Run) -> Verdict {
        let says = String::from_utf8_lossy(&run.stderr);
        let has_crashed = CRASHES.iter().any(|words| says.contains(words));
        let rejects = |code| {
            REJECTIONS.contains(&code) || (code == EARLY_END && self.role == Role::Interactor)
        };
        match run.exit_code().filter(|_| !has_crashed) {
            Some(0) => Verdict::Accepted,
            Some(code) if rejects(code) => Verdict::WrongAnswer(self.reason(run)),
            _ => Verdict::HelperFault(self.fault(run).to_string()),
        }
    }

    /// On one line. It belongs on standard error, but people print it too.
    pub fn reason(&self, run: &Run) -> String {
        let streams = [&run.stderr, &run.stdout].map(|bytes| String::from_utf8_lossy(bytes));
        match streams.iter().map(|text| text.trim()).find(|text| !text.is_empty()) {
            // It may have logged the whole dialogue before.
            Some(log) if self.role == Role::Interactor => {
                excerpt(log.lines().last().unwrap_or(log), 300)
            }
            Some(message) => excerpt(&message.replace('\n', "; "), 300),
            None => format!("the {} rejects it", self.role.key()),
        }
    }

    /// For a run that has not ended as it should.
    pub fn fault(&self, run: &Run) -> anyhow::Error {
        let mut why = format!("{} is at fault: {}", self.title(), run.verdict(self.limits()));
        let stderr = String::from_utf8_lossy(&run.stderr);
        // Java's exception comes before its stack, and Python's after.
        let mut lines = stderr.trim().lines().filter(|line| !line.starts_with(['\t', ' ']));
        if let Some(last) = lines.rfind(|line| !line.starts_with("note: ")) {
            why += &format!("; {}", excerpt(last, 200));
        }
        anyhow!(why)
    }

    pub fn title(&self) -> String {
        format!("the {} {}", self.role.key(), self.call.file.display())
    }

    /// They only guard against a hang. A reference may well be a slow brute force.
    pub fn limits(&self) -> Limits {
        let seconds = match self.role {
            Role::Checker | Role::Generator => 10,
            Role::Reference | Role::Interactor => 60,
        };
        Limits::of(guard(seconds), MEMORY)
    }

    fn build(&self) -> Result<Built> {
        let Ok(named) = named(self.call.file.as_ref(), self.problem.host, &self.tools.lookup)
        else {
            let endings = extensions();
            bail!("{} is not executable, nor a source ending in {endings}", self.title());
        };
        match named {
            NamedProgram::Source(source) => {
                let request = Request::new(source, self.problem, self.tools);
                let built = compile::build(&Request { purpose: Purpose::Helper, ..request });
                built.map_err(|why| why.shown().context(format!("{} is at fault", self.title())))
            }
            NamedProgram::Command(_) => {
                Ok(Built::plain(Program::new(env::current_dir()?.join(&self.call.file))))
            }
        }
    }
}
