//! Mistakes that people make, which the cases must reject.

use crate::answers::Mistake;
use itertools::{repeat_n, Itertools};
use judge::problems::dcov_quarantine::{flags, Input};

pub const MISTAKES: &[Mistake<Input>] = &[
    ("connected components that ignore time", "infected-too-late", |input| {
        replay(input, repeat_n(in_time(input), input.ill.len()).flatten())
    }),
    ("listed order taken as time", "listed-out-of-order", |input| {
        replay(input, numbers(input).map(|meeting| present(input, meeting)))
    }),
    ("meeting numbers compared as text", "nine-before-ten", |input| {
        let as_text = numbers(input).sorted_by_key(u32::to_string);
        replay(input, as_text.map(|meeting| present(input, meeting)))
    }),
    ("meetings assumed to be pairs", "crowded-meeting", |input| {
        let first_two = |present: Vec<usize>| present.into_iter().take(2).collect();
        replay(input, in_time(input).into_iter().map(first_two))
    }),
    ("infection only from those ill in the morning", "passed-on", |input| {
        let meetings = in_time(input).into_iter();
        replay(input, meetings.filter(|present| present.iter().any(|&who| input.ill[who])))
    }),
];

fn numbers(input: &Input) -> impl Iterator<Item = u32> {
    input.meetings.concat().into_iter().unique()
}

fn present(input: &Input, meeting: u32) -> Vec<usize> {
    input.meetings.iter().positions(|own| own.contains(&meeting)).collect()
}

fn in_time(input: &Input) -> Vec<Vec<usize>> {
    let visits = input.visits().into_group_map();
    visits.into_iter().sorted().map(|(_, present)| present).collect()
}

fn replay(input: &Input, meetings: impl Iterator<Item = Vec<usize>>) -> Vec<u32> {
    let mut ill = input.ill.clone();
    for present in meetings {
        let spreads = present.iter().any(|&who| ill[who]);
        present.iter().for_each(|&who| ill[who] |= spreads);
    }
    flags(&ill)
}
