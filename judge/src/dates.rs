//! When the user has saved a file. Its own date does not tell, as we touch some and write others.
//!
//! Each of those gets a record under its inode's number. That holds for as long as the file has the
//! date that we left it with.

use crate::target::DATES;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{fs, fs::Metadata};

/// In nanoseconds.
pub type Date = i128;

/// What a record has in place of the user's date, for a file that we wrote.
const OURS: &str = "ours";

pub fn saved(file: &Path) -> Option<Date> {
    let status = file.metadata().ok()?;
    Some(recorded(&status).and_then(|date| date.parse().ok()).unwrap_or(date_of(&status)))
}

pub fn is_our_writing(file: &Path) -> bool {
    file.metadata().is_ok_and(|status| recorded(&status).as_deref() == Some(OURS))
}

/// `saved` is the date that it had.
pub fn note_touch(file: &Path, saved: Date) {
    record(file, &saved.to_string());
}

pub fn note_our_writing(file: &Path) {
    record(file, OURS);
}

fn record(file: &Path, what: &str) {
    if let Ok(status) = file.metadata() {
        _ = fs::create_dir_all(DATES);
        _ = fs::write(record_of(&status), format!("{} {what}", date_of(&status)));
    }
}

fn recorded(status: &Metadata) -> Option<String> {
    let record = fs::read_to_string(record_of(status)).ok()?;
    record.strip_prefix(&format!("{} ", date_of(status))).map(String::from)
}

fn record_of(status: &Metadata) -> PathBuf {
    Path::new(DATES).join(status.ino().to_string())
}

fn date_of(status: &Metadata) -> Date {
    Date::from(status.mtime()) * 1_000_000_000 + Date::from(status.mtime_nsec())
}
