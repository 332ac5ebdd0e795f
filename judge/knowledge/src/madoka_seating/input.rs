//! Madoka's seating: its validator, brute force and reference.

use super::lessons::{intake, most_lessons, play, Lessons};
use crate::numbers::{Numbers, BILLION};
use crate::parts::Solvable;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::ops::RangeInclusive;
use std::{cmp::Reverse, collections::BinaryHeap};

pub const MAX_DESKS: usize = 100_000;

/// Desks count from 0, pupils from 1.
#[derive(Clone, Debug)]
pub struct Input {
    pub moves: Vec<usize>,
    pub seated: Vec<u32>,
}

pub fn read(numbers: &mut Numbers) -> Result<Input> {
    let n = numbers.count("n", 2..=MAX_DESKS as u32)?;
    let moves = numbers.list("p", n, 1..=n)?.iter().map(|&to| to as usize - 1).collect();
    let input = Input { moves, seated: numbers.list("a", n, 1..=BILLION)? };
    let most =
        most_lessons(&input.moves).context("p is a permutation, the statement needs a repeat")?;
    let lessons = input.lessons().filter(|&lessons| input.is_reached_in(lessons));
    let lessons = lessons.context("no first seating leads to a, the statement needs one")?;
    numbers.note_count("lessons", lessons as u32, 0..=most as u32);
    numbers.note("entrances", &[intake(&input.moves) as u32], 1..=n - 1);
    Ok(input)
}

impl Solvable for Input {
    fn rows(&self) -> Vec<Vec<u32>> {
        let moves = self.moves.iter().map(|&to| to as u32 + 1).collect();
        vec![vec![self.moves.len() as u32], moves, self.seated.clone()]
    }

    fn answer_bounds(&self) -> RangeInclusive<u32> {
        1..=self.moves.len() as u32
    }

    /// Tries every first seating, in lexicographic order.
    fn brute_force(&self) -> Vec<u32> {
        let n = self.moves.len();
        let mut first_seatings = (1..=n as u32).permutations(n);
        first_seatings.find(|first| self.follows_from(first)).expect("the input is valid")
    }

    fn reference(&self) -> Vec<u32> {
        let lessons = Lessons::new(&self.moves, self.lessons().expect("the input is valid"));
        self.fill(&lessons.end).expect("the input is valid")
    }
}

impl Input {
    /// Plays one lesson after another, until newer pupils than the last seating's arrive.
    fn follows_from(&self, first: &[u32]) -> bool {
        let newest = self.seated.iter().max();
        play(&self.moves, first.to_vec())
            .take_while(|seating| seating.iter().max() <= newest)
            .contains(&self.seated)
    }

    /// Whether some first seating leads to the last one in so many lessons.
    fn is_reached_in(&self, lessons: usize) -> bool {
        let lessons = Lessons::new(&self.moves, lessons);
        self.fill(&lessons.end).is_some_and(|first| lessons.after(&first) == self.seated)
    }

    /// The number of lessons, going by the newest pupil.
    pub fn lessons(&self) -> Option<usize> {
        let newcomers = (*self.seated.iter().max()? as usize).checked_sub(self.seated.len())?;
        newcomers.checked_div(intake(&self.moves))
    }

    /// Goes pupil by pupil, given where each desk leads in the end. A survivor takes the first desk
    /// that leads to theirs and opens the others; anyone else takes the first open desk.
    pub fn fill(&self, end: &[usize]) -> Option<Vec<u32>> {
        let mut desks_of = (0..end.len()).into_group_map_by(|&desk| self.seated[end[desk]]);
        let mut open = BinaryHeap::new();
        let mut first = vec![0; end.len()];
        for pupil in 1..=end.len() as u32 {
            let desk = match desks_of.remove(&pupil) {
                Some(desks) => {
                    open.extend(desks[1..].iter().copied().map(Reverse));
                    desks[0]
                }
                None => open.pop()?.0,
            };
            first[desk] = pupil;
        }
        Some(first)
    }
}
