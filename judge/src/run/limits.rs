//! What a program may use.

use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;

/// The same on all three judges.
pub const MEMORY_LIMIT: u64 = 256 * MEGABYTE;

/// Output beyond this is read and dropped. The longest right answer has 1.3 MB.
pub const OUTPUT_LIMIT: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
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

    pub fn of(time: Duration) -> Self {
        Limits { time, idle: time.saturating_add(Duration::from_secs(1)), memory: MEMORY_LIMIT }
    }
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}
