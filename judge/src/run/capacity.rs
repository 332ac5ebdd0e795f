//! How many programs this machine can run at once.

use super::limits::{MEGABYTE, OUTPUT_LIMIT};
use std::{fs, thread};

/// Where the system does not tell.
const ASSUMED_FREE_MEMORY: u64 = 2048 * MEGABYTE;

/// One for each core, as far as there is memory for programs that use all of `memory_limit`.
pub fn programs_at_once(memory_limit: u64) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let free = [free_in_system(), container_limit()].into_iter().flatten().min();
    fitting(cores, free.unwrap_or(ASSUMED_FREE_MEMORY), memory_limit)
}

fn fitting(cores: usize, free_memory: u64, memory_limit: u64) -> usize {
    // The judge also holds a program's two streams of output.
    let each = memory_limit.saturating_add(2 * OUTPUT_LIMIT as u64);
    ((free_memory / each) as usize).clamp(1, cores)
}

fn free_in_system() -> Option<u64> {
    let table = fs::read_to_string("/proc/meminfo").ok()?;
    let row = table.lines().find_map(|line| line.strip_prefix("MemAvailable:"))?;
    let kilobytes: u64 = row.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}

/// Its figure for the memory in use would count cached files, which give way.
fn container_limit() -> Option<u64> {
    fs::read_to_string("/sys/fs/cgroup/memory.max").ok()?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cores_and_memory_both_bound_it_and_one_always_runs() {
        let at_once = |free| fitting(8, free * MEGABYTE, 256 * MEGABYTE);
        assert_eq!([100_000, 1000, 10].map(at_once), [8, 3, 1]);
    }
}
