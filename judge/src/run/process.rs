//! Runs a program that may hang, flood its output or start children, by way of the warden.

use crate::warden;
use anyhow::{anyhow, Result};
use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::{env, ffi::OsString, mem, path::Path, thread, time::Duration};

pub const MEGABYTE: u64 = 1 << 20;

/// The same on all three judges.
pub const MEMORY_LIMIT: u64 = 256 * MEGABYTE;

/// Output beyond this is read and dropped. The longest right answer has 1.3 MB.
pub const OUTPUT_LIMIT: usize = 32 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// How long a program may sleep or wait.
    pub idle: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

impl Limits {
    pub const NONE: Limits = Limits { time: Duration::MAX, idle: Duration::MAX, memory: u64::MAX };
}

pub struct Run {
    /// `None` if the warden stopped the program.
    pub status: Option<ExitStatus>,
    pub time: Duration,
    pub memory: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// The output is collected if `output` is `Stdio::piped`.
pub fn run(
    command: &[OsString],
    folder: &Path,
    input: &Path,
    limits: Limits,
    output: fn() -> Stdio,
) -> Result<Run> {
    let (socket, wardens_end) = UnixStream::pair()?;
    // In a group of its own, the warden outlives the Ctrl-C that ends the judge.
    let mut warden = Command::new(env::current_exe()?)
        .args([
            warden::COMMAND,
            &serde_json::to_string(&(limits.time, limits.idle, limits.memory))?,
        ])
        .arg(env::current_dir()?.join(input))
        .args(command)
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
    let (status, time, memory): warden::Ending = serde_json::from_str(&report)
        .map_err(|_| anyhow!("cannot run {} ({report})", Path::new(&command[0]).display()))?;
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
