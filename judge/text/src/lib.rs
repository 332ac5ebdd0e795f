//! Text as people save it.

use encoding_rs::{UTF_16BE, UTF_16LE, UTF_8};
use itertools::Itertools;

/// Text as UTF-8, without the marks that editors add and that no judge sends. A file that does not
/// decode is left as it is, because the part that does might pass for a whole input.
pub fn plain(bytes: &[u8]) -> Vec<u8> {
    // A byte-order mark overrides this. Stored cases may be UTF-16 without one.
    let unmarked = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_damaged) = unmarked.decode(bytes);
    if is_damaged {
        return bytes.into();
    }
    text.strip_suffix('\x1a').unwrap_or(&text).into()
}

/// With or without a byte-order mark.
pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, ..] | [0, ..])
}

/// The words of a saved file, without the marks that editors add.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let tokens = text.split_whitespace().map(|token| token.trim_matches(['\u{feff}', '\x1a']));
    tokens.filter(|token| !token.is_empty())
}

/// The numbers as a line of an input or an answer.
pub fn line(numbers: &[u32]) -> String {
    numbers.iter().format(" ").to_string() + "\n"
}

/// What follows the `//` or `/* */` comment that starts `code`, if one does.
pub fn after_comment(code: &str) -> Option<&str> {
    let end = match code.get(..2)? {
        "//" => "\n",
        "/*" => "*/",
        _ => return None,
    };
    Some(code[2..].split_once(end).map_or("", |(_, rest)| rest))
}
