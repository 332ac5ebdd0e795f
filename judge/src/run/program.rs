//! A command, run by way of the warden because it may hang, flood its output or start children.

use super::drain::{translated, Drain, Drained};
use super::ending::Run;
use super::limits::{Limits, OUTPUT_LIMIT};
use super::messages::{read_run, write_limits};
use super::{pipe, warden};
use crate::{files::read_up_to, folder::Folder, problems::hosts::Host};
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
use std::{env, fs, fs::File, net::Shutdown, time::Duration};

#[derive(Clone, Default)]
pub struct Program {
    /// The executable, and then its arguments.
    pub words: Vec<OsString>,
    /// Beside those of the judge's own environment.
    variables: Vec<(OsString, OsString)>,
    /// Those of that environment that it must not see.
    hidden_variables: &'static [&'static str],
    pub folder: WorkFolder,
    /// If its panics would name the lines of a file to paste.
    lines: Option<LineMap>,
}

#[derive(Clone, Default, PartialEq)]
pub enum WorkFolder {
    /// The repository's root, which all its runs share.
    #[default]
    Root,
    At(PathBuf),
    /// A new empty folder for each run.
    Empty,
    /// A new folder with `input.txt`. A non-empty `output.txt` there replaces standard output.
    WithFiles,
}

impl WorkFolder {
    /// Where the host would run a program.
    pub fn on(host: &Host) -> Self {
        if host.allows_files {
            WorkFolder::WithFiles
        } else {
            WorkFolder::Empty
        }
    }
}

/// What a program runs on.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub input: &'a Path,
    /// If the input is to come from this in place of the file.
    pub pipe: Option<&'a File>,
    pub limits: Limits,
    /// Whether standard output and standard error go straight to the user.
    pub is_shown: bool,
    /// Whether another program is to get the standard output.
    pub is_in_dialogue: bool,
    /// Once this is set, the program is stopped.
    pub is_called_off: Option<&'a AtomicBool>,
}

impl<'a> Setup<'a> {
    /// For a compiler or the like, which has no input.
    pub fn tool(limits: Limits) -> Self {
        Setup::new("/dev/null".as_ref(), limits)
    }

    pub fn new(input: &'a Path, limits: Limits) -> Self {
        Setup {
            input,
            limits,
            pipe: None,
            is_shown: false,
            is_in_dialogue: false,
            is_called_off: None,
        }
    }
}

impl Program {
    pub fn new(executable: impl AsRef<OsStr>) -> Self {
        Program::default().arg(executable)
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
        Program { folder: WorkFolder::At(folder.into()), ..self }
    }

    pub fn with_lines(self, lines: &LineMap) -> Self {
        Program { lines: (!lines.is_plain()).then(|| lines.clone()), ..self }
    }

    pub fn executable(&self) -> &Path {
        Path::new(&self.words[0])
    }

    pub fn run(&self, setup: Setup) -> Result<Run> {
        self.start(setup)?.finish(self, setup)
    }

    /// The warden's end of the socket is closed here on return, so that ours sees the warden go.
    pub(super) fn start(&self, setup: Setup) -> Result<Running> {
        let (socket, wardens_end) = UnixStream::pair()?;
        let mut warden = Command::new(warden::executable()?);
        let mut scratch = None;
        match &self.folder {
            WorkFolder::Root => &mut warden,
            WorkFolder::At(folder) => warden.current_dir(folder),
            _ => warden.current_dir(scratch.insert(Folder::scratch()?).path()),
        };
        // In a dialogue, an `input.txt` would give the secret away.
        let has_files = self.folder == WorkFolder::WithFiles && !setup.is_in_dialogue;
        let with_files = scratch.as_ref().filter(|_| has_files);
        if let (Some(folder), None) = (with_files, setup.pipe) {
            fs::copy(setup.input, folder.file("input.txt"))?;
        }
        let answer_file = with_files.map(|folder| folder.file("output.txt"));

        for name in self.hidden_variables {
            warden.env_remove(name);
        }
        let _turn = pipe::turn();
        let inherited = setup.pipe.map(dup).transpose()?;
        let input = match &inherited {
            Some(pipe) => format!("/dev/fd/{}", pipe.as_raw_fd()).into(),
            None => env::current_dir()?.join(setup.input),
        };
        let stream = |is_shown| if is_shown { Stdio::inherit() } else { Stdio::piped() };
        warden
            .args([warden::COMMAND, &write_limits(setup.limits)])
            .arg(input)
            .args(&self.words)
            .envs(self.variables.clone())
            .stdin(OwnedFd::from(wardens_end))
            .stdout(stream(setup.is_shown && !setup.is_in_dialogue))
            .stderr(stream(setup.is_shown && self.lines.is_none()))
            .process_group(0); // So it outlives the Ctrl-C that ends the judge.
        Ok(Running { socket, warden: warden.spawn()?, answer_file, _scratch: scratch })
    }
}

pub(super) struct Running {
    /// To hang up makes the warden stop the program.
    pub socket: UnixStream,
    pub warden: Child,
    answer_file: Option<PathBuf>,
    _scratch: Option<Folder>,
}

impl Running {
    /// Waits for its end, with whatever of its output nobody has taken.
    pub fn finish(self, program: &Program, setup: Setup) -> Result<Run> {
        let Running { socket, mut warden, answer_file, _scratch } = self;
        let stdout = warden.stdout.take().map(Drain::start);
        let stderr = warden.stderr.take().map(|pipe| match &program.lines {
            Some(lines) if setup.is_shown => Drain::showing(pipe, lines.clone()),
            _ => Drain::start(pipe),
        });

        let is_called_off = || setup.is_called_off.is_some_and(|flag| flag.load(Relaxed));
        let written = || {
            let status = answer_file.as_ref()?.metadata().ok()?;
            (status.is_file() && status.len() > 0).then_some(status.len())
        };
        let output = || written().or(stdout.as_ref().map(Drain::len_so_far)).unwrap_or(0);
        let answer = await_answer(socket, || is_called_off() || output() > setup.limits.output)?;
        warden.wait()?;
        let run = read_run(&answer)
            .with_context(|| format!("cannot run {} ({answer})", program.executable().display()))?;

        let mut stdout = stdout.map(Drain::finish).unwrap_or_default().kept;
        if let (Some(file), Some(_)) = (&answer_file, written()) {
            stdout = read_up_to(OUTPUT_LIMIT + 1, file)?;
        }
        let Drained { kept: mut stderr, len: stderr_len } =
            stderr.map(Drain::finish).unwrap_or_default();
        if let Some(lines) = &program.lines {
            stderr = translated(stderr, lines);
        }
        Ok(Run { stdout, stderr, stderr_len, ..run })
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
