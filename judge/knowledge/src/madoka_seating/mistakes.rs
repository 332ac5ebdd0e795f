//! Mistakes that people make. The page lists the same, and the cases must reject each.

use super::{input::Input, lessons::Lessons};
use crate::parts::Effect::{self, Answer, Lost, Steps};
use crate::parts::{Solvable, Usual};
use itertools::Itertools;

pub const USUAL: &[Usual<Input>] = &[
    Usual {
        what: "one lesson too many",
        case: "cycle-turns",
        model: |input| after(input, lessons(input) + 1),
    },
    Usual {
        what: "one lesson too few",
        case: "half-drained-path",
        model: |input| after(input, lessons(input).saturating_sub(1)),
    },
    Usual {
        what: "assuming at least one lesson",
        case: "zero-lessons",
        model: |input| after(input, lessons(input).max(1)),
    },
    Usual {
        what: "a doubling table as deep as log n, not log of the lessons",
        case: "shallow-doubling",
        model: |input| after(input, lessons(input) % (1 << 17)),
    },
    Usual {
        what: "giving a desk a spare pupil below its survivor",
        case: "spare-above-survivor",
        model: any_spare_pupil,
    },
    Usual {
        what: "playing the lessons one by one, too slowly",
        case: "full/most-lessons",
        model: |input| Steps(lessons(input) as u64 * input.moves.len() as u64),
    },
    Usual {
        what: "counting up from the survivor to each spare pupil, too slowly",
        case: "full/star",
        model: counting_up,
    },
];

fn lessons(input: &Input) -> usize {
    input.lessons().expect("the input is valid")
}

/// The answer for a wrong count of lessons. Programs agree on one only if that count leaves as many
/// groups of desks as there are survivors.
fn after(input: &Input, lessons: usize) -> Effect {
    let end = Lessons::new(&input.moves, lessons).end;
    let survivors = input.seated.iter().filter(|&&pupil| pupil as usize <= end.len()).count();
    if end.iter().unique().count() != survivors {
        return Lost;
    }
    input.fill(&end).map_or(Lost, Answer)
}

fn any_spare_pupil(input: &Input) -> Effect {
    let end = Lessons::new(&input.moves, lessons(input)).end;
    let mut spare = (1..).filter(|pupil| !input.seated.contains(pupil));
    let mut first = Vec::new();
    for (desk, destination) in end.iter().enumerate() {
        if end[..desk].contains(destination) {
            first.extend(spare.next());
        } else {
            first.push(input.seated[*destination]);
        }
    }
    Answer(first)
}

fn counting_up(input: &Input) -> Effect {
    let end = Lessons::new(&input.moves, lessons(input)).end;
    let mut steps = 0;
    for (pupil, destination) in input.reference().into_iter().zip(end) {
        steps += u64::from(pupil - input.seated[destination]);
    }
    Steps(steps)
}
