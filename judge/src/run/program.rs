//! A command, run by way of the warden because it may hang, flood its output or start children.

use super::drain::{translated, Drain};
use super::ending::Run;
use super::limits::{Limits, OUTPUT_LIMIT};
use super::messages::{write_limits, Report};
use super::{pipe, warden};
use anyhow::{ensure, Context, Result};
use nix::unistd::dup;
use paste::LineMap;
use std::ffi::{OsStr, OsString};
use std::io::{ErrorKind, Read};
use std::os::unix::process::CommandExt;
use std::os::{fd::AsRawFd, fd::OwnedFd, unix::net::UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, fs::File, net::Shutdown, time::Duration};

#[derive(Clone)]
pub struct Program {
    /// The executable, and then its arguments.
    pub words: Vec<OsString>,
    /// Beside those of the judge's own environment.
    variables: Vec<(OsString, OsString)>,
    /// Those of that environment that it must not see.
    hidden_variables: &'static [&'static str],
    /// If it must run in this folder, whatever the setup says.
    folder: Option<PathBuf>,
    /// If its panics would name the lines of a file to paste.
    lines: Option<LineMap>,
}

/// Where and on what a program runs.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub folder: &'a Path,
    pub input: &'a Path,
    /// If the input is to come from this in place of the file.
    pub pipe: Option<&'a File>,
    pub limits: Limits,
    pub output: Output,
    /// A file that takes the place of standard output if the program writes to it.
    pub answer_file: Option<&'a Path>,
    /// Whether another program is to get the standard output.
    pub is_in_dialogue: bool,
    /// Once this is set, the program is stopped.
    pub is_called_off: Option<&'a AtomicBool>,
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

impl<'a> Setup<'a> {
    /// For a compiler or the like: in the repository's root, with no input.
    pub fn tool(limits: Limits) -> Self {
        Setup::new(".".as_ref(), "/dev/null".as_ref(), limits, Output::Collected)
    }

    pub fn new(folder: &'a Path, input: &'a Path, limits: Limits, output: Output) -> Self {
        Setup {
            folder,
            input,
            limits,
            output,
            pipe: None,
            answer_file: None,
            is_in_dialogue: false,
            is_called_off: None,
        }
    }

    /// The answer file, if the program has written to it.
    fn written_file(&self) -> Option<&'a Path> {
        self.answer_file.filter(|file| file.is_file() && len_of(file) > 0)
    }

    fn is_over_output_limit(&self, stdout: Option<&Drain>) -> bool {
        let len = match self.written_file() {
            Some(file) => len_of(file),
            None => stdout.map_or(0, Drain::len_so_far),
        };
        len > self.limits.output
    }
}

fn len_of(file: &Path) -> u64 {
    file.metadata().map_or(0, |file| file.len())
}

impl Program {
    pub fn new(executable: impl AsRef<OsStr>) -> Self {
        Program {
            words: vec![executable.as_ref().into()],
            variables: Vec::new(),
            hidden_variables: &[],
            folder: None,
            lines: None,
        }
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

    pub fn without_variables(self, names: &'static [&'static str]) -> Self {
        Program { hidden_variables: names, ..self }
    }

    pub fn in_folder(self, folder: &Path) -> Self {
        Program { folder: Some(folder.into()), ..self }
    }

    pub fn with_lines(self, lines: &LineMap) -> Self {
        Program { lines: (!lines.is_plain()).then(|| lines.clone()), ..self }
    }

    pub fn executable(&self) -> &Path {
        Path::new(&self.words[0])
    }

    pub fn run(&self, setup: Setup) -> Result<Run> {
        self.start(setup, setup.pipe)?.finish()
    }

    /// `pipe` counts in place of the setup's, and need not last.
    pub(super) fn start<'a>(
        &'a self,
        setup: Setup<'a>,
        pipe: Option<&File>,
    ) -> Result<Running<'a>> {
        let (socket, wardens_end) = UnixStream::pair()?;
        let warden = self.start_warden(Setup { pipe, ..setup }, wardens_end)?;
        Ok(Running { program: self, setup, socket, warden })
    }

    /// Our copy of `socket` is closed on return, so that the other end sees the warden go.
    fn start_warden(&self, setup: Setup, socket: UnixStream) -> Result<Child> {
        let mut warden = Command::new(warden::executable()?);
        for name in self.hidden_variables {
            warden.env_remove(name);
        }
        let _turn = pipe::turn();
        let inherited = setup.pipe.map(dup).transpose()?;
        let input = match &inherited {
            Some(pipe) => format!("/dev/fd/{}", pipe.as_raw_fd()).into(),
            None => env::current_dir()?.join(setup.input),
        };
        warden
            .args([warden::COMMAND, &write_limits(setup.limits)])
            .arg(input)
            .args(&self.words)
            .envs(self.variables.clone())
            .current_dir(self.folder.as_deref().unwrap_or(setup.folder))
            .stdin(OwnedFd::from(socket))
            .stdout(if setup.is_in_dialogue { Stdio::piped() } else { setup.output.stream() })
            .stderr(if self.lines.is_some() { Stdio::piped() } else { setup.output.stream() })
            .process_group(0); // So it outlives the Ctrl-C that ends the judge.
        Ok(warden.spawn()?)
    }
}

pub(super) struct Running<'a> {
    program: &'a Program,
    setup: Setup<'a>,
    /// To hang up makes the warden stop the program.
    pub socket: UnixStream,
    pub warden: Child,
}

impl Running<'_> {
    /// Waits for its end, with whatever of its output nobody has taken.
    pub fn finish(self) -> Result<Run> {
        let Running { program, setup, socket, mut warden } = self;
        let stdout = warden.stdout.take().map(Drain::start);
        let stderr = warden.stderr.take().map(|pipe| match (setup.output, &program.lines) {
            (Output::Shown, Some(lines)) => Drain::showing(pipe, lines.clone()),
            _ => Drain::start(pipe),
        });

        let is_called_off = || setup.is_called_off.is_some_and(|flag| flag.load(Relaxed));
        let answer = await_answer(socket, || {
            is_called_off() || setup.is_over_output_limit(stdout.as_ref())
        })?;
        warden.wait()?;
        let Report { ending, time, memory } = Report::read(&answer)
            .with_context(|| format!("cannot run {} ({answer})", program.executable().display()))?;

        let mut stdout = stdout.map(Drain::finish).unwrap_or_default().kept;
        if let Some(file) = setup.written_file() {
            stdout.clear();
            File::open(file)?.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut stdout)?;
        }
        let mut stderr = stderr.map(Drain::finish).unwrap_or_default();
        if let Some(lines) = &program.lines {
            stderr.kept = translated(stderr.kept, lines);
        }
        Ok(Run {
            ending,
            time,
            memory,
            stdout,
            stderr: stderr.kept,
            stderr_len: stderr.len,
            dialogue: None,
        })
    }
}

/// Waits for the warden's answer. If the program `must_stop`, hanging up makes the warden stop it.
fn await_answer(mut warden: UnixStream, must_stop: impl Fn() -> bool) -> Result<String> {
    // macOS refuses this once the warden has ended, and then there is nothing to wait for.
    _ = warden.set_read_timeout(Some(Duration::from_millis(20)));
    let mut answer = Vec::new();
    while let Err(why) = warden.read_to_end(&mut answer) {
        ensure!(why.kind() == ErrorKind::WouldBlock, why);
        if must_stop() {
            _ = warden.shutdown(Shutdown::Write);
        }
    }
    Ok(String::from_utf8_lossy(&answer).into())
}
