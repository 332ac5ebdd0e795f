//! One try at building one source: what every language starts from, and ends with.

use crate::problems::Problem;
use crate::run::{limits::Limits, process::Run, program::Place, program::Program};
use crate::settings::Settings;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString};

/// The lowest of the judges' limits, that of Codeforces.
pub const SOURCE_LIMIT: usize = 64 << 10;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub source: &'a Path,
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    /// An empty folder, which lasts as long as the program.
    pub folder: &'a Path,
    pub online_judge: bool,
    /// Rust 2024 or C++23.
    pub is_newer: bool,
    pub mode: Mode,
}

#[derive(Clone, Copy)]
pub struct Mode {
    pub checks: Checks,
    /// For each run of a compiler.
    pub patience: Limits,
}

pub const AS_THE_JUDGE: Mode = Mode { checks: Checks::None, patience: Limits::NONE };

#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    None,
    /// Only those that keep a program's order of cost.
    Light,
    All,
}

pub struct Built {
    pub program: Program,
    /// What to paste, if not the source itself.
    pub paste: Option<String>,
    /// What the user should know of the build.
    pub notes: Vec<String>,
    /// The language to choose in the judge's form, if not the usual one.
    pub newer: Option<&'static str>,
    /// Why the judge would refuse it, although it runs here.
    pub obstacle: Option<String>,
}

impl Built {
    pub fn plain(program: Program) -> Self {
        Built { program, paste: None, notes: Vec::new(), newer: None, obstacle: None }
    }
}

/// The error for a source that the compiler refuses.
#[derive(Debug)]
pub struct Rejected {
    pub compiler_says: String,
    /// How often that names the source.
    pub errors: usize,
    pub summary: String,
}

impl Display for Rejected {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.summary)
    }
}

impl Job<'_> {
    /// Splits a command. FILE stands for `file`, FOLDER for the folder and BINARY for a file in it.
    pub fn command(&self, template: &str, file: &Path) -> Vec<OsString> {
        let fill = |word| match word {
            "FILE" => file.into(),
            "FOLDER" => self.folder.into(),
            "BINARY" => self.folder.join("main").into(),
            _ => word.into(),
        };
        template.split_whitespace().map(fill).collect()
    }

    /// `flag`, if the judge defines `ONLINE_JUDGE`.
    pub fn define(&self, flag: &'static str) -> &'static str {
        if self.online_judge {
            flag
        } else {
            ""
        }
    }

    /// `flags`, if the build has checks.
    pub fn checked(&self, flags: &'static str) -> &'static str {
        if self.mode.checks == Checks::None {
            ""
        } else {
            flags
        }
    }

    /// A path that holds in any folder, and that no tool takes for an option.
    pub fn absolute(&self) -> Result<PathBuf> {
        Ok(env::current_dir()?.join(self.source))
    }

    pub fn run(&self, tool: &Program, input: &Path) -> Result<Run> {
        let (source, name) = (self.source.display(), tool.command[0].to_string_lossy());
        let found = self.settings.tools.places.command(&tool.command[0]);
        found.with_context(|| format!("{source} needs {name}, which is not installed"))?;
        tool.run(input, self.mode.patience)
    }

    /// Runs a compiler on `file`, which is the source or a copy of it.
    pub fn compile(&self, command: Vec<OsString>, file: &Path) -> Result<Run> {
        let run = self.run(&Program::new(command, Place::Root), "/dev/null".as_ref())?;
        ensure!(run.succeeded(), self.rejected(&String::from_utf8_lossy(&run.stderr), file));
        Ok(run)
    }

    pub fn rejected(&self, compiler_says: &str, file: &Path) -> Rejected {
        let source = self.source.to_string_lossy();
        let compiler_says = compiler_says.trim_end().replace(&*file.to_string_lossy(), &source);
        let errors = compiler_says.matches(&*source).count();
        Rejected { compiler_says, errors, summary: format!("{source} does not compile") }
    }

    /// The obstacle, if the source needs any of the user's other files.
    pub fn needs_beside(&self, files: impl IntoIterator<Item = impl Display>) -> Option<String> {
        let (source, files) = (self.source.display(), files.into_iter().join(", "));
        (!files.is_empty()).then(|| {
            format!("{source} needs {files}, but a judge gets one file; copy that code into it")
        })
    }

    pub fn built(&self, command: Vec<OsString>) -> Built {
        Built::plain(Program::new(command, place(self.problem)))
    }
}

/// Where the judge would run a program.
pub fn place(problem: &Problem) -> Place {
    Place::Scratch { allows_files: problem.host.allows_files }
}

pub fn check_size(source: &Path, size: usize) -> Result<()> {
    let (source, limit) = (source.display(), SOURCE_LIMIT >> 10);
    ensure!(
        size <= SOURCE_LIMIT,
        "{source} makes {size} bytes to paste, over the judge's {limit} KB"
    );
    Ok(())
}
