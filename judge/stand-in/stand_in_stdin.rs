use super::source::once::OnceSource;
use std::io::{stdin, BufReader, Stdin};
use std::sync::{Mutex, MutexGuard, OnceLock};

/// Reads standard input in large blocks.
type StdinSource = OnceSource<BufReader<Stdin>>;

/// Standard input, which all threads share.
pub fn lock() -> MutexGuard<'static, StdinSource> {
    static SOURCE: OnceLock<Mutex<StdinSource>> = OnceLock::new();
    let tokens = SOURCE.get_or_init(|| {
        let reader = BufReader::with_capacity(1 << 16, stdin());
        Mutex::new(OnceSource::new(reader))
    });
    tokens.lock().expect("an earlier read has failed")
}
