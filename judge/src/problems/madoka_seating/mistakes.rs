//! Mistakes that people make, which the cases must reject.

use crate::answers::{assert_too_slow, Mistake};
use itertools::Itertools;
use judge::problems::madoka_seating::{lessons::Lessons, Input};

pub const MISTAKES: &[Mistake<Input>] = &[
    ("one lesson too many", "cycle-turns", |input| fill_after(input, lessons(input) + 1)),
    ("one lesson too few", "half-drained-path", |input| {
        fill_after(input, lessons(input).saturating_sub(1))
    }),
    ("zero lessons taken as one", "zero-lessons", |input| fill_after(input, lessons(input).max(1))),
    ("a doubling table of 17 levels", "shallow-doubling", |input| {
        fill_after(input, lessons(input) % (1 << 17))
    }),
    ("spare numbers handed out with no regard to the survivor", "spare-above-survivor", |input| {
        let mut spare = (1..).filter(|pupil| !input.seated.contains(pupil));
        let end = Lessons::new(&input.moves, lessons(input)).end;
        let pupil = |(desk, to)| match end[..desk].contains(to) {
            true => spare.next().unwrap(),
            false => input.seated[end[desk]],
        };
        end.iter().enumerate().map(pupil).collect()
    }),
];

fn lessons(input: &Input) -> usize {
    input.lessons().unwrap()
}

fn fill_after(input: &Input, lessons: usize) -> Vec<u32> {
    input.fill(&Lessons::new(&input.moves, lessons).end).unwrap_or_default()
}

#[test]
#[ignore = "slow"]
fn playing_the_lessons_one_by_one_is_too_slow() {
    assert_too_slow("most-lessons", |input: &Input| {
        let mut end = (0..input.moves.len()).collect_vec();
        for _ in 0..lessons(input) {
            end.iter_mut().for_each(|desk| *desk = input.moves[*desk]);
        }
        input.fill(&end).unwrap()
    });
}
