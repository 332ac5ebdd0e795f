//! D-CoV-3999: its validator, brute force and reference.

use crate::problems::numbers::{Numbers, BILLION};
use crate::problems::problem::Solvable;
use anyhow::{ensure, Result};
use itertools::{chain, Itertools};
use std::ops::RangeInclusive;
use std::{cmp::Reverse, collections::BinaryHeap};

pub const MAX_COUNT: u32 = 100_000;

#[derive(Clone, Debug)]
pub struct Input {
    pub ill: Vec<bool>,
    /// Each employee's meetings, as listed.
    pub meetings: Vec<Vec<u32>>,
}

pub fn read(numbers: &mut Numbers) -> Result<Input> {
    let n = numbers.count("n", 3..=MAX_COUNT)?;
    let a = numbers.list("a", n, 0..=1)?;
    let mut visits = 0;
    let own_meetings = |who| {
        let k = numbers.one(format_args!("k[{who}]"), 0..=MAX_COUNT)?;
        visits += k;
        ensure!(visits <= MAX_COUNT, "all k add up to more than the statement's {MAX_COUNT}");
        (1..=k).map(|at| numbers.one(format_args!("meeting[{who}][{at}]"), 1..=BILLION)).collect()
    };
    let meetings: Vec<Vec<u32>> = (1..=n).map(own_meetings).try_collect()?;
    let attended = meetings.concat();
    let rooms = attended.iter().counts();
    numbers.note_count("all k", visits, 0..=MAX_COUNT);
    numbers.note("k", &meetings.iter().map(|own| own.len() as u32).collect_vec(), 0..=MAX_COUNT);
    numbers.note("meeting", &attended, 1..=BILLION);
    numbers.note("meetings", &[rooms.len() as u32], 0..=MAX_COUNT);
    numbers.note("attendees", &rooms.values().map(|&size| size as u32).collect_vec(), 1..=n);
    numbers.note("ill", &[a.iter().sum()], 0..=n);
    Ok(Input { ill: a.iter().map(|&flag| flag == 1).collect(), meetings })
}

impl Solvable for Input {
    fn rows(&self) -> Vec<Vec<u32>> {
        let lists = self.meetings.iter().map(|own| [&[own.len() as u32], &own[..]].concat());
        chain!([vec![self.ill.len() as u32], flags(&self.ill)], lists).collect()
    }

    fn answer_bounds(&self) -> RangeInclusive<u32> {
        0..=1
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
