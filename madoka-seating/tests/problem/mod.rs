//! The problem as the judge sees it. Nothing here comes from the solution.

mod full_size;
pub mod lessons;

use crate::runner::problem::{Generator, Numbers, Problem, BILLION};
use itertools::Itertools;
use lessons::{intake, play, Lessons};
use proptest::{collection::vec, prelude::*};
use std::{cmp::Reverse, collections::BinaryHeap, time::Duration};

const MOST: usize = 100_000;

/// Desks count from 0, pupils from 1.
#[derive(Clone, Debug)]
pub struct Input {
    pub moves: Vec<usize>,
    pub seated: Vec<u32>,
}

impl Problem for Input {
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const FULL_SIZE: &'static [Generator<Self>] = full_size::CASES;

    fn rows(&self) -> Vec<Vec<u32>> {
        let moves = self.moves.iter().map(|&to| to as u32 + 1).collect();
        vec![vec![self.moves.len() as u32], moves, self.seated.clone()]
    }

    fn read(numbers: &mut Numbers) -> Option<Self> {
        let n = numbers.one(2..=MOST as u32)?;
        let moves = numbers.list(n, 1..=n)?.iter().map(|&to| to as usize - 1).collect();
        let input = Input { moves, seated: numbers.list(n, 1..=BILLION)? };
        let lessons = Lessons::new(&input.moves, input.lessons()?);
        (lessons.after(&input.fill(&lessons.end)?) == input.seated).then_some(input)
    }

    fn small(size: usize) -> BoxedStrategy<Self> {
        // For each desk, where it leads and a rank for its first pupil. When all lead to two
        // desks, two crowds compete for the spare pupils.
        let desk = |targets: usize| prop::option::weighted(0.95, (0..targets, 0..4 * size));
        let desks = prop_oneof![vec(desk(2), size), vec(desk(size), size)];
        let lessons = prop_oneof![3 => 0..3, 2 => Just(1), 2 => 0..2 * size as i32];
        let input = (desks, lessons).prop_map(|(desks, lessons)| {
            let desks = desks.into_iter().flatten().pad_using(2, |_| (0, 0)).collect_vec();
            let mut moves = desks.iter().map(|(to, _)| to % desks.len()).collect_vec();
            if intake(&moves) == 0 {
                moves[0] = moves[1];
            }
            let by_rank = (1..=desks.len() as u32).sorted_by_key(|&at| desks[at as usize - 1].1);
            let seated = play(&moves, by_rank.collect()).nth(lessons as usize).expect("endless");
            Input { moves, seated }
        });
        input.boxed()
    }

    /// Plays every first seating in lexicographic order, until newer pupils than the last arrive.
    fn brute_force(&self) -> Vec<u32> {
        let n = self.moves.len();
        let leads_here = |first: &Vec<u32>| {
            let mut seatings = play(&self.moves, first.clone())
                .take_while(|seating| seating.iter().max() <= self.seated.iter().max());
            seatings.contains(&self.seated)
        };
        (1..=n as u32).permutations(n).find(leads_here).expect("the input is valid")
    }

    fn reference(&self) -> Vec<u32> {
        let lessons = Lessons::new(&self.moves, self.lessons().expect("the input is valid"));
        self.fill(&lessons.end).expect("the input is valid")
    }
}

impl Input {
    /// The number of lessons, going by the newest pupil.
    pub fn lessons(&self) -> Option<usize> {
        let newcomers = (*self.seated.iter().max()? as usize).checked_sub(self.seated.len())?;
        newcomers.checked_div(intake(&self.moves))
    }

    /// Goes pupil by pupil, given where each desk leads in the end. A survivor takes the first desk
    /// that leads to theirs and opens the others; anyone else takes the first open desk.
    pub fn fill(&self, end: &[usize]) -> Option<Vec<u32>> {
        let mut desks_of = (0..end.len()).into_group_map_by(|&desk| self.seated[end[desk]]);
        let (mut open, mut first) = (BinaryHeap::new(), vec![0; end.len()]);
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
