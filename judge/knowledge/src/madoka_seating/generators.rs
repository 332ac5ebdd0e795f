//! Inputs at the statement's limits, and random ones for the stress test.

use super::input::{Input, MAX_DESKS};
use super::lessons::{most_lessons, Lessons};
use crate::numbers::BILLION;
use crate::parts::{FullSize, Valid};
use crate::sketch::{extreme, rows, table, Scale, Sketch};
use fastrand::Rng;
use itertools::{izip, Itertools};

/// As many lessons as the limit on pupils' numbers allows.
const ALL: usize = usize::MAX;

pub const FULL_SIZE: &[FullSize] = &[
    FullSize {
        name: "random",
        purpose: "random moves, and all the lessons that they allow",
        make: |rng| room(rng, ALL, anywhere),
    },
    FullSize {
        name: "random-few-lessons",
        purpose: "random moves, and three lessons",
        make: |rng| room(rng, 3, anywhere),
    },
    FullSize {
        name: "zero-lessons",
        purpose: "nobody has moved yet",
        make: |rng| room(rng, 0, anywhere),
    },
    FullSize {
        name: "drained-path",
        purpose: "one path of all desks: deep recursion, one survivor",
        make: |rng| room(rng, MAX_DESKS - 1, path),
    },
    FullSize {
        name: "half-drained-path",
        purpose: "one path, with newcomers halfway along it",
        make: |rng| room(rng, MAX_DESKS / 2, path),
    },
    FullSize {
        name: "long-tail-long-cycle",
        purpose: "half the desks lead into a cycle of the rest",
        make: |rng| room(rng, MAX_DESKS / 3, |_, desk| lasso(desk, MAX_DESKS / 2)),
    },
    FullSize {
        name: "most-lessons",
        purpose: "nearly 10^9 lessons on one long cycle",
        make: |rng| room(rng, ALL, |_, desk| lasso(desk, MAX_DESKS - 1)),
    },
    FullSize {
        name: "short-cycles",
        purpose: "many cycles of seven desks, with three more feeding each",
        make: |rng| room(rng, ALL, |_, desk| desk - desk % 10 + (desk % 10 + 1) % 7),
    },
    FullSize {
        name: "self-loops",
        purpose: "nearly every desk leads to itself",
        make: |rng| room(rng, ALL, |_, desk| desk.min(MAX_DESKS - 2)),
    },
    FullSize {
        name: "star",
        purpose: "one group: every search for a spare pupil starts at 1",
        make: |rng| room(rng, ALL, |_, _| 0),
    },
    FullSize {
        name: "deep-bushy-tree",
        purpose: "paths that join many times on a long way",
        make: |rng| room(rng, 1000, |rng, desk| desk.saturating_sub(rng.usize(1..20))),
    },
    FullSize {
        name: "pairs",
        purpose: "groups of two: the searches for spare pupils start everywhere",
        make: |rng| room(rng, ALL, |_, desk| desk - desk % 2),
    },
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

/// `next` tells where each desk leads. This renumbers the desks and seats the pupils at random,
/// then plays the lessons.
fn room(rng: &mut Rng, lessons: usize, next: fn(&mut Rng, usize) -> usize) -> Valid {
    let mut label = (0..MAX_DESKS).collect_vec();
    let mut first_seating = (1..=MAX_DESKS as u32).collect_vec();
    rng.shuffle(&mut label);
    rng.shuffle(&mut first_seating);

    let mut moves = vec![0; MAX_DESKS];
    for desk in 0..MAX_DESKS {
        moves[label[desk]] = label[next(rng, desk)];
    }
    let lessons = lessons.min(most_lessons(&moves).expect("two desks lead to the same one"));
    Box::new(Input { seated: Lessons::new(&moves, lessons).after(&first_seating), moves })
}

/// Where a sketch's desks lead.
#[derive(Clone, Copy)]
enum Shape {
    /// To two desks, whose groups compete for the spare pupils.
    TwoCrowds,
    Anywhere,
    /// Along a path into a long cycle.
    Lasso,
}

/// A table of desks (label, the next desk's label, their pupil's rank), and the lessons.
pub fn sketch(rng: &mut Rng, size: u32, scale: Scale) -> Sketch {
    let n = size.max(2);
    let shape = match rng.u32(..if scale == Scale::Tiny { 2 } else { 4 }) {
        0 => Shape::TwoCrowds,
        1 => Shape::Anywhere,
        _ => Shape::Lasso,
    };

    let mut next = Vec::new();
    let mut ranks = Vec::new();
    for label in 0..n {
        next.push(match shape {
            Shape::TwoCrowds => rng.u32(..2),
            Shape::Anywhere => rng.u32(..n),
            Shape::Lasso if label + 1 < n => label + 1,
            Shape::Lasso => 1 + rng.u32(..n / 2),
        });
        ranks.push(rng.u32(..4 * n));
    }
    if next.iter().all_unique() {
        next[0] = next[1];
    }

    let mut desks = table(izip!(0..n, next, ranks).map(<[u32; 3]>::from));
    rng.shuffle(&mut desks);
    [desks, table([[sketch_lessons(rng, n, scale)]])]
}

fn sketch_lessons(rng: &mut Rng, n: u32, scale: Scale) -> u32 {
    match (scale, rng.u32(..7)) {
        (Scale::Tiny, 0..=2) => rng.u32(..3),
        (Scale::Tiny, 3 | 4) => 1,
        (Scale::Tiny, _) | (Scale::Medium, 0..=4) => rng.u32(..2 * n),
        (Scale::Extreme, 0..=4) => rng.u32(..=BILLION),
        _ => extreme(rng, 0..=BILLION),
    }
}

pub fn from_sketch([desks, lessons]: &Sketch) -> Option<Valid> {
    let [lessons] = rows(lessons).next()?;
    let labels = rows(desks).map(|[label, _, _]| label).collect_vec();
    let mut moves = Vec::new();
    let mut ranks = Vec::new();
    for [_, next, rank] in rows(desks) {
        // A lost label gives way to the next higher, so that a path shortens and does not break.
        moves.push(labels.iter().position_min_by_key(|label| label.wrapping_sub(next))?);
        ranks.push(rank);
    }

    let pupils = 1..=desks.len() as u32;
    let first_seating = pupils.sorted_by_key(|&pupil| ranks[pupil as usize - 1]).collect_vec();
    let lessons = Lessons::new(&moves, most_lessons(&moves)?.min(lessons as usize));
    Some(Box::new(Input { seated: lessons.after(&first_seating), moves }))
}
