//! Plays lessons forwards: one by one as the statement tells it, or many at once.

use crate::numbers::BILLION;
use itertools::Itertools;
use std::iter::successors;

/// How many pupils enter after each lesson.
pub fn intake(moves: &[usize]) -> usize {
    let mut is_empty = vec![true; moves.len()];
    for &to in moves {
        is_empty[to] = false;
    }
    is_empty.into_iter().filter(|&is_empty| is_empty).count()
}

/// As many lessons as the limit on pupils' numbers allows, unless nobody ever enters.
pub fn most_lessons(moves: &[usize]) -> Option<usize> {
    (BILLION as usize - moves.len()).checked_div(intake(moves))
}

/// The seatings after 0, 1, 2, … lessons.
pub fn play(moves: &[usize], first: Vec<u32>) -> impl Iterator<Item = Vec<u32>> + '_ {
    let mut queue = moves.len() as u32 + 1..;
    successors(Some(first), move |seating| {
        let mut staying: Vec<Option<u32>> = vec![None; moves.len()];
        for (&pupil, &to) in seating.iter().zip(moves) {
            staying[to] = Some(staying[to].map_or(pupil, |rival| rival.min(pupil)));
        }
        staying.into_iter().map(|pupil| pupil.or_else(|| queue.next())).collect()
    })
}

const NOBODY: u64 = u64::MAX;

/// What a run of lessons does to any seating.
pub struct Lessons {
    /// Where each desk leads.
    pub end: Vec<usize>,
    /// For each desk, the first to reach it of those who enter during the run, counting from 1.
    newcomer: Vec<u64>,
    entered: u64,
}

impl Lessons {
    /// By repeated doubling.
    pub fn new(moves: &[usize], count: usize) -> Self {
        let n = moves.len();
        let one = Lessons::one(moves);
        let mut run = Lessons { end: (0..n).collect(), newcomer: vec![NOBODY; n], entered: 0 };
        for bit in (0..usize::BITS - count.leading_zeros()).rev() {
            run = run.then(&run);
            if (count >> bit) & 1 == 1 {
                run = run.then(&one);
            }
        }
        run
    }

    fn one(moves: &[usize]) -> Self {
        let mut newcomer = vec![0; moves.len()];
        for &to in moves {
            newcomer[to] = NOBODY;
        }
        let mut entered = 0;
        for rank in &mut newcomer {
            if *rank != NOBODY {
                entered += 1;
                *rank = entered;
            }
        }
        Lessons { end: moves.to_vec(), newcomer, entered }
    }

    /// The seating that these lessons make of `first`.
    pub fn after(&self, first: &[u32]) -> Vec<u32> {
        let pupils = first.iter().map(|&pupil| u64::from(pupil)).collect_vec();
        let seating = self.carry(&pupils, first.len() as u64);
        seating.into_iter().map(|pupil| pupil as u32).collect()
    }

    fn then(&self, later: &Lessons) -> Lessons {
        Lessons {
            end: self.end.iter().map(|&desk| later.end[desk]).collect(),
            newcomer: later.carry(&self.newcomer, self.entered),
            entered: self.entered + later.entered,
        }
    }

    /// The lowest pupil at each desk after the run, if the last to enter before it was `newest`.
    fn carry(&self, pupils: &[u64], newest: u64) -> Vec<u64> {
        let mut lowest = self.newcomer.iter().map(|nth| nth.saturating_add(newest)).collect_vec();
        for (&pupil, &end) in pupils.iter().zip(&self.end) {
            lowest[end] = lowest[end].min(pupil);
        }
        lowest
    }
}
