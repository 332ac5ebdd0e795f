//! D-CoV-3999: its validator, brute force and reference.

use crate::numbers::{Numbers, BILLION};
use crate::parts::Solvable;
use anyhow::{ensure, Result};
use itertools::{chain, Itertools};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::ops::RangeInclusive;

pub const MAX_COUNT: u32 = 100_000;

#[derive(Clone, Debug)]
pub struct Input {
    pub ill: Vec<bool>,
    /// Each employee's meetings, as listed.
    pub meetings: Vec<Vec<u32>>,
}

/// Earlier visits compare as less.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit {
    pub meeting: u32,
    pub employee: usize,
}

pub fn read(numbers: &mut Numbers) -> Result<Input> {
    let n = numbers.count("n", 3..=MAX_COUNT)?;
    let a = numbers.list("a", n, 0..=1)?;
    let mut visits = 0;
    let mut meetings = Vec::new();
    for employee in 1..=n {
        let k = numbers.one(format_args!("k[{employee}]"), 0..=MAX_COUNT)?;
        visits += k;
        ensure!(visits <= MAX_COUNT, "all k add up to more than the statement's {MAX_COUNT}");
        let mut own = Vec::new();
        for position in 1..=k {
            own.push(numbers.one(format_args!("meeting[{employee}][{position}]"), 1..=BILLION)?);
        }
        meetings.push(own);
    }

    let attended = meetings.concat();
    let all_k = meetings.iter().map(|own| own.len() as u32).collect_vec();
    let crowds = attended.iter().counts().into_values().map(|size| size as u32).collect_vec();
    numbers.note_count("all k", visits, 0..=MAX_COUNT);
    numbers.note("k", &all_k, 0..=MAX_COUNT);
    numbers.note("meeting", &attended, 1..=BILLION);
    numbers.note("meetings", &[crowds.len() as u32], 0..=MAX_COUNT);
    numbers.note("attendees", &crowds, 1..=n);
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
                for employee in present {
                    ill[employee] = true;
                }
            }
        }
        flags(&ill)
    }

    /// Dijkstra's search for the moment at which each employee falls ill.
    fn reference(&self) -> Vec<u32> {
        let mut attendees = self.attendees();
        let mut ill = vec![false; self.ill.len()];
        let mut infections = BinaryHeap::new();
        for employee in self.ill.iter().positions(|&ill| ill) {
            infections.push(Reverse(Visit { meeting: 0, employee }));
        }

        while let Some(Reverse(infection)) = infections.pop() {
            if ill[infection.employee] {
                continue;
            }
            ill[infection.employee] = true;
            for &meeting in &self.meetings[infection.employee] {
                if meeting > infection.meeting {
                    for employee in attendees.remove(&meeting).unwrap_or_default() {
                        infections.push(Reverse(Visit { meeting, employee }));
                    }
                }
            }
        }
        flags(&ill)
    }
}

impl Input {
    /// Who is at each meeting.
    pub fn attendees(&self) -> HashMap<u32, Vec<usize>> {
        let mut attendees: HashMap<u32, Vec<usize>> = HashMap::new();
        for (employee, own) in self.meetings.iter().enumerate() {
            for &meeting in own {
                attendees.entry(meeting).or_default().push(employee);
            }
        }
        attendees
    }
}

pub fn flags(ill: &[bool]) -> Vec<u32> {
    ill.iter().map(|&ill| ill.into()).collect()
}
