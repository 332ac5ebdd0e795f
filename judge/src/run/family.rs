//! What `/proc` tells of a warden's descendants. Where there is no `/proc`, it finds none.

use itertools::Itertools;
use nix::unistd::{sysconf, Pid, SysconfVar};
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
        let mut stats = self.threads().filter_map(|thread| Stat::read(&thread.join("stat")));
        stats.any(|stat| stat.field(STATE) == Some("R"))
    }

    /// Whether a thread may be asleep until the pipe with this file descriptor is ready.
    pub fn may_await(&self, descriptor: RawFd) -> bool {
        self.threads().any(|thread| {
            let read = |name| fs::read_to_string(thread.join(name)).ok();
            // Some kernels tell neither what it sleeps in, nor the arguments of its system call.
            let channel = read("wchan").unwrap_or_default();
            let is_first_argument =
                |call: String| call.split(' ').nth(1) == Some(&format!("{descriptor:#x}"));
            let may_be_on_it = (channel.contains("pipe") || channel == "0")
                && read("syscall").map_or(true, is_first_argument);
            may_be_on_it || channel.contains("poll") || channel.contains("select")
        })
    }

    fn threads(&self) -> impl Iterator<Item = PathBuf> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.pid)).into_iter().flatten();
        threads.flatten().map(|thread| thread.path())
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

pub fn is_visible() -> bool {
    Path::new("/proc/self/wchan").exists()
}

/// `None` if it has ended meanwhile.
fn inspect(pid: i32) -> Option<Process> {
    const PARENT: usize = 4;
    const TICKS: [usize; 4] = [14, 15, 16, 17];
    const RESIDENT_PAGES: usize = 24;

    let stat = Stat::read(format!("/proc/{pid}/stat").as_ref())?;
    let ticks: u64 = TICKS.iter().map(|&field| stat.number(field)).sum::<Option<u64>>()?;
    Some(Process {
        pid: Pid::from_raw(pid),
        parent: Pid::from_raw(stat.number(PARENT)? as i32),
        time: Duration::from_millis(1000 * ticks / constant(SysconfVar::CLK_TCK)?),
        memory: stat.number(RESIDENT_PAGES)? * constant(SysconfVar::PAGE_SIZE)?,
    })
}

fn constant(name: SysconfVar) -> Option<u64> {
    sysconf(name).ok().flatten().map(|value| value as u64)
}

/// A `stat` file, whose fields are numbered as in proc(5).
struct Stat {
    from_third_field: String,
}

impl Stat {
    /// The second field is a name in brackets, which may hold anything.
    fn read(path: &Path) -> Option<Self> {
        let bytes = fs::read(path).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let (_, rest) = text.rsplit_once(") ")?;
        Some(Stat { from_third_field: rest.into() })
    }

    fn field(&self, number: usize) -> Option<&str> {
        self.from_third_field.split(' ').nth(number - 3)
    }

    fn number(&self, field: usize) -> Option<u64> {
        self.field(field)?.parse().ok()
    }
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
