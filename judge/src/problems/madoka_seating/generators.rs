//! Inputs at the statement's limits, and random ones for the stress test.

use super::input::{Input, MAX_DESKS};
use super::lessons::{most_lessons, Lessons};
use crate::problems::draft::{extreme, rows, table, Draft, Scale};
use crate::problems::numbers::BILLION;
use crate::problems::problem::{FullSize, Valid};
use fastrand::Rng;
use itertools::{izip, Itertools};

/// As many lessons as the limit on pupils' numbers allows.
const ALL: usize = usize::MAX;

pub const FULL_SIZE: &[FullSize] = &[
    FullSize("random", "random moves, and all the lessons that they allow", |rng| {
        room(rng, ALL, anywhere)
    }),
    FullSize("random-few-lessons", "random moves, and three lessons", |rng| room(rng, 3, anywhere)),
    FullSize("zero-lessons", "nobody has moved yet", |rng| room(rng, 0, anywhere)),
    FullSize("drained-path", "one path of all desks: deep recursion, one survivor", |rng| {
        room(rng, MAX_DESKS - 1, path)
    }),
    FullSize("half-drained-path", "one path, with newcomers halfway along it", |rng| {
        room(rng, MAX_DESKS / 2, path)
    }),
    FullSize("long-tail-long-cycle", "half the desks lead into a cycle of the rest", |rng| {
        room(rng, MAX_DESKS / 3, |_, desk| lasso(desk, MAX_DESKS / 2))
    }),
    FullSize("most-lessons", "nearly 10^9 lessons on one long cycle", |rng| {
        room(rng, ALL, |_, desk| lasso(desk, MAX_DESKS - 1))
    }),
    FullSize("short-cycles", "many cycles of seven desks, with three more feeding each", |rng| {
        room(rng, ALL, |_, desk| desk - desk % 10 + (desk % 10 + 1) % 7)
    }),
    FullSize("self-loops", "nearly every desk leads to itself", |rng| {
        room(rng, ALL, |_, desk| desk.min(MAX_DESKS - 2))
    }),
    FullSize("star", "one group: every search for a spare pupil starts at 1", |rng| {
        room(rng, ALL, |_, _| 0)
    }),
    FullSize("deep-bushy-tree", "paths that join many times on a long way", |rng| {
        room(rng, 1000, |rng, desk| desk.saturating_sub(rng.usize(1..20)))
    }),
    FullSize("pairs", "groups of two: the searches for spare pupils start everywhere", |rng| {
        room(rng, ALL, |_, desk| desk - desk % 2)
    }),
];

fn anywhere(rng: &mut Rng, _: usize) -> usize {
    rng.usize(..MAX_DESKS)
}

fn path(_: &mut Rng, desk: usize) -> usize {
    lasso(desk, 1)
}

/// The first `cycle` desks form a cycle, and the rest one path into it.
fn lasso(desk: usize, cycle: usize) -> usize {
    desk.checked_sub(1).unwrap_or(cycle - 1)
}

/// Numbers the desks and seats the pupils at random, then plays the lessons.
fn room(rng: &mut Rng, lessons: usize, next: fn(&mut Rng, usize) -> usize) -> Valid {
    let (mut label, mut first) =
        ((0..MAX_DESKS).collect_vec(), (1..=MAX_DESKS as u32).collect_vec());
    rng.shuffle(&mut label);
    rng.shuffle(&mut first);
    let mut moves = vec![0; MAX_DESKS];
    (0..MAX_DESKS).for_each(|desk| moves[label[desk]] = label[next(rng, desk)]);
    let lessons = lessons.min(most_lessons(&moves).expect("two desks lead to the same one"));
    Box::new(Input { seated: Lessons::new(&moves, lessons).after(&first), moves })
}

pub fn draft(rng: &mut Rng, size: u32, scale: Scale) -> Draft {
    let (n, shape) = (size.max(2), rng.u32(..if scale == Scale::Tiny { 2 } else { 4 }));
    let desk = |label| {
        let next = match shape {
            0 => rng.u32(..2), // Two crowds compete for the spare pupils.
            1 => rng.u32(..n),
            _ if label + 1 == n => 1 + rng.u32(..n / 2), // A path into a long cycle.
            _ => label + 1,
        };
        (next, rng.u32(..4 * n))
    };
    let (mut next, ranks): (Vec<u32>, Vec<u32>) = (0..n).map(desk).unzip();
    if next.iter().all_unique() {
        next[0] = next[1];
    }
    let mut desks = table(izip!(0..n, next, ranks).map(<[u32; 3]>::from));
    rng.shuffle(&mut desks);
    let lessons = match (scale, rng.u32(..7)) {
        (Scale::Tiny, 0..=2) => rng.u32(..3),
        (Scale::Tiny, 3 | 4) => 1,
        (Scale::Tiny, _) | (Scale::Medium, 0..=4) => rng.u32(..2 * n),
        (Scale::Extreme, 0..=4) => rng.u32(..=BILLION),
        _ => extreme(rng, 0..=BILLION),
    };
    [desks, table([[lessons]])]
}

pub fn from_draft([desks, lessons]: &Draft) -> Option<Valid> {
    let [lessons] = rows(lessons).next()?;
    let (labels, next, ranks): (Vec<u32>, Vec<u32>, Vec<u32>) =
        rows(desks).map(|[label, next, rank]| (label, next, rank)).multiunzip();
    // A lost label gives way to the next higher, so that a path shortens and does not break.
    let desk = |next| labels.iter().position_min_by_key(|label| label.wrapping_sub(next));
    let moves: Vec<usize> = next.into_iter().map(desk).collect::<Option<_>>()?;
    let first = (1..=desks.len() as u32).sorted_by_key(|&at| ranks[at as usize - 1]);
    let lessons = Lessons::new(&moves, most_lessons(&moves)?.min(lessons as usize));
    Some(Box::new(Input { seated: lessons.after(first.as_slice()), moves }))
}
