use self::source::once::OnceSource as Once;
use std::io::{BufReader, Stdin};
use std::sync::{Mutex, MutexGuard, OnceLock};

/// An `input!` that has no `from`.
#[macro_export]
macro_rules! stand_in_from_stdin {
    ($($rest:tt)*) => {
        let mut stdin = $crate::proconio::stand_in_stdin();
        $crate::stand_in_input!(from &mut *stdin, $($rest)*);
        ::std::mem::drop(stdin);
    };
}

pub fn stand_in_stdin() -> MutexGuard<'static, Once<BufReader<Stdin>>> {
    static STDIN: OnceLock<Mutex<Once<BufReader<Stdin>>>> = OnceLock::new();
    let open = || Mutex::new(Once::new(BufReader::with_capacity(1 << 16, std::io::stdin())));
    STDIN.get_or_init(open).lock().expect("an earlier read has failed")
}

pub fn is_stdin_empty() -> bool { source::Source::is_empty(&mut *stand_in_stdin()) }
