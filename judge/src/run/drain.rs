//! Empties a pipe in the background, so that a program never waits to write.

use super::limits::OUTPUT_LIMIT;
use paste::LineMap;
use std::io::{stderr, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{mem, thread, time::Duration};

/// A daemon may hold the pipe open for ever.
const WAIT_FOR_THE_END: Duration = Duration::from_secs(5);

/// Some programs write each number by itself. Waking up for each would cost both them and us time,
/// so after fewer bytes than this we let more gather in the pipe.
const TRICKLE: usize = 512;
const PAUSE_AFTER_TRICKLE: Duration = Duration::from_micros(200);

/// A reason or a crash comes last.
const KEPT_END: usize = 1 << 16;

/// A longer one is shown in parts.
const LONGEST_LINE: u64 = 1 << 16;

/// With the user's own files and lines. What is no text stays as it is.
pub fn translated(bytes: Vec<u8>, lines: &LineMap) -> Vec<u8> {
    String::from_utf8(bytes)
        .map_or_else(|other| other.into_bytes(), |text| lines.translated(&text).into())
}

pub struct Drain {
    drained: Arc<Mutex<Drained>>,
    closed: Receiver<()>,
}

#[derive(Default)]
pub struct Drained {
    /// Beyond `OUTPUT_LIMIT`, it has only the end.
    pub kept: Vec<u8>,
    /// The number of all the bytes that came through.
    pub len: u64,
}

impl Drained {
    fn add(&mut self, bytes: &[u8]) {
        self.len += bytes.len() as u64;
        self.kept.extend(bytes);
        if self.kept.len() > OUTPUT_LIMIT + 2 * KEPT_END {
            self.kept.drain(OUTPUT_LIMIT..self.kept.len() - KEPT_END);
        }
    }
}

impl Drain {
    pub fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let (on_close, closed) = mpsc::channel();
        let drain = Drain { drained: Arc::default(), closed };
        let drained = Arc::clone(&drain.drained);
        thread::spawn(move || {
            let mut block = [0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut block) {
                drained.lock().expect("no panic while locked").add(&block[..len]);
                if len < TRICKLE {
                    thread::sleep(PAUSE_AFTER_TRICKLE);
                }
            }
            _ = on_close.send(());
        });
        drain
    }

    /// Keeps nothing, and shows each line on our standard error as it comes.
    pub fn showing(pipe: impl Read + Send + 'static, lines: LineMap) -> Self {
        let (on_close, closed) = mpsc::channel();
        thread::spawn(move || {
            let mut pipe = BufReader::new(pipe);
            let mut line = Vec::new();
            while let Ok(1..) = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                _ = stderr().write_all(&translated(mem::take(&mut line), &lines));
            }
            _ = on_close.send(());
        });
        Drain { drained: Arc::default(), closed }
    }

    pub fn len_so_far(&self) -> u64 {
        self.drained.lock().expect("no panic while locked").len
    }

    pub fn finish(self) -> Drained {
        _ = self.closed.recv_timeout(WAIT_FOR_THE_END);
        mem::take(&mut self.drained.lock().expect("no panic while locked"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_counted_but_only_its_start_and_its_end_are_kept() {
        let len = 3 * OUTPUT_LIMIT as u64;
        let drained = Drain::start(std::io::repeat(b'y').take(len - 1).chain(&b"!"[..])).finish();
        assert!(drained.kept.ends_with(b"y!"));
        assert_eq!(drained.len, len);
        assert!(OUTPUT_LIMIT < drained.kept.len() && drained.kept.len() < 2 * OUTPUT_LIMIT);
    }
}
