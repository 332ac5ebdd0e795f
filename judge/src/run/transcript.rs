//! The end of a dialogue. However long that goes on, this stays small.

use crate::terminal::excerpt;
use std::collections::VecDeque;

const MOST_TURNS: usize = 32;
const LONGEST_TURN: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Solution,
    Interactor,
}

impl Side {
    /// One of its lines, safe to show.
    pub fn quote(self, line: &[u8], width: usize) -> String {
        let name = match self {
            Side::Solution => "solution:",
            Side::Interactor => "interactor:",
        };
        format!("{name:11} {}", excerpt(String::from_utf8_lossy(line).trim_end(), width))
    }
}

#[derive(Default)]
pub struct Transcript {
    /// What one side has said until the other spoke.
    turns: VecDeque<(Side, Vec<u8>)>,
    is_cut: bool,
    /// For each side: how many bytes it has said.
    lens: [u64; 2],
}

impl Transcript {
    pub fn add(&mut self, side: Side, bytes: &[u8]) {
        self.lens[side as usize] += bytes.len() as u64;
        match self.turns.back_mut() {
            Some((speaker, words)) if *speaker == side && words.len() < LONGEST_TURN => {
                words.extend_from_slice(bytes);
            }
            _ => self.turns.push_back((side, bytes.to_vec())),
        }
        if self.turns.len() > MOST_TURNS {
            self.turns.pop_front();
            self.is_cut = true;
        }
    }

    pub fn len_of(&self, side: Side) -> u64 {
        self.lens[side as usize]
    }

    /// With a `...` before them if there were more.
    pub fn last_lines(&self, count: usize, width: usize) -> Vec<String> {
        let lines = self.turns.iter().flat_map(|(side, words)| {
            words.split_inclusive(|&byte| byte == b'\n').map(move |line| (*side, line))
        });
        let mut last: Vec<(Side, &[u8])> = lines.rev().take(count + 1).collect();
        let has_more = self.is_cut || last.len() > count;
        last.truncate(count);
        let quoted = last.into_iter().rev().map(|(side, line)| side.quote(line, width));
        has_more.then(|| "...".into()).into_iter().chain(quoted).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_has_its_speaker_however_it_was_written() {
        let mut transcript = Transcript::default();
        transcript.add(Side::Interactor, b"9\n");
        for part in ["? ", "4\n! \x1b", "\n"] {
            transcript.add(Side::Solution, part.as_bytes());
        }
        let all = ["interactor: 9", "solution:   ? 4", r"solution:   ! \u{1b}"];
        assert_eq!(transcript.last_lines(3, 80), all);
        assert_eq!(transcript.last_lines(1, 80), ["...", all[2]]);
    }

    #[test]
    fn a_flood_is_counted_and_not_kept() {
        let mut transcript = Transcript::default();
        for _ in 0..10_000 {
            transcript.add(Side::Solution, &[b'y'; 1000]);
        }
        assert_eq!(transcript.len_of(Side::Solution), 10_000_000);
        assert!(transcript.turns.iter().map(|(_, words)| words.len()).sum::<usize>() < 1 << 20);
    }
}
