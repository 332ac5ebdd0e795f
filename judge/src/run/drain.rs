//! Empties a pipe in the background, so that a program never waits to write.

use super::limits::OUTPUT_LIMIT;
use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{mem, thread, time::Duration};

/// A daemon may hold the pipe open for ever.
const WAIT_FOR_THE_END: Duration = Duration::from_secs(5);

pub struct Drain {
    /// No more is added once it is over `OUTPUT_LIMIT`.
    kept: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl Drain {
    pub fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let (on_close, closed) = mpsc::channel();
        let drain = Drain { kept: Arc::default(), closed };
        let kept = Arc::clone(&drain.kept);
        thread::spawn(move || {
            let mut block = [0; 1 << 16];
            while let Ok(len @ 1..) = pipe.read(&mut block) {
                let mut kept = kept.lock().expect("no panic while locked");
                if kept.len() <= OUTPUT_LIMIT {
                    kept.extend(&block[..len]);
                }
            }
            _ = on_close.send(());
        });
        drain
    }

    /// What came through.
    pub fn finish(self) -> Vec<u8> {
        _ = self.closed.recv_timeout(WAIT_FOR_THE_END);
        mem::take(&mut self.kept.lock().expect("no panic while locked"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_start_of_a_flood_is_kept() {
        let flood = std::io::repeat(b'y').take(3 * OUTPUT_LIMIT as u64);
        let kept = Drain::start(flood).finish().len();
        assert!(OUTPUT_LIMIT < kept && kept < 2 * OUTPUT_LIMIT);
    }
}
