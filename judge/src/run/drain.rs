//! Empties a pipe in the background, so that a program never waits to write.

use super::limits::OUTPUT_LIMIT;
use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{mem, thread, time::Duration};

/// A daemon may hold the pipe open for ever.
const WAIT_FOR_THE_END: Duration = Duration::from_secs(5);

pub struct Drain {
    drained: Arc<Mutex<Drained>>,
    closed: Receiver<()>,
}

#[derive(Default)]
pub struct Drained {
    /// No more is added once it is over `OUTPUT_LIMIT`.
    pub kept: Vec<u8>,
    /// The number of all the bytes that came through.
    pub len: u64,
}

impl Drain {
    pub fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let (on_close, closed) = mpsc::channel();
        let drain = Drain { drained: Arc::default(), closed };
        let drained = Arc::clone(&drain.drained);
        thread::spawn(move || {
            let mut block = [0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut block) {
                let mut drained = drained.lock().expect("no panic while locked");
                drained.len += len as u64;
                if drained.kept.len() <= OUTPUT_LIMIT {
                    drained.kept.extend(&block[..len]);
                }
            }
            _ = on_close.send(());
        });
        drain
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
    fn a_flood_is_counted_but_only_its_start_is_kept() {
        let len = 3 * OUTPUT_LIMIT as u64;
        let drained = Drain::start(std::io::repeat(b'y').take(len)).finish();
        assert_eq!(drained.len, len);
        assert!(OUTPUT_LIMIT < drained.kept.len() && drained.kept.len() < 2 * OUTPUT_LIMIT);
    }
}
