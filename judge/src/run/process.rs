//! Runs a program that may hang, flood its output or start children, by way of the warden.

pub use super::ending::Run;
use super::messages::{write_limits, Report};
use super::{drain::Drain, limits::Limits, warden};
use anyhow::{Context, Result};
use std::os::unix::process::CommandExt;
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::process::{Command, Stdio};
use std::{env, ffi::OsString, io, path::Path};

/// The output is collected if `output` is `Stdio::piped`.
pub fn run(
    command: &[OsString],
    variables: &[(&str, OsString)],
    folder: &Path,
    input: &Path,
    limits: Limits,
    output: fn() -> Stdio,
) -> Result<Run> {
    let (socket, wardens_end) = UnixStream::pair()?;
    // In a group of its own, the warden outlives the Ctrl-C that ends the judge.
    let mut warden = Command::new(env::current_exe()?)
        .args([warden::COMMAND, &write_limits(limits)])
        .arg(env::current_dir()?.join(input))
        .args(command)
        .envs(variables.iter().cloned())
        .current_dir(folder)
        .stdin(OwnedFd::from(wardens_end))
        .stdout(output())
        .stderr(output())
        .process_group(0)
        .spawn()?;
    let stdout = warden.stdout.take().map(Drain::start);
    let stderr = warden.stderr.take().map(Drain::start);
    let report = io::read_to_string(&socket)?;
    warden.wait()?;
    let Report { ending, time, memory } = Report::read(&report)
        .with_context(|| format!("cannot run {} ({report})", Path::new(&command[0]).display()))?;
    let stdout = stdout.map(Drain::finish).unwrap_or_default();
    let stderr = stderr.map(Drain::finish).unwrap_or_default();
    Ok(Run { ending, time, memory, stdout, stderr })
}
