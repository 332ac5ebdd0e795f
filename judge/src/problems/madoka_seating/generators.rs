//! Inputs at the statement's limits.

use super::lessons::{most_lessons, Lessons};
use super::{Input, MAX_DESKS};
use crate::problems::Generator;
use fastrand::Rng;
use itertools::Itertools;

/// As many lessons as the limit on pupils' numbers allows.
const ALL: usize = usize::MAX;

pub const CASES: &[Generator<Input>] = &[
    ("random", |rng| room(rng, ALL, |rng, _| rng.usize(..MAX_DESKS))),
    ("random-few-lessons", |rng| room(rng, 3, |rng, _| rng.usize(..MAX_DESKS))),
    ("zero-lessons", |rng| room(rng, 0, |rng, _| rng.usize(..MAX_DESKS))),
    ("drained-path", |rng| room(rng, MAX_DESKS - 1, |_, desk| desk.saturating_sub(1))),
    ("half-drained-path", |rng| room(rng, MAX_DESKS / 2, |_, desk| desk.saturating_sub(1))),
    ("long-tail-long-cycle", |rng| room(rng, MAX_DESKS / 3, |_, desk| lasso(desk, MAX_DESKS / 2))),
    ("most-lessons", |rng| room(rng, ALL, |_, desk| lasso(desk, MAX_DESKS - 1))),
    // Cycles of seven desks, with three more desks feeding each.
    ("short-cycles", |rng| room(rng, ALL, |_, desk| desk - desk % 10 + (desk % 10 + 1) % 7)),
    ("self-loops", |rng| room(rng, ALL, |_, desk| desk.min(MAX_DESKS - 2))),
    ("star", |rng| room(rng, ALL, |_, _| 0)),
    ("deep-bushy-tree", |rng| room(rng, 1000, |rng, desk| desk.saturating_sub(rng.usize(1..20)))),
    // Each survivor ousts just one pupil, so the searches for spare pupils start everywhere.
    ("pairs", |rng| room(rng, ALL, |_, desk| desk - desk % 2)),
];

/// The first `cycle` desks form a cycle, and the rest one path into it.
fn lasso(desk: usize, cycle: usize) -> usize {
    desk.checked_sub(1).unwrap_or(cycle - 1)
}

/// Numbers the desks and seats the pupils at random, then plays the lessons.
fn room(rng: &mut Rng, lessons: usize, next: fn(&mut Rng, usize) -> usize) -> Input {
    let (mut label, mut first) =
        ((0..MAX_DESKS).collect_vec(), (1..=MAX_DESKS as u32).collect_vec());
    rng.shuffle(&mut label);
    rng.shuffle(&mut first);
    let mut moves = vec![0; MAX_DESKS];
    (0..MAX_DESKS).for_each(|desk| moves[label[desk]] = label[next(rng, desk)]);
    let lessons = lessons.min(most_lessons(&moves).expect("two desks lead to the same one"));
    Input { seated: Lessons::new(&moves, lessons).after(&first), moves }
}
