//! What the judge does to whole inputs and answers. They may have megabytes, so this is optimised,
//! and the judge itself is not. Generic code would be compiled with its caller, so none is public.

pub mod comparing;
pub mod saved;

use itertools::Itertools;
use std::{collections::hash_map::DefaultHasher, hash::Hasher, ops::Range};

/// The numbers as a line of an input or an answer.
pub fn line(numbers: &[u32]) -> String {
    numbers.iter().format(" ").to_string() + "\n"
}

/// A hash of the bytes.
pub fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// Where each line stands that has this start, with its line end.
pub fn lines_starting_with(text: &str, start: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if line.starts_with(start) {
            found.push(offset..offset + line.len());
        }
        offset += line.len();
    }
    found
}
