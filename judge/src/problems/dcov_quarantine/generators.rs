//! Inputs at the statement's limits.

use super::{Input, MAX_COUNT};
use crate::problems::{Generator, BILLION};
use fastrand::Rng;
use itertools::Itertools;
use std::iter::repeat_with;

pub const CASES: &[Generator<Input>] = &[
    ("random", |rng| {
        let numbers = rising_numbers(rng, MAX_COUNT / 4);
        scattered(rng, &numbers)
    }),
    ("one-huge-meeting", |rng| office(rng, 1, (0..MAX_COUNT).map(|employee| (employee, BILLION)))),
    // Employee 1 meets the others one by one, and the ill employee 0 halfway through the day.
    ("one-at-every-meeting", |rng| {
        let guests = (2..MAX_COUNT / 4 + 2).chain([0]).chain(MAX_COUNT / 2..);
        let meetings = guests.zip(rising_numbers(rng, MAX_COUNT / 2));
        office(rng, 1, meetings.flat_map(|(guest, meeting)| [(1, meeting), (guest, meeting)]))
    }),
    ("chain-in-time", |rng| chain(rng, |_| {})),
    ("chain-against-time", |rng| chain(rng, <[u32]>::reverse)),
    ("no-meetings", |rng| office(rng, MAX_COUNT / 2, [])),
    // Multiples of a size that the hash tables of GCC's C++ library pass through.
    ("collisions-prime", |rng| scattered(rng, &multiples(20_753))),
    // Equal low bits crowd the tables whose size is a power of two.
    ("collisions-power-of-2", |rng| scattered(rng, &multiples(1 << 15))),
];

fn rising_numbers(rng: &mut Rng, count: u32) -> Vec<u32> {
    repeat_with(|| rng.u32(1..=BILLION)).unique().take(count as usize).sorted().collect()
}

/// Few enough that a table of 20,753 buckets holds them all without growing.
fn multiples(factor: u32) -> Vec<u32> {
    (1..=20_000).map(|times| times * factor).collect()
}

fn scattered(rng: &mut Rng, numbers: &[u32]) -> Input {
    let visit = |_| (rng.u32(..MAX_COUNT), numbers[rng.usize(..numbers.len())]);
    let visits = (0..MAX_COUNT).map(visit).collect_vec();
    office(rng, MAX_COUNT / 20, visits)
}

/// Each employee meets the next, starting from the one who is ill.
fn chain(rng: &mut Rng, arrange: fn(&mut [u32])) -> Input {
    let mut numbers = rising_numbers(rng, MAX_COUNT / 2);
    arrange(&mut numbers);
    office(rng, 1, (0..).zip(numbers).flat_map(|(at, meeting)| [(at, meeting), (at + 1, meeting)]))
}

/// Employees below `ill` are ill. Shuffles the employees and each one's list of meetings.
fn office(rng: &mut Rng, ill: u32, visits: impl IntoIterator<Item = (u32, u32)>) -> Input {
    let mut employees = (0..MAX_COUNT).map(|employee| (employee < ill, Vec::new())).collect_vec();
    for (employee, meeting) in visits {
        employees[employee as usize].1.push(meeting);
    }
    employees.iter_mut().for_each(|(_, own)| rng.shuffle(own));
    rng.shuffle(&mut employees);
    let (ill, meetings) = employees.into_iter().unzip();
    Input { ill, meetings }
}
