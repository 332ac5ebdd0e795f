//! Madoka's seating: its validator, random inputs, brute force and reference.

mod full_size;
pub mod lessons;

use super::{extreme, Generator, Host, Numbers, Problem, Scale, BILLION};
use crate::shrink::Draft;
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use lessons::{intake, most_lessons, play, Lessons};
use std::{cmp::Reverse, collections::BinaryHeap, time::Duration};

const MAX_DESKS: usize = 100_000;

/// Desks count from 0, pupils from 1.
#[derive(Clone, Debug)]
pub struct Input {
    pub moves: Vec<usize>,
    pub seated: Vec<u32>,
}

impl Problem for Input {
    const NAME: &'static str = "madoka-seating";
    const HOST: Host =
        Host { name: "Codeforces 1647E", time_limit: Duration::from_secs(2), allows_files: false };
    const FULL_SIZE: &'static [Generator<Self>] = full_size::CASES;

    fn rows(&self) -> Vec<Vec<u32>> {
        let moves = self.moves.iter().map(|&to| to as u32 + 1).collect();
        vec![vec![self.moves.len() as u32], moves, self.seated.clone()]
    }

    fn read(numbers: &mut Numbers) -> Result<Self> {
        let n = numbers.one("n", 2..=MAX_DESKS as u32)?;
        let moves = numbers.list("p", n, 1..=n)?.iter().map(|&to| to as usize - 1).collect();
        let input = Input { moves, seated: numbers.list("a", n, 1..=BILLION)? };
        ensure!(intake(&input.moves) > 0, "p is a permutation, the statement needs a repeat");
        let last_seating = input.lessons().and_then(|count| {
            let lessons = Lessons::new(&input.moves, count);
            Some(lessons.after(&input.fill(&lessons.end)?))
        });
        let valid = (last_seating.as_ref() == Some(&input.seated)).then_some(input);
        valid.context("no first seating leads to a, the statement needs one")
    }

    /// Desks as `[label, label of the next desk, rank of the first pupil]`, and `[lessons]`.
    fn draft(rng: &mut Rng, size: u32, scale: Scale) -> Draft {
        let (n, shape) = (size.max(2), rng.u32(..if scale == Scale::Tiny { 2 } else { 4 }));
        let mut desks = (0..n)
            .map(|label| {
                let next = match shape {
                    0 => rng.u32(..2), // Two crowds compete for the spare pupils.
                    1 => rng.u32(..n),
                    _ if label + 1 == n => 1 + rng.u32(..n / 2), // A path into a long cycle.
                    _ => label + 1,
                };
                vec![label, next, rng.u32(..4 * n)]
            })
            .collect_vec();
        if desks.iter().map(|desk| desk[1]).all_unique() {
            desks[0][1] = desks[1][1];
        }
        rng.shuffle(&mut desks);
        let lessons = match (scale, rng.u32(..7)) {
            (Scale::Tiny, 0..=2) => rng.u32(..3),
            (Scale::Tiny, 3 | 4) => 1,
            (Scale::Tiny, _) | (Scale::Medium, 0..=4) => rng.u32(..2 * n),
            (Scale::Extreme, 0..=4) => rng.u32(..=BILLION),
            _ => extreme(rng, 0..=BILLION),
        };
        vec![desks, vec![vec![lessons]]]
    }

    fn from_draft(draft: &Draft) -> Option<Self> {
        let (desks, lessons) = (&draft[0], draft[1].first()?[0] as usize);
        // A lost label gives way to the next higher, so that a path shortens and does not break.
        let desk_from =
            |label: u32| desks.iter().position_min_by_key(|desk| desk[0].wrapping_sub(label));
        let moves: Vec<usize> =
            desks.iter().map(|desk| desk_from(desk[1])).collect::<Option<_>>()?;
        let first = (1..=desks.len() as u32).sorted_by_key(|&at| desks[at as usize - 1][2]);
        let lessons = Lessons::new(&moves, lessons.min(most_lessons(&moves)?));
        Some(Input { seated: lessons.after(first.as_slice()), moves })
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
