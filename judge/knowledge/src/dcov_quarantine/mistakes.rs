//! Mistakes that people make. The page lists the same, and the cases must reject each.

use super::input::{flags, Input};
use crate::parts::Effect::{self, Answer, Steps};
use crate::{numbers::BILLION, parts::Usual};
use itertools::{repeat_n, Itertools};

pub const USUAL: &[Usual<Input>] = &[
    Usual {
        what: "connected components, which ignore time",
        case: "infected-too-late",
        model: connected_components,
    },
    Usual {
        what: "taking the listed order for the order in time",
        case: "listed-out-of-order",
        model: in_listed_order,
    },
    Usual {
        what: "sorting meeting numbers as text",
        case: "nine-before-ten",
        model: sorted_as_text,
    },
    Usual {
        what: "assuming that a meeting has two attendees",
        case: "crowded-meeting",
        model: two_attendees,
    },
    Usual {
        what: "letting only those who arrived ill infect others",
        case: "passed-on",
        model: no_passing_on,
    },
    Usual {
        what: "infecting only those listed after an ill attendee",
        case: "ill-listed-last",
        model: only_later_attendees,
    },
    Usual {
        what: "taking time 10^9 for never",
        case: "first-and-last-meeting",
        model: billion_is_never,
    },
    Usual {
        what: "each ill attendee marks the whole room, too slowly",
        case: "full/ill-crowd",
        model: each_marks_the_room,
    },
    Usual {
        what: "each attendee searches the room for an ill one, too slowly",
        case: "full/healthy-crowd",
        model: each_searches_the_room,
    },
    Usual {
        what: "searching on from a person at each earlier infection, too slowly",
        case: "full/ever-earlier",
        model: repeated_searches,
    },
];

/// The attendees of one meeting.
type Room = Vec<usize>;

/// Holds these meetings, in this order.
fn replay(input: &Input, rooms: impl Iterator<Item = Room>) -> Effect {
    let mut ill = input.ill.clone();
    for room in rooms {
        if room.iter().any(|&employee| ill[employee]) {
            for employee in room {
                ill[employee] = true;
            }
        }
    }
    Answer(flags(&ill))
}

fn replay_by_number(input: &Input, meetings: impl Iterator<Item = u32>) -> Effect {
    let attendees = input.attendees();
    replay(input, meetings.map(|meeting| attendees[&meeting].clone()))
}

/// The meetings' numbers, as they first occur in the input.
fn as_listed(input: &Input) -> impl Iterator<Item = u32> {
    input.meetings.concat().into_iter().unique()
}

fn rooms_in_time(input: &Input) -> impl Iterator<Item = Room> + Clone {
    input.attendees().into_iter().sorted().map(|(_, room)| room)
}

fn connected_components(input: &Input) -> Effect {
    replay(input, repeat_n(rooms_in_time(input), input.ill.len()).flatten())
}

fn in_listed_order(input: &Input) -> Effect {
    replay_by_number(input, as_listed(input))
}

fn sorted_as_text(input: &Input) -> Effect {
    replay_by_number(input, as_listed(input).sorted_by_key(u32::to_string))
}

fn two_attendees(input: &Input) -> Effect {
    replay(input, rooms_in_time(input).map(|room| room.into_iter().take(2).collect()))
}

fn no_passing_on(input: &Input) -> Effect {
    let rooms = rooms_in_time(input);
    replay(input, rooms.filter(|room| room.iter().any(|&employee| input.ill[employee])))
}

fn only_later_attendees(input: &Input) -> Effect {
    let mut ill = input.ill.clone();
    for room in rooms_in_time(input) {
        for (earlier, later) in room.into_iter().tuple_windows() {
            ill[later] |= ill[earlier];
        }
    }
    Answer(flags(&ill))
}

fn billion_is_never(input: &Input) -> Effect {
    replay_by_number(input, as_listed(input).filter(|&meeting| meeting < BILLION).sorted())
}

fn each_marks_the_room(input: &Input) -> Effect {
    let mut steps = 0;
    for room in rooms_in_time(input) {
        let ill = room.iter().filter(|&&employee| input.ill[employee]).count();
        steps += (ill * room.len()) as u64;
    }
    Steps(steps)
}

fn each_searches_the_room(input: &Input) -> Effect {
    let mut steps = 0;
    for room in rooms_in_time(input) {
        let search = room.iter().take_while(|&&employee| !input.ill[employee]).count();
        steps += (search * room.len()) as u64;
    }
    Steps(steps)
}

/// Counts only the visits one step away from those who arrive ill.
fn repeated_searches(input: &Input) -> Effect {
    let attendees = input.attendees();
    let mut ill_since = vec![u32::MAX; input.ill.len()];
    let mut steps = 0;
    for carrier in input.ill.iter().positions(|&ill| ill) {
        for &meeting in &input.meetings[carrier] {
            for &employee in &attendees[&meeting] {
                if meeting < ill_since[employee] {
                    ill_since[employee] = meeting;
                    steps += input.meetings[employee].len() as u64;
                }
            }
        }
    }
    Steps(steps)
}
