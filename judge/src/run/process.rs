//! Runs a program that may hang, flood its output or start children, by way of the warden.

use super::limits::{Limits, OUTPUT_LIMIT};
use super::warden;
use anyhow::{Context, Result};
use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::{env, ffi::OsString, mem, path::Path, thread, time::Duration};

pub struct Run {
    /// `None` if the warden stopped the program.
    pub status: Option<ExitStatus>,
    pub time: Duration,
    pub memory: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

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
        .args([warden::COMMAND, &warden::instructions(limits)])
        .arg(env::current_dir()?.join(input))
        .args(command)
        .envs(variables.iter().cloned())
        .current_dir(folder)
        .stdin(OwnedFd::from(wardens_end))
        .stdout(output())
        .stderr(output())
        .process_group(0)
        .spawn()?;
    let stdout = warden.stdout.take().map(collect);
    let stderr = warden.stderr.take().map(collect);
    let report = io::read_to_string(&socket)?;
    warden.wait()?;
    let (status, time, memory) = warden::ending(&report)
        .with_context(|| format!("cannot run {} ({report})", Path::new(&command[0]).display()))?;
    let status = status.map(ExitStatus::from_raw);
    let (stdout, stderr) = (stdout.map_or(vec![], |end| end()), stderr.map_or(vec![], |end| end()));
    Ok(Run { status, time, memory, stdout, stderr })
}

/// Empties a pipe in the background. The returned function hands over what came through.
pub fn collect(mut pipe: impl Read + Send + 'static) -> impl FnOnce() -> Vec<u8> {
    let output = Arc::new(Mutex::new(Vec::new()));
    let (filling, (open, closed)) = (Arc::clone(&output), mpsc::channel::<()>());
    thread::spawn(move || {
        let mut block = [0; 1 << 16];
        while let Ok(len @ 1..) = pipe.read(&mut block) {
            let mut output = filling.lock().expect("no panic while locked");
            if output.len() <= OUTPUT_LIMIT {
                output.extend(&block[..len]);
            }
        }
        drop(open);
    });
    move || {
        _ = closed.recv_timeout(Duration::from_secs(5)); // A daemon may hold the pipe open.
        mem::take(&mut output.lock().expect("no panic while locked"))
    }
}
