/// Modular numbers.
pub mod modular;
mod showing;

use itertools::Itertools;
use std::cell::Cell;

/// Nothing.
pub const ZERO: usize = 0;
const WIDTH: usize = 3;

thread_local! {
    static MODULUS: Cell<u32> = Cell::new(7);
}

unit!(One = 1);
unit!(NeverNamed = 2);

/// Reads numbers from a text, and sorts them.
pub fn sorted(text: &str) -> String {
    proconio::input! { from proconio::source::once::OnceSource::from(text), numbers: [u32] }
    let text = numbers.iter().sorted().join("<");
    format!("{text:>WIDTH$} {}", count!(1, 2))
}

/// Which features are on.
pub fn features() -> (u8, bool) {
    #[cfg(feature = "fast")]
    let speed = 2;
    #[cfg(not(feature = "fast"))]
    let speed = 1;
    (speed, cfg!(feature = "loud"))
}

#[cfg(target_pointer_width = "64")]
/// That of a pointer.
pub const BITS: u8 = 64;
#[cfg(target_pointer_width = "32")]
/// That of a pointer.
pub const BITS: u8 = 32;
