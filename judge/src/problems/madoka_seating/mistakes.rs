//! Mistakes that people make. The page lists the same, and the cases must reject each.

use super::{input::Input, lessons::Lessons};
use crate::problems::problem::Effect::{self, Answer, Lost, Steps};
use crate::problems::problem::{Solvable, Usual};
use itertools::Itertools;

pub const USUAL: &[Usual<Input>] = &[
    ("one lesson too many", "cycle-turns", |input| after(input, lessons(input) + 1)),
    ("one lesson too few", "half-drained-path", |input| {
        after(input, lessons(input).saturating_sub(1))
    }),
    ("assuming at least one lesson", "zero-lessons", |input| after(input, lessons(input).max(1))),
    ("a doubling table as deep as log n, not log of the lessons", "shallow-doubling", |input| {
        after(input, lessons(input) % (1 << 17))
    }),
    ("giving a desk a spare pupil below its survivor", "spare-above-survivor", |input| {
        let mut spare = (1..).filter(|pupil| !input.seated.contains(pupil));
        let end = Lessons::new(&input.moves, lessons(input)).end;
        let pupil = |(desk, to)| match end[..desk].contains(to) {
            true => spare.next(),
            false => Some(input.seated[end[desk]]),
        };
        Answer(end.iter().enumerate().filter_map(pupil).collect())
    }),
    ("playing the lessons one by one, too slowly", "full/most-lessons", |input| {
        Steps(lessons(input) as u64 * input.moves.len() as u64)
    }),
    ("counting up from the survivor to each spare pupil, too slowly", "full/star", |input| {
        let end = Lessons::new(&input.moves, lessons(input)).end;
        let distances =
            input.reference().into_iter().zip(end).map(|(first, end)| first - input.seated[end]);
        Steps(distances.map(u64::from).sum())
    }),
];

fn lessons(input: &Input) -> usize {
    input.lessons().expect("the input is valid")
}

/// Programs agree only if so many lessons leave a desk for each original pupil who is seated.
fn after(input: &Input, lessons: usize) -> Effect {
    let end = Lessons::new(&input.moves, lessons).end;
    let originals = input.seated.iter().filter(|&&pupil| pupil as usize <= end.len()).count();
    input.fill(&end).filter(|_| end.iter().unique().count() == originals).map_or(Lost, Answer)
}
