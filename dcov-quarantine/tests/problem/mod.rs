//! The problem as the judge sees it. Nothing here comes from the solution.

mod full_size;

use crate::runner::problem::{Generator, Numbers, Problem, BILLION};
use itertools::{chain, Itertools};
use proptest::{collection::vec, prelude::*, sample::select};
use std::{cmp::Reverse, collections::BinaryHeap, time::Duration};

const MOST: u32 = 100_000;

#[derive(Clone, Debug)]
pub struct Input {
    pub ill: Vec<bool>,
    /// Each employee's meetings, as listed.
    pub meetings: Vec<Vec<u32>>,
}

impl Problem for Input {
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const FULL_SIZE: &'static [Generator<Self>] = full_size::CASES;

    fn rows(&self) -> Vec<Vec<u32>> {
        let lists = self.meetings.iter().map(|own| [&[own.len() as u32], &own[..]].concat());
        chain!([vec![self.ill.len() as u32], flags(&self.ill)], lists).collect()
    }

    fn read(numbers: &mut Numbers) -> Option<Self> {
        let n = numbers.one(3..=MOST)?;
        let ill = numbers.list(n, 0..=1)?.iter().map(|&flag| flag == 1).collect();
        let mut visits_left = MOST;
        let own_meetings = |_| {
            let k = numbers.one(0..=visits_left)?;
            visits_left -= k;
            numbers.list(k, 1..=BILLION)
        };
        Some(Input { ill, meetings: (0..n).map(own_meetings).collect::<Option<_>>()? })
    }

    fn small(size: usize) -> BoxedStrategy<Self> {
        // These are in another order as text, or with their high bits cut off.
        let meeting = select([1, 2, 10, 9, BILLION, 3, 1 << 29, 11][..=size].to_vec());
        let employees = vec((prop::bool::weighted(0.2), vec(meeting, 0..=3)), 3..=size + 2);
        let input = employees.prop_map(|employees| {
            let (ill, meetings) = employees.into_iter().unzip();
            Input { ill, meetings }
        });
        input.boxed()
    }

    fn brute_force(&self) -> Vec<u32> {
        let mut ill = self.ill.clone();
        for meeting in self.meetings.concat().iter().sorted().dedup() {
            let present = self.meetings.iter().positions(|own| own.contains(meeting)).collect_vec();
            if present.iter().any(|&employee| ill[employee]) {
                present.iter().for_each(|&employee| ill[employee] = true);
            }
        }
        flags(&ill)
    }

    /// Dijkstra's search for the moment at which each employee falls ill.
    fn reference(&self) -> Vec<u32> {
        let mut attendees = self.visits().into_group_map();
        let mut ill = vec![false; self.ill.len()];
        let at_dawn = self.ill.iter().positions(|&ill| ill).map(|employee| Reverse((0, employee)));
        let mut infections: BinaryHeap<_> = at_dawn.collect();
        while let Some(Reverse((moment, employee))) = infections.pop() {
            if !std::mem::replace(&mut ill[employee], true) {
                for &meeting in self.meetings[employee].iter().filter(|&&held| held > moment) {
                    let exposed = attendees.remove(&meeting).unwrap_or_default();
                    infections.extend(exposed.into_iter().map(|other| Reverse((meeting, other))));
                }
            }
        }
        flags(&ill)
    }
}

impl Input {
    /// Pairs of a meeting and an employee, as listed.
    pub fn visits(&self) -> impl Iterator<Item = (u32, usize)> + '_ {
        let lists = self.meetings.iter().enumerate();
        lists.flat_map(|(employee, own)| own.iter().map(move |&meeting| (meeting, employee)))
    }
}

pub fn flags(ill: &[bool]) -> Vec<u32> {
    ill.iter().map(|&ill| ill.into()).collect()
}
