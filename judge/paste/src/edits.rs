//! Changes a text, and remembers where each part of the result came from.

use anyhow::{ensure, Result};
use std::{cmp::Reverse, ops::Range};

/// New text for some bytes of the old.
#[derive(Clone, PartialEq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Edit { range, text: text.into() }
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Edit::replace(offset..offset, text)
    }

    pub fn delete(range: Range<usize>) -> Self {
        Edit::replace(range, "")
    }

    /// With the space that follows in `old`, so that no empty line is left.
    pub fn delete_with_space(range: Range<usize>, old: &str) -> Self {
        let next = old.len() - old[range.end..].trim_start().len();
        Edit::delete(range.start..next)
    }

    /// The same, but so that each later line of `old` keeps its number.
    pub fn keeping_lines(mut self, old: &str) -> Self {
        self.text.extend(old[self.range.clone()].matches('\n'));
        self
    }
}

pub fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

/// A text after some rounds of edits.
#[derive(Clone, Default)]
pub struct Edited {
    pub text: String,
    rounds: Vec<Vec<Piece>>,
}

/// A stretch of a round's result, up to the next one.
#[derive(Clone, Copy)]
struct Piece {
    start: usize,
    old_start: usize,
    is_copied: bool,
}

impl Edited {
    /// The text as it is.
    pub fn plain(text: &str) -> Self {
        Edited { text: text.into(), rounds: Vec::new() }
    }

    /// An edit within another goes with what that replaces. Two that partly overlap are a bug of ours.
    pub fn new(old: &str, mut edits: Vec<Edit>) -> Result<Self> {
        edits
            .sort_by_key(|Edit { range, .. }| (range.start, !range.is_empty(), Reverse(range.end)));
        let mut text = String::new();
        let mut pieces = Vec::new();
        let mut add = |part: &str, old_start, is_copied| {
            pieces.push(Piece { start: text.len(), old_start, is_copied });
            text += part;
        };

        let mut done = 0;
        for edit in edits {
            if edit.range.start < done {
                let shared = &old[edit.range.start..done];
                ensure!(
                    edit.range.end <= done,
                    "a bug in the judge: two edits overlap at {shared:?}"
                );
                continue;
            }
            add(&old[done..edit.range.start], done, true);
            add(&edit.text, edit.range.start, false);
            done = edit.range.end;
        }
        add(&old[done..], done, true);
        Ok(Edited { text, rounds: vec![pieces] })
    }

    /// After one more round.
    pub fn then(&self, edits: Vec<Edit>) -> Result<Self> {
        let Edited { text, rounds } = Edited::new(&self.text, edits)?;
        Ok(Edited { text, rounds: [self.rounds.clone(), rounds].concat() })
    }

    /// Where this byte was before all edits. New text counts as being where its edit started.
    pub fn old_offset(&self, mut offset: usize) -> usize {
        for pieces in self.rounds.iter().rev() {
            let piece = pieces[pieces.partition_point(|piece| piece.start <= offset) - 1];
            offset = piece.old_start + if piece.is_copied { offset - piece.start } else { 0 };
        }
        offset
    }

    pub fn old_range(&self, range: &Range<usize>) -> Range<usize> {
        let start = self.old_offset(range.start);
        if range.is_empty() {
            return start..start;
        }
        start..self.old_offset(range.end - 1) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_can_keep_the_line_numbers() {
        let old = "a b\nc d";
        let edits = vec![Edit::replace(2..5, "x").keeping_lines(old), Edit::delete(3..5)];
        assert_eq!(Edited::new(old, edits).unwrap().text, "a x\n d");
    }

    #[test]
    fn two_edits_that_partly_overlap_are_an_error() {
        let why = Edited::new("abcde", vec![Edit::delete(2..5), Edit::delete(0..3)]).err().unwrap();
        assert!(why.to_string().ends_with("two edits overlap at \"c\""), "{why}");
    }

    #[test]
    fn a_byte_is_traced_through_every_round() {
        let once = Edited::new("one two three", vec![Edit::delete(0..4)]).unwrap();
        let twice = once.then(vec![Edit::insert(4, "and ")]).unwrap();
        assert_eq!(twice.text, "two and three");
        assert_eq!([0, 5, 9].map(|offset| twice.old_offset(offset)), [4, 8, 9]);
    }
}
