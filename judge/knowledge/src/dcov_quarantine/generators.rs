//! Inputs at the statement's limits, and random ones for the stress test.

use super::input::{Input, Visit, MAX_COUNT};
use crate::numbers::BILLION;
use crate::parts::{FullSize, Valid};
use crate::sketch::{extreme, rows, table, Scale, Sketch};
use fastrand::Rng;
use itertools::{chain, Itertools};
use std::{iter::repeat_with, mem};

const EMPLOYEES: usize = MAX_COUNT as usize;

pub const FULL_SIZE: &[FullSize] = &[
    FullSize {
        name: "random",
        purpose: "random visits, with meeting numbers up to 10^9",
        make: random,
    },
    FullSize {
        name: "one-huge-meeting",
        purpose: "everyone is at meeting 10^9, and one is ill",
        make: |rng| one_meeting(rng, 1, BILLION),
    },
    FullSize {
        name: "one-at-every-meeting",
        purpose: "one employee meets 50,000, and falls ill halfway",
        make: one_at_every_meeting,
    },
    FullSize {
        name: "chain-in-time",
        purpose: "the infection is passed on 50,000 times: deep recursion",
        make: |rng| relay(rng, Order::InTime),
    },
    FullSize {
        name: "chain-against-time",
        purpose: "a long chain of meetings, each too early to infect",
        make: |rng| relay(rng, Order::AgainstTime),
    },
    FullSize {
        name: "no-meetings",
        purpose: "100,000 employees who meet nobody",
        make: |rng| office(rng, MAX_COUNT / 2, []),
    },
    FullSize {
        name: "collisions-prime",
        purpose: "our own anti-hash case: GCC's unordered_map gets one bucket",
        make: |rng| scattered(rng, &multiples(20_753)),
    },
    FullSize {
        name: "collisions-power-of-2",
        purpose: "our own anti-hash case, for tables of 2^k buckets",
        make: |rng| scattered(rng, &multiples(1 << 15)),
    },
    FullSize {
        name: "ill-crowd",
        purpose: "one meeting of 100,000, nearly all of them ill",
        make: |rng| one_meeting(rng, MAX_COUNT - 100, 1),
    },
    FullSize {
        name: "healthy-crowd",
        purpose: "one meeting of 100,000, none of them ill",
        make: |rng| one_meeting(rng, 0, 1),
    },
    FullSize {
        name: "everyone-ill",
        purpose: "each is ill, and alone at a meeting",
        make: everyone_ill,
    },
    FullSize {
        name: "one-busy-employee",
        purpose: "one employee has all the 100,000 meetings",
        make: one_busy_employee,
    },
    FullSize {
        name: "three-employees",
        purpose: "n is 3, and the visits are 100,000",
        make: three_employees,
    },
    FullSize {
        name: "ever-earlier",
        purpose: "each next ill employee infects the same person earlier",
        make: |_| ever_earlier(Order::AgainstTime),
    },
    FullSize {
        name: "ever-earlier-reversed",
        purpose: "each ill employee infects the same person before the next",
        make: |_| ever_earlier(Order::InTime),
    },
    FullSize {
        name: "ever-earlier-by-chain",
        purpose: "the longer the way to one person, the earlier it ends",
        make: ever_earlier_by_chain,
    },
];

/// Whether a list of meetings rises or falls.
#[derive(PartialEq)]
enum Order {
    InTime,
    AgainstTime,
}

/// Employees below `ill` are ill. Shuffles the employees and each one's list of meetings.
fn office(rng: &mut Rng, ill: u32, visits: impl IntoIterator<Item = Visit>) -> Valid {
    let mut meetings = vec![Vec::new(); EMPLOYEES];
    for visit in visits {
        meetings[visit.employee].push(visit.meeting);
    }
    for own in &mut meetings {
        rng.shuffle(own);
    }
    let mut employees = (0..EMPLOYEES).collect_vec();
    rng.shuffle(&mut employees);
    Box::new(Input {
        ill: employees.iter().map(|&employee| employee < ill as usize).collect(),
        meetings: employees.iter().map(|&employee| mem::take(&mut meetings[employee])).collect(),
    })
}

/// The visits of two employees to one meeting.
fn encounter(meeting: u32, employees: [usize; 2]) -> [Visit; 2] {
    employees.map(|employee| Visit { meeting, employee })
}

fn rising_numbers(rng: &mut Rng, count: u32) -> Vec<u32> {
    repeat_with(|| rng.u32(1..=BILLION)).unique().take(count as usize).sorted().collect()
}

/// Few enough that GCC's table of 20,753 buckets holds them all without growing.
fn multiples(factor: u32) -> Vec<u32> {
    (1..=20_000).map(|times| times * factor).collect()
}

/// Random employees visit meetings with these numbers.
fn scattered(rng: &mut Rng, numbers: &[u32]) -> Valid {
    let mut visits = Vec::new();
    for _ in 0..MAX_COUNT {
        let employee = rng.u32(..MAX_COUNT) as usize;
        visits.push(Visit { meeting: numbers[rng.usize(..numbers.len())], employee });
    }
    office(rng, MAX_COUNT / 20, visits)
}

