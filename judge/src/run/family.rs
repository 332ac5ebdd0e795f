//! What `/proc` tells of a warden's descendants. Where there is no `/proc`, it finds none.

use crate::files::listed;
use itertools::Itertools;
use nix::unistd::{sysconf, Pid, SysconfVar};
use nix::{libc::ino_t, sys::stat::stat};
use std::path::{Path, PathBuf};
use std::{fs, os::fd::RawFd, time::Duration};

pub struct Process {
    pub pid: Pid,
    parent: Pid,
    /// With that of the children it has collected.
    pub time: Duration,
    /// Resident, in bytes.
    pub memory: u64,
}

impl Process {
    /// Whether any of its threads is on a processor, or waiting for one. Java's first thread, for
    /// one, only sleeps.
    pub fn is_runnable(&self) -> bool {
        const STATE: usize = 3;
        let mut stats = self.threads().filter_map(|thread| stat_of(&thread));
        stats.any(|stat| field(&stat, STATE) == Some("R"))
    }

    /// Whether a thread may be asleep until the pipe with this number is ready.
    pub fn may_await(&self, pipe: ino_t) -> bool {
        let is_the_pipe = |stream: RawFd| {
            stat(&*format!("/proc/{}/fd/{stream}", self.pid)).is_ok_and(|file| file.st_ino == pipe)
        };
        self.threads().any(|thread| {
            let read = |name| fs::read_to_string(thread.join(name));
            let (channel, call) = (read("wchan").unwrap_or_default(), read("syscall"));
            if let Some(stream) = call.as_deref().ok().and_then(stream_of_transfer) {
                return is_the_pipe(stream);
            }
            // Some kernels tell only what it sleeps in, or not even that.
            let is_in_transfer = call.is_err() && (channel.contains("pipe") || channel == "0");
            let is_waiting =
                is_in_transfer || channel.contains("poll") || channel.contains("select");
            is_waiting && (is_the_pipe(0) || is_the_pipe(1))
        })
    }

    fn threads(&self) -> impl Iterator<Item = PathBuf> {
        listed(format!("/proc/{}/task", self.pid))
    }
}

pub fn descendants(warden: Pid) -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let mut children = pids.filter_map(inspect).into_group_map_by(|process| process.parent);

    let mut waiting = children.remove(&warden).unwrap_or_default();
    let mut found = Vec::new();
    while let Some(process) = waiting.pop() {
        waiting.extend(children.remove(&process.pid).unwrap_or_default());
        found.push(process);
    }
    found
}

/// `call` is the number of a system call, and then its arguments.
fn stream_of_transfer(call: &str) -> Option<RawFd> {
    #[cfg(target_os = "linux")]
    let transfers =
        [nix::libc::SYS_read, nix::libc::SYS_readv, nix::libc::SYS_write, nix::libc::SYS_writev];
    #[cfg(not(target_os = "linux"))]
    let transfers: [i64; 0] = [];
    let arguments =
        transfers.iter().find_map(|number| call.strip_prefix(&format!("{number} 0x")))?;
    RawFd::from_str_radix(arguments.split(' ').next()?, 16).ok()
}

pub fn is_visible() -> bool {
    Path::new("/proc/self/wchan").exists()
}

/// `None` if it has ended meanwhile.
fn inspect(pid: i32) -> Option<Process> {
    const PARENT: usize = 4;
    const TICKS: [usize; 4] = [14, 15, 16, 17];
    const RESIDENT_PAGES: usize = 24;

    let stat = stat_of(format!("/proc/{pid}").as_ref())?;
    let number = |number| field(&stat, number)?.parse::<u64>().ok();
    let ticks: u64 = TICKS.into_iter().map(number).sum::<Option<u64>>()?;
    Some(Process {
        pid: Pid::from_raw(pid),
        parent: Pid::from_raw(number(PARENT)? as i32),
        time: Duration::from_millis(1000 * ticks / constant(SysconfVar::CLK_TCK)?),
        memory: number(RESIDENT_PAGES)? * constant(SysconfVar::PAGE_SIZE)?,
    })
}

fn constant(name: SysconfVar) -> Option<u64> {
    sysconf(name).ok().flatten().map(|value| value as u64)
}

/// Its `stat` file from the third field on. The second is a name in brackets, which may hold anything.
fn stat_of(task: &Path) -> Option<String> {
    let bytes = fs::read(task.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.into())
}

/// They are numbered as in proc(5).
fn field(stat: &str, number: usize) -> Option<&str> {
    stat.split(' ').nth(number - 3)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// The first thread is asleep meanwhile, as it waits for the others.
    #[test]
    fn a_process_is_runnable_if_any_thread_is() {
        let is_runnable =
            std::thread::spawn(|| inspect(Pid::this().as_raw()).unwrap().is_runnable());
        assert!(is_runnable.join().unwrap());
    }
}
