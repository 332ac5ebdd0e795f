//! What `/proc` tells of the warden's descendants. Where there is no `/proc`, it finds none.

use itertools::Itertools;
use nix::unistd::{sysconf, Pid, SysconfVar};
use std::{fs, time::Duration};

pub struct Process {
    pub pid: Pid,
    parent: Pid,
    /// Whether it is on a processor, or waiting for one.
    pub is_runnable: bool,
    /// With that of the children it has collected.
    pub time: Duration,
    /// Resident, in bytes.
    pub memory: u64,
}

pub fn descendants() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let mut children = pids.filter_map(inspect).into_group_map_by(|process| process.parent);

    let mut waiting = children.remove(&Pid::this()).unwrap_or_default();
    let mut found = Vec::new();
    while let Some(process) = waiting.pop() {
        waiting.extend(children.remove(&process.pid).unwrap_or_default());
        found.push(process);
    }
    found
}

/// `None` if it has ended meanwhile.
fn inspect(pid: i32) -> Option<Process> {
    const STATE: usize = 3;
    const PARENT: usize = 4;
    const TICKS: [usize; 4] = [14, 15, 16, 17];
    const RESIDENT_PAGES: usize = 24;

    let stat = Stat::read(&format!("/proc/{pid}/stat"))?;
    let ticks: u64 = TICKS.iter().map(|&field| stat.number(field)).sum::<Option<u64>>()?;
    Some(Process {
        pid: Pid::from_raw(pid),
        parent: Pid::from_raw(stat.number(PARENT)? as i32),
        is_runnable: stat.field(STATE)? == "R",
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
    fn read(path: &str) -> Option<Self> {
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