fn random(rng: &mut Rng) -> Valid {
    let numbers = rising_numbers(rng, MAX_COUNT / 4);
    scattered(rng, &numbers)
}

fn one_meeting(rng: &mut Rng, ill: u32, meeting: u32) -> Valid {
    office(rng, ill, (0..EMPLOYEES).map(|employee| Visit { meeting, employee }))
}

/// Employee 1 meets the guests one by one. The ill employee 0 is the guest in the middle.
fn one_at_every_meeting(rng: &mut Rng) -> Valid {
    let guests = chain!(2..EMPLOYEES / 4 + 2, [0], EMPLOYEES / 2..);
    let meetings = guests.zip(rising_numbers(rng, MAX_COUNT / 2));
    office(rng, 1, meetings.flat_map(|(guest, meeting)| encounter(meeting, [1, guest])))
}

/// Each employee meets the next, starting from the one who is ill.
fn relay(rng: &mut Rng, order: Order) -> Valid {
    let mut numbers = rising_numbers(rng, MAX_COUNT / 2);
    if order == Order::AgainstTime {
        numbers.reverse();
    }
    let meetings = numbers.into_iter().enumerate();
    office(rng, 1, meetings.flat_map(|(first, meeting)| encounter(meeting, [first, first + 1])))
}

fn everyone_ill(rng: &mut Rng) -> Valid {
    let meetings = rising_numbers(rng, MAX_COUNT).into_iter().enumerate();
    office(rng, MAX_COUNT, meetings.map(|(employee, meeting)| Visit { meeting, employee }))
}

fn one_busy_employee(rng: &mut Rng) -> Valid {
    office(rng, 1, (1..=MAX_COUNT).map(|meeting| Visit { meeting, employee: 0 }))
}

/// The first employee meets the ill one last of all, and the third one first of all.
fn three_employees(rng: &mut Rng) -> Valid {
    let mut numbers = rising_numbers(rng, MAX_COUNT - 2);
    let earliest = numbers[0];
    let latest = numbers[numbers.len() - 1];
    rng.shuffle(&mut numbers);
    let meetings = vec![numbers, vec![latest], vec![earliest]];
    Box::new(Input { ill: vec![false, true, false], meetings })
}

/// Each ill employee meets the same healthy one. They are not shuffled, so a search that takes them
/// in the wrong order finds an earlier infection every time.
fn ever_earlier(order: Order) -> Valid {
    let mut numbers = (BILLION - MAX_COUNT / 2 + 1..=BILLION).collect_vec();
    if order == Order::AgainstTime {
        numbers.reverse();
    }
    let mut ill = vec![true; numbers.len()];
    let mut meetings = numbers.iter().map(|&meeting| vec![meeting]).collect_vec();
    ill.extend([false, false]);
    meetings.extend([numbers, Vec::new()]);
    Box::new(Input { ill, meetings })
}

/// The infection runs along a chain, and each later link meets the hub earlier.
fn ever_earlier_by_chain(rng: &mut Rng) -> Valid {
    let hub = EMPLOYEES - 1;
    let mut visits = Vec::new();
    for link in 0..EMPLOYEES / 4 {
        visits.extend(encounter(link as u32 + 1, [link, link + 1]));
        visits.extend(encounter(BILLION - link as u32, [link, hub]));
    }
    office(rng, 1, visits)
}

/// A table of employees (whether ill, label) and one of visits (meeting, employee's label).
pub fn sketch(rng: &mut Rng, size: u32, scale: Scale) -> Sketch {
    let n = rng.u32(3..=size + 2);
    let meetings = match scale {
        // These are in another order as text, or with their high bits cut off.
        Scale::Tiny => [1, 2, 10, 9, BILLION, 3, 1 << 29, 11][..=size as usize].to_vec(),
        _ => (0..=size / 2).map(|_| extreme(rng, 1..=BILLION)).collect(),
    };
    let ill_one_in = n.max(25) / 5;
    let employees = table((0..n).map(|label| [u32::from(rng.u32(..ill_one_in) == 0), label]));

    let count = rng.u32(n..=2 * n);
    let visits = table((0..count).map(|_| [meetings[rng.usize(..meetings.len())], rng.u32(..n)]));
    [employees, visits]
}

pub fn from_sketch([employees, visits]: &Sketch) -> Option<Valid> {
    if employees.len() < 3 {
        return None;
    }
    let mut lists = rows(visits).map(|[meeting, label]| (label, meeting.max(1))).into_group_map();
    let mut input = Input { ill: Vec::new(), meetings: Vec::new() };
    for [ill, label] in rows(employees) {
        input.ill.push(ill == 1);
        input.meetings.push(lists.remove(&label).unwrap_or_default());
    }
    Some(Box::new(input))
}
