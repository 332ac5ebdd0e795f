//! The small process between the judge and each run of a program.
//!
//! It exists so that the program inherits the right limits and none of the judge's memory, and so
//! that somebody is left to stop the program, however the judge ends.

use super::limits::{Limits, MEGABYTE};
use anyhow::{Context, Result};
use itertools::Itertools;
use nix::errno::Errno;
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource, UsageWho};
use nix::sys::signal::{kill, killpg, Signal::SIGKILL};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{waitpid, WaitPidFlag, WaitStatus};
use nix::unistd::{sysconf, Pid, SysconfVar};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::os::{fd::AsFd, unix::net::UnixStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::{ffi::OsString, process::Command, thread, time::Duration};

pub const COMMAND: &str = "warden";

/// The wait status unless the program was stopped, its processor time and its peak memory.
type Ending = (Option<i32>, Duration, u64);

/// What Codeforces gives.
const STACK: u64 = 256 * MEGABYTE;
const LOOK_EVERY: Duration = Duration::from_millis(50);

/// The warden's first argument.
pub fn instructions(limits: Limits) -> String {
    format!("{} {} {}", limits.time.as_micros(), limits.idle.as_micros(), limits.memory)
}

pub fn ending(report: &str) -> Option<Ending> {
    let [time, memory, status] = numbers(report)?;
    Some((status.try_into().ok(), Duration::from_micros(time), memory))
}

/// Too large a number means no limit, or no status.
fn numbers(text: &str) -> Option<[u64; 3]> {
    let number = |word: &str| Some(word.parse::<u128>().ok()?.try_into().unwrap_or(u64::MAX));
    text.split(' ').map(number).collect::<Option<Vec<u64>>>()?.try_into().ok()
}

/// The arguments are the limits, the input file and the program's command. Standard input is a
/// socket: the `Ending` or an error goes there, and if it closes, the judge is gone.
pub fn main(arguments: &[OsString]) -> Result<()> {
    let [limits, input, program, arguments @ ..] = arguments else {
        anyhow::bail!("only the judge starts the warden");
    };
    let [time, idle, memory] = numbers(&limits.to_string_lossy()).context("three limits")?;
    let [time, idle] = [time, idle].map(Duration::from_micros);
    let mut judge = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(input)?).process_group(0);
    let report = match supervise(&mut command, Limits { time, idle, memory }) {
        Ok((status, time, memory)) => {
            format!("{} {memory} {}", time.as_micros(), status.map_or(u64::MAX, |raw| raw as u64))
        }
        Err(why) => format!("{why:#}"),
    };
    _ = judge.write_all(report.as_bytes());
    Ok(())
}

/// Sets a limit that the program inherits, as far as the hard limit allows.
fn limit(resource: Resource, wanted: u64) -> Result<()> {
    let (_, hard) = getrlimit(resource)?;
    Ok(setrlimit(resource, wanted.min(hard), hard)?)
}

fn supervise(command: &mut Command, limits: Limits) -> Result<Ending> {
    limit(Resource::RLIMIT_STACK, STACK)?;
    limit(Resource::RLIMIT_CORE, 0)?;
    limit(Resource::RLIMIT_FSIZE, 1024 * MEGABYTE)?; // An endless output.txt would fill the disk.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?; // Orphans stay in sight.

    let mut child = command
        .spawn()
        .context("a script needs a #! line that names its interpreter, and Unix line ends")?;
    let group = Pid::from_raw(child.id() as i32);
    let (ended, end) = mpsc::channel();
    let abandoned = ended.clone();
    thread::spawn(move || ended.send(child.wait().ok().map(ExitStatusExt::into_raw)));
    thread::spawn(move || {
        _ = io::stdin().read(&mut [0]);
        abandoned.send(None)
    });
    let status = watch(&end, limits);
    stop_all(group);

    let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let time = (used.user_time() + used.system_time()).num_microseconds();
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((status, Duration::from_micros(time as u64), used.max_rss() as u64 * unit))
}

/// Waits for the program's status, or until it breaks a limit. Waiting for a busy processor counts
/// as neither time nor idleness. Where there is no `/proc`, every moment counts as idle.
fn watch(end: &Receiver<Option<i32>>, limits: Limits) -> Option<i32> {
    let (mut time, mut idle) = (Duration::ZERO, Duration::ZERO);
    while time <= limits.time && idle <= limits.idle {
        match end.recv_timeout(LOOK_EVERY) {
            Err(RecvTimeoutError::Timeout) => {}
            status => return status.ok().flatten(),
        }
        let family = descendants();
        // The margin is for the kernel's rough count: the final figure must be over the limit too.
        if family.iter().any(|process| process.memory > limits.memory.saturating_add(8 * MEGABYTE))
        {
            break;
        }
        let time_now = family.iter().map(|process| process.time).sum();
        if time_now <= time && !family.iter().any(|process| process.is_runnable) {
            idle += LOOK_EVERY;
        }
        time = time.max(time_now);
    }
    None
}

/// Kills and collects every descendant, so that their time and memory count too.
fn stop_all(group: Pid) {
    _ = killpg(group, SIGKILL);
    for _ in 0..2000 {
        loop {
            match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
                Err(Errno::ECHILD) => return,
                Ok(WaitStatus::StillAlive) => break,
                _ => {}
            }
        }
        descendants().iter().for_each(|process| _ = kill(process.pid, SIGKILL));
        thread::sleep(Duration::from_millis(5));
    }
}

struct Process {
    pid: Pid,
    parent: Pid,
    is_runnable: bool,
    /// With that of the children it has collected.
    time: Duration,
    memory: u64,
}

fn descendants() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all = entries.filter_map(|entry| inspect(entry.file_name().to_str()?.parse().ok()?));
    let mut children = all.into_group_map_by(|process| process.parent);
    let mut waiting = children.remove(&Pid::this()).unwrap_or_default();
    let mut found = Vec::new();
    while let Some(process) = waiting.pop() {
        waiting.extend(children.remove(&process.pid).unwrap_or_default());
        found.push(process);
    }
    found
}

/// The fields are numbered as in proc(5).
fn inspect(pid: i32) -> Option<Process> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let fields = stat.rsplit_once(") ")?.1.split(' ').collect_vec();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let constant = |name| Some(sysconf(name).ok()?? as u64);
    let ticks: u64 = (14..=17).map(field).sum::<Option<_>>()?;
    Some(Process {
        pid: Pid::from_raw(pid),
        parent: Pid::from_raw(field(4)? as i32),
        is_runnable: fields[0] == "R",
        time: Duration::from_millis(1000 * ticks / constant(SysconfVar::CLK_TCK)?),
        memory: field(24)? * constant(SysconfVar::PAGE_SIZE)?,
    })
}
