//! A command, run by way of the warden because it may hang, flood its output or start children.

use super::drain::Drain;
use super::ending::Run;
use super::limits::Limits;
use super::messages::{write_limits, Report};
use super::warden;
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::process::{Command, Stdio};
use std::{env, io, path::Path};

#[derive(Clone)]
pub struct Program {
    /// The executable, and then its arguments.
    pub words: Vec<OsString>,
    /// Beside those of the judge's own environment.
    variables: Vec<(OsString, OsString)>,
}

/// Where and on what a program runs.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub folder: &'a Path,
    pub input: &'a Path,
    pub limits: Limits,
    pub output: Output,
}

/// What becomes of standard output and standard error.
#[derive(Clone, Copy)]
pub enum Output {
    Collected,
    /// They go straight to the user.
    Shown,
}

impl Output {
    fn stream(self) -> Stdio {
        match self {
            Output::Collected => Stdio::piped(),
            Output::Shown => Stdio::inherit(),
        }
    }
}

impl Setup<'static> {
    /// For a compiler or the like: in the repository's root, with no input.
    pub fn tool(limits: Limits) -> Self {
        Setup {
            folder: ".".as_ref(),
            input: "/dev/null".as_ref(),
            limits,
            output: Output::Collected,
        }
    }
}

impl Program {
    pub fn new(executable: impl AsRef<OsStr>) -> Self {
        Program { words: vec![executable.as_ref().into()], variables: Vec::new() }
    }

    pub fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.words.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        self
    }

    pub fn variable(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name.into(), value.as_ref().into()));
        self
    }

    pub fn executable(&self) -> &Path {
        Path::new(&self.words[0])
    }

    pub fn run(&self, setup: Setup) -> Result<Run> {
        let (socket, wardens_end) = UnixStream::pair()?;
        let mut warden = Command::new(env::current_exe()?)
            .args([warden::COMMAND, &write_limits(setup.limits)])
            .arg(env::current_dir()?.join(setup.input))
            .args(&self.words)
            .envs(self.variables.clone())
            .current_dir(setup.folder)
            .stdin(OwnedFd::from(wardens_end))
            .stdout(setup.output.stream())
            .stderr(setup.output.stream())
            .process_group(0) // So it outlives the Ctrl-C that ends the judge.
            .spawn()?;
        let stdout = warden.stdout.take().map(Drain::start);
        let stderr = warden.stderr.take().map(Drain::start);

        let answer = io::read_to_string(&socket)?;
        warden.wait()?;
        let Report { ending, time, memory } = Report::read(&answer)
            .with_context(|| format!("cannot run {} ({answer})", self.executable().display()))?;
        Ok(Run {
            ending,
            time,
            memory,
            stdout: stdout.map(Drain::finish).unwrap_or_default(),
            stderr: stderr.map(Drain::finish).unwrap_or_default(),
        })
    }
}
