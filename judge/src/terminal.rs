//! Makes a user's text safe to show, and to type again.

use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

/// At most `len` characters of a program's output.
pub fn excerpt(text: &str, len: usize) -> String {
    let shown = text.chars().take(len).map(|letter| match letter {
        ' '..='~' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    });
    shown.chain(text.chars().nth(len).map(|_| "...".into())).collect()
}

/// A word as it must be typed in a shell.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    match word.to_str().and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into(),
        None => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}
