//! Inputs at the statement's limits, and random ones for the stress test.

use super::input::{Input, MAX_COUNT};
use crate::problems::draft::{extreme, rows, table, Draft, Scale};
use crate::problems::numbers::BILLION;
use crate::problems::problem::{FullSize, Valid};
use fastrand::Rng;
use itertools::{chain, Itertools};
use std::iter::repeat_with;

#[rustfmt::skip] // It would give some rows three more lines.
pub const FULL_SIZE: &[FullSize] = &[
    FullSize("random", "random visits, with meeting numbers up to 10^9", |rng| {
        let numbers = rising_numbers(rng, MAX_COUNT / 4);
        scattered(rng, &numbers)
    }),
    FullSize("one-huge-meeting", "everyone is at meeting 10^9, and one is ill", |rng| {
        office(rng, 1, (0..MAX_COUNT).map(|employee| (employee, BILLION)))
    }),
    FullSize("one-at-every-meeting", "one employee meets 50,000, and falls ill halfway", |rng| {
        let guests = (2..MAX_COUNT / 4 + 2).chain([0]).chain(MAX_COUNT / 2..);
        let meetings = guests.zip(rising_numbers(rng, MAX_COUNT / 2));
        office(rng, 1, meetings.flat_map(|(guest, meeting)| [(1, meeting), (guest, meeting)]))
    }),
    FullSize("chain-in-time", "the infection is passed on 50,000 times: deep recursion", |rng| {
        relay(rng, |_| {})
    }),
    FullSize("chain-against-time", "a long chain of meetings, each too early to infect", |rng| {
        relay(rng, <[u32]>::reverse)
    }),
    FullSize("no-meetings", "100,000 employees who meet nobody", |rng| {
        office(rng, MAX_COUNT / 2, [])
    }),
    FullSize("collisions-prime",
     "our own anti-hash case: GCC's unordered_map gets one bucket", |rng| {
        scattered(rng, &multiples(20_753))
    }),
    FullSize("collisions-power-of-2", "our own anti-hash case, for tables of 2^k buckets", |rng| {
        scattered(rng, &multiples(1 << 15))
    }),
    FullSize("ill-crowd", "one meeting of 100,000, nearly all of them ill", |rng| {
        office(rng, MAX_COUNT - 100, (0..MAX_COUNT).map(|employee| (employee, 1)))
    }),
    FullSize("healthy-crowd", "one meeting of 100,000, none of them ill", |rng| {
        office(rng, 0, (0..MAX_COUNT).map(|employee| (employee, 1)))
    }),
    FullSize("everyone-ill", "each is ill, and alone at a meeting", |rng| {
        let numbers = rising_numbers(rng, MAX_COUNT);
        office(rng, MAX_COUNT, (0..).zip(numbers))
    }),
    FullSize("one-busy-employee", "one employee has all the 100,000 meetings", |rng| {
        office(rng, 1, (1..=MAX_COUNT).map(|meeting| (0, meeting)))
    }),
    FullSize("three-employees", "n is 3, and the visits are 100,000", |rng| {
        let mut numbers = rising_numbers(rng, MAX_COUNT - 2);
        let shared = [vec![numbers[numbers.len() - 1]], vec![numbers[0]]];
        rng.shuffle(&mut numbers);
        Box::new(Input {
            ill: vec![false, true, false],
            meetings: chain!([numbers], shared).collect(),
        })
    }),
    FullSize("ever-earlier", "each next ill employee infects the same person earlier", |_| {
        ever_earlier(|_| {})
    }),
    FullSize("ever-earlier-reversed",
     "each ill employee infects the same person before the next", |_| {
        ever_earlier(<[u32]>::reverse)
    }),
    FullSize("ever-earlier-by-chain",
     "the longer the way to one person, the earlier it ends", |rng| {
        let hub = MAX_COUNT - 1;
        let link =
            |at| [(at, at + 1), (at + 1, at + 1), (at, BILLION - at), (hub, BILLION - at)];
        office(rng, 1, (0..MAX_COUNT / 4).flat_map(link))
    }),
];

/// Not shuffled: a search that meets the ill in one order finds an earlier infection every time.
fn ever_earlier(arrange: fn(&mut [u32])) -> Valid {
    let mut numbers = (0..MAX_COUNT / 2).map(|at| BILLION - at).collect_vec();
    arrange(&mut numbers);
    let meetings = chain!(numbers.iter().map(|&meeting| vec![meeting]), [numbers.clone(), vec![]]);
    let ill = (0..numbers.len() + 2).map(|employee| employee < numbers.len());
    Box::new(Input { ill: ill.collect(), meetings: meetings.collect() })
}

fn rising_numbers(rng: &mut Rng, count: u32) -> Vec<u32> {
    repeat_with(|| rng.u32(1..=BILLION)).unique().take(count as usize).sorted().collect()
}

/// Few enough that GCC's table of 20,753 buckets holds them all without growing.
fn multiples(factor: u32) -> Vec<u32> {
    (1..=20_000).map(|times| times * factor).collect()
}

fn scattered(rng: &mut Rng, numbers: &[u32]) -> Valid {
    let visit = |_| (rng.u32(..MAX_COUNT), numbers[rng.usize(..numbers.len())]);
    let visits = (0..MAX_COUNT).map(visit).collect_vec();
    office(rng, MAX_COUNT / 20, visits)
}

/// Each employee meets the next, starting from the one who is ill.
fn relay(rng: &mut Rng, arrange: fn(&mut [u32])) -> Valid {
    let mut numbers = rising_numbers(rng, MAX_COUNT / 2);
    arrange(&mut numbers);
    office(rng, 1, (0..).zip(numbers).flat_map(|(at, meeting)| [(at, meeting), (at + 1, meeting)]))
}

/// Employees below `ill` are ill. Shuffles the employees and each one's list of meetings.
fn office(rng: &mut Rng, ill: u32, visits: impl IntoIterator<Item = (u32, u32)>) -> Valid {
    let mut employees = (0..MAX_COUNT).map(|employee| (employee < ill, Vec::new())).collect_vec();
    for (employee, meeting) in visits {
        employees[employee as usize].1.push(meeting);
    }
    employees.iter_mut().for_each(|(_, own)| rng.shuffle(own));
    rng.shuffle(&mut employees);
    let (ill, meetings) = employees.into_iter().unzip();
    Box::new(Input { ill, meetings })
}

pub fn draft(rng: &mut Rng, size: u32, scale: Scale) -> Draft {
    let n = rng.u32(3..=size + 2);
    let meetings = match scale {
        // These are in another order as text, or with their high bits cut off.
        Scale::Tiny => [1, 2, 10, 9, BILLION, 3, 1 << 29, 11][..=size as usize].to_vec(),
        _ => (0..=size / 2).map(|_| extreme(rng, 1..=BILLION)).collect(),
    };
    let one_in = n.max(25) / 5;
    let employees = table((0..n).map(|label| [u32::from(rng.u32(..one_in) == 0), label]));
    let visits =
        (0..rng.u32(n..=2 * n)).map(|_| [meetings[rng.usize(..meetings.len())], rng.u32(..n)]);
    [employees, table(visits)]
}

pub fn from_draft([employees, visits]: &Draft) -> Option<Valid> {
    let mut lists = rows(visits).map(|[meeting, label]| (label, meeting.max(1))).into_group_map();
    let employee = |[ill, label]: [u32; 2]| (ill == 1, lists.remove(&label).unwrap_or_default());
    let (ill, meetings) = rows(employees).map(employee).unzip();
    (employees.len() >= 3).then(|| Box::new(Input { ill, meetings }) as Valid)
}
