//! Mistakes that people make, which the cases must reject.

use crate::common::{assert_too_slow, Mistake};
use crate::problem::lessons::Lessons;
use crate::problem::Input;
use itertools::Itertools;

pub const MISTAKES: &[Mistake] = &[
    ("one lesson too many", |input| fill_after(input, lessons(input) + 1)),
    ("one lesson too few", |input| fill_after(input, lessons(input).saturating_sub(1))),
    ("zero lessons taken as one", |input| fill_after(input, lessons(input).max(1))),
    ("spare numbers handed out with no regard to the survivor", |input| {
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
    assert_too_slow("most-lessons", |input| {
        let mut end = (0..input.moves.len()).collect_vec();
        for _ in 0..lessons(input) {
            end.iter_mut().for_each(|desk| *desk = input.moves[*desk]);
        }
        input.fill(&end).unwrap()
    });
}
