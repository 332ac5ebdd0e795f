//! What the judge and its warden tell each other, as words.

use super::ending::{Ending, Run};
use super::limits::Limits;
use itertools::Itertools;
use std::os::unix::process::ExitStatusExt;
use std::{process::ExitStatus, time::Duration};

const STOPS: [Ending; 4] =
    [Ending::TooMuchTime, Ending::Idle, Ending::TooMuchMemory, Ending::TooMuchOutput];

/// The warden's first argument. The output is the judge's to watch.
pub fn write_limits(limits: Limits) -> String {
    format!("{} {} {} {}", micros(limits.time), micros(limits.idle), limits.memory, limits.stack)
}

pub fn read_limits(text: &str) -> Option<Limits> {
    let (time, idle, memory, stack) = text.split(' ').collect_tuple()?;
    Some(Limits {
        time: duration(time)?,
        idle: duration(idle)?,
        memory: memory.parse().ok()?,
        stack: stack.parse().ok()?,
        ..Limits::NONE
    })
}

/// The warden's answer. The ending is a raw wait status, or the name of one of `STOPS`.
pub fn write_run(run: &Run) -> String {
    let ending = match run.ending {
        Ending::Exited(status) => status.into_raw().to_string(),
        stop => format!("{stop:?}"),
    };
    format!("{ending} {} {}", micros(run.time), run.memory)
}

pub fn read_run(text: &str) -> Option<Run> {
    let (ending, time, memory) = text.split(' ').collect_tuple()?;
    let ending = match STOPS.into_iter().find(|stop| format!("{stop:?}") == ending) {
        Some(stop) => stop,
        None => Ending::Exited(ExitStatus::from_raw(ending.parse().ok()?)),
    };
    Some(Run::new(ending, duration(time)?, memory.parse().ok()?))
}

/// The most that fits is as good as no limit.
fn micros(time: Duration) -> u64 {
    time.as_micros().try_into().unwrap_or(u64::MAX)
}

fn duration(micros: &str) -> Option<Duration> {
    micros.parse().ok().map(Duration::from_micros)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ending_survives_the_trip() {
        let exits = [0, 9, 3 << 8].map(ExitStatus::from_raw).map(Ending::Exited);
        for ending in exits.into_iter().chain(STOPS) {
            let time = Duration::from_micros(1234);
            let run = read_run(&write_run(&Run::new(ending, time, 5678))).unwrap();
            assert_eq!((run.ending, run.time, run.memory), (ending, time, 5678));
        }
    }

    #[test]
    fn an_error_is_no_report() {
        assert!(read_run("No such file").is_none());
    }
}
