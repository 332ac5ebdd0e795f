//! What a program may use.

use std::{env, time::Duration};

pub const MEGABYTE: u64 = 1 << 20;

/// What Codeforces gives.
pub const USUAL_STACK: u64 = 256 * MEGABYTE;

/// No more than about this is kept of a stream.
pub const OUTPUT_LIMIT: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// How long a program may sleep or wait.
    pub idle: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// The bytes of its answer.
    pub output: u64,
    /// In bytes, as far as the system allows.
    pub stack: u64,
}

impl Limits {
    pub const NONE: Limits = Limits {
        time: Duration::MAX,
        idle: Duration::MAX,
        memory: u64::MAX,
        output: u64::MAX,
        stack: USUAL_STACK,
    };

    /// A judge's limits, with this time and memory.
    pub fn of(time: Duration, memory: u64) -> Self {
        Limits {
            time,
            idle: idle_for(time),
            memory,
            output: OUTPUT_LIMIT as u64,
            stack: USUAL_STACK,
        }
    }
}

/// How long a program with this time limit may wait.
pub fn idle_for(time: Duration) -> Duration {
    time.saturating_add(Duration::from_secs(1))
}

/// A wait that only guards against a hang. A test of one sets `GUARD_SECONDS`, so as not to sit it out.
pub fn guard(seconds: u64) -> Duration {
    let set = env::var("GUARD_SECONDS").ok().and_then(|text| text.parse().ok());
    Duration::from_secs(set.unwrap_or(seconds))
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}
