//! Mistakes that people make. The page lists the same, and the cases must reject each.

use super::input::{flags, Input};
use crate::problems::problem::Effect::{self, Answer, Steps};
use crate::problems::{numbers::BILLION, problem::Usual};
use itertools::{repeat_n, Itertools};

pub const USUAL: &[Usual<Input>] = &[
    ("connected components, which ignore time", "infected-too-late", |input| {
        replay(input, repeat_n(in_time(input), input.ill.len()).flatten())
    }),
    ("taking the listed order for the order in time", "listed-out-of-order", |input| {
        replay(input, numbers(input).map(|meeting| present(input, meeting)))
    }),
    ("sorting meeting numbers as text", "nine-before-ten", |input| {
        let as_text = numbers(input).sorted_by_key(u32::to_string);
        replay(input, as_text.map(|meeting| present(input, meeting)))
    }),
    ("assuming that a meeting has two attendees", "crowded-meeting", |input| {
        let first_two = |present: Vec<usize>| present.into_iter().take(2).collect();
        replay(input, in_time(input).into_iter().map(first_two))
    }),
    ("letting only those who arrived ill infect others", "passed-on", |input| {
        let meetings = in_time(input).into_iter();
        replay(input, meetings.filter(|present| present.iter().any(|&who| input.ill[who])))
    }),
    ("infecting only those listed after an ill attendee", "ill-listed-last", |input| {
        let mut ill = input.ill.clone();
        for (earlier, later) in in_time(input).iter().flat_map(|room| room.iter().tuple_windows()) {
            ill[*later] |= ill[*earlier];
        }
        Answer(flags(&ill))
    }),
    ("taking time 10^9 for never", "first-and-last-meeting", |input| {
        let early = numbers(input).filter(|&meeting| meeting < BILLION).sorted();
        replay(input, early.map(|meeting| present(input, meeting)))
    }),
    ("each ill attendee marks the whole room, too slowly", "full/ill-crowd", |input| {
        let ill = |room: &[usize]| room.iter().filter(|&&who| input.ill[who]).count();
        Steps(in_time(input).iter().map(|room| (ill(room) * room.len()) as u64).sum())
    }),
    ("each attendee searches the room for an ill one, too slowly", "full/healthy-crowd", |input| {
        let search = |room: &[usize]| room.iter().take_while(|&&who| !input.ill[who]).count();
        Steps(in_time(input).iter().map(|room| (search(room) * room.len()) as u64).sum())
    }),
    (
        "searching on from a person at each earlier infection, too slowly",
        "full/ever-earlier",
        |input| {
            // Counts only the visits one step away from those who arrive ill.
            let (rooms, mut since) =
                (input.visits().into_group_map(), vec![u32::MAX; input.ill.len()]);
            let mut steps = 0;
            for (meeting, _) in input.visits().filter(|&(_, who)| input.ill[who]) {
                for &who in &rooms[&meeting] {
                    steps +=
                        if meeting < since[who] { input.meetings[who].len() as u64 } else { 0 };
                    since[who] = since[who].min(meeting);
                }
            }
            Steps(steps)
        },
    ),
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

fn replay(input: &Input, meetings: impl Iterator<Item = Vec<usize>>) -> Effect {
    let mut ill = input.ill.clone();
    for present in meetings {
        let spreads = present.iter().any(|&who| ill[who]);
        present.iter().for_each(|&who| ill[who] |= spreads);
    }
    Answer(flags(&ill))
}
