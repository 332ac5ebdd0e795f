//! Text as people save it.

use encoding_rs::{UTF_16BE, UTF_16LE, UTF_8};
use itertools::Itertools;

/// Text as UTF-8, without the marks that editors add and that no judge sends. Half of a damaged
/// file might pass for a whole input, so such a file is left alone.
pub fn plain(bytes: &[u8]) -> Vec<u8> {
    // A byte-order mark overrides this. Stored cases may be UTF-16 without one.
    let unmarked = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, ..] => UTF_16BE,
        _ => UTF_8,
    };
    match unmarked.decode(bytes) {
        (text, _, false) => text.strip_suffix('\x1a').unwrap_or(&text).into(),
        _ => bytes.into(),
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let tokens = text.split_whitespace().map(|token| token.trim_matches(['\u{feff}', '\x1a']));
    tokens.filter(|token| !token.is_empty())
}

pub fn line(numbers: &[u32]) -> String {
    numbers.iter().format(" ").to_string() + "\n"
}
