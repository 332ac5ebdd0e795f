//! The small process between the judge and each run of a program.
//!
//! It exists so that the program inherits the right limits and none of the judge's memory, and so
//! that somebody is left to stop the program, however the judge ends.

use super::ending::{Ending, Run};
use super::family::{descendants, Process};
use super::limits::{Limits, MEGABYTE};
use super::messages::{read_limits, write_run};
use anyhow::{bail, Context, Result};
use nix::errno::Errno;
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource, UsageWho};
use nix::sys::signal::{kill, killpg, Signal::SIGKILL};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{waitpid, WaitPidFlag, WaitStatus};
use nix::unistd::{dup2_stdout, getegid, Pid};
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::os::{fd::AsFd, unix::net::UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, ffi::OsString, fs::File, sync::OnceLock, thread};

/// The judge's first argument when it is to be a warden.
pub const COMMAND: &str = "warden";

/// An endless file would fill the disk.
const LARGEST_FILE: u64 = 1024 * MEGABYTE;

/// The kernel's running count is rough, and the final figure must be over the limit too.
const MEMORY_MARGIN: u64 = 8 * MEGABYTE;

pub(super) const LOOK_EVERY: Duration = Duration::from_millis(50);

/// The judge's own file. Once that has been replaced, the system would name one that is gone.
pub fn executable() -> Result<&'static Path> {
    static PATH: OnceLock<PathBuf> = OnceLock::new();
    let path = env::current_exe()?;
    Ok(PATH.get_or_init(|| path))
}

/// The arguments are the limits, the input file and the program's command. Standard input is a
/// socket to the judge: the report or an error goes there, and if it closes, the program is stopped.
pub fn main(arguments: &[OsString]) -> Result<()> {
    let [limits, input, program, arguments @ ..] = arguments else {
        bail!("only the judge starts the warden");
    };
    let limits = read_limits(&limits.to_string_lossy()).context("the limits")?;
    let mut judge = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(input)?).process_group(0);
    // This changes nothing, but makes the child a real fork. One that borrows our memory until it
    // starts the program has all of that in its peak.
    command.gid(getegid().as_raw());

    let answer = match supervise(&mut command, limits) {
        Ok(run) => write_run(&run),
        Err(why) => format!("{why:#}"),
    };
    _ = judge.write_all(answer.as_bytes()); // The judge may be gone.
    Ok(())
}

fn supervise(command: &mut Command, limits: Limits) -> Result<Run> {
    set_stack(limits.stack)?;
    set_inherited_limit(Resource::RLIMIT_CORE, 0)?;
    set_inherited_limit(Resource::RLIMIT_FSIZE, LARGEST_FILE)?;
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?; // Orphans stay in sight.

    let child =
        command.spawn().context("a script needs a #! line that names an installed interpreter")?;
    // So that its output ends when the program closes that.
    dup2_stdout(File::open("/dev/null")?)?;
    let group = Pid::from_raw(child.id() as i32);
    let ending = watch(&await_ending(child), limits);
    stop_all(group);

    let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (used.user_time() + used.system_time()).num_microseconds();
    let memory_unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let memory = used.max_rss() as u64 * memory_unit;
    Ok(Run::new(ending, Duration::from_micros(micros as u64), memory))
}

/// For the programs that this process starts from now on.
pub fn set_stack(bytes: u64) -> Result<()> {
    set_inherited_limit(Resource::RLIMIT_STACK, bytes)
}

/// As far as the hard limit allows.
fn set_inherited_limit(resource: Resource, wanted: u64) -> Result<()> {
    let (_, hard) = getrlimit(resource)?;
    Ok(setrlimit(resource, wanted.min(hard), hard)?)
}

/// A channel that tells when the program exits, or the judge hangs up. A judge that is still there
/// to hear of it does so for too much output.
fn await_ending(mut child: Child) -> Receiver<Ending> {
    let (exited, ending) = mpsc::channel();
    let hung_up = exited.clone();
    thread::spawn(move || {
        if let Ok(status) = child.wait() {
            _ = exited.send(Ending::Exited(status));
        }
    });
    thread::spawn(move || {
        _ = io::stdin().read(&mut [0]);
        _ = hung_up.send(Ending::TooMuchOutput);
    });
    ending
}

/// Waits for the ending, or until the program breaks a limit. Waiting for a busy processor counts
/// as neither time nor idleness. Where there is no `/proc`, every moment counts as idle.
fn watch(ending: &Receiver<Ending>, limits: Limits) -> Ending {
    let mut time = Duration::ZERO;
    let mut idle = Duration::ZERO;
    loop {
        if let Ok(ending) = ending.recv_timeout(LOOK_EVERY) {
            return ending;
        }

        let family = descendants(Pid::this());
        let time_now = family.iter().map(|process| process.time).sum();
        if time_now <= time && !family.iter().any(Process::is_runnable) {
            idle += LOOK_EVERY;
        }
        time = time.max(time_now);
        let memory = family.iter().map(|process| process.memory).max().unwrap_or(0);

        if memory > limits.memory.saturating_add(MEMORY_MARGIN) {
            return Ending::TooMuchMemory;
        } else if time > limits.time {
            return Ending::TooMuchTime;
        } else if idle > limits.idle {
            return Ending::Idle;
        }
    }
}

/// Kills and collects every descendant, so that their time and memory count too.
fn stop_all(group: Pid) {
    _ = killpg(group, SIGKILL);
    let deadline = Instant::now() + Duration::from_secs(10);
    while Instant::now() < deadline {
        match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            Err(Errno::ECHILD) => return,
            Ok(WaitStatus::StillAlive) => {
                for process in descendants(Pid::this()) {
                    _ = kill(process.pid, SIGKILL);
                }
                thread::sleep(Duration::from_millis(5));
            }
            _ => {}
        }
    }
}
