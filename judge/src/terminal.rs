//! Puts text on a terminal, safe to show or fit to type again.

use anyhow::Result;
use std::io::{stdout, ErrorKind, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::{ffi::OsStr, ffi::OsString, process};

/// Prints a line of the report.
pub fn say(line: &str) -> Result<()> {
    say_after("", line)
}

/// Only `start` may have a colour.
pub fn say_after(start: &str, line: &str) -> Result<()> {
    print(format!("{start}{}\n", harmless(line)).as_bytes())
}

/// The same on standard error.
pub fn tell(line: &str) {
    eprintln!("{}", harmless(line));
}

/// A file's name may hold anything.
fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        if letter.is_control() && !['\n', '\t'].contains(&letter) {
            shown.extend(letter.escape_debug());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// What a shell reports for a program that a closed pipe has ended.
const CUT_SHORT: i32 = 141;

/// If the reader has gone, as `head` does, the judge ends without a word, and not with success. The
/// wardens then stop what is running, and a later run sweeps up.
pub fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout = stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(why) if why.kind() == ErrorKind::BrokenPipe => process::exit(CUT_SHORT),
        result => Ok(result?),
    }
}

/// At most `len` characters of a program's output, with none that could steer the terminal.
pub fn excerpt(text: &str, len: usize) -> String {
    let mut letters = text.chars();
    let mut shown = String::new();
    for letter in letters.by_ref().take(len) {
        match letter {
            ' '..='~' => shown.push(letter),
            _ => shown.extend(letter.escape_debug()),
        }
    }
    if letters.next().is_some() {
        shown += "...";
    }
    shown
}

/// A word as it must be typed in a shell.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let printable = word.to_str().filter(|text| !text.contains(char::is_control));
    match printable.and_then(|text| shlex::try_quote(text).ok()) {
        Some(quoted) => quoted.into(),
        None => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}

/// As a shell would split them. `None` if a quote is open.
pub fn shell_words(line: &OsStr) -> Option<Vec<OsString>> {
    Some(shlex::bytes::split(line.as_bytes())?.into_iter().map(OsString::from_vec).collect())
}
