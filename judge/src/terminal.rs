//! Puts text on a terminal: safe to show, fit to type again, or in colour.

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

/// A verdict's code, with any padding, in its colour if that is wanted.
pub fn painted(code: &str, colour: bool) -> String {
    let number = match code.trim_end() {
        "AC" | "ok" => 32,
        "note" | "skip" => 33,
        _ => 31,
    };
    if colour {
        format!("\x1b[{number}m{code}\x1b[0m")
    } else {
        code.into()
    }
}
