//! D-CoV-3999: its validator, random inputs, brute force and reference.

mod full_size;

use super::{extreme, Generator, Host, Numbers, Problem, Scale, BILLION};
use crate::shrink::Draft;
use anyhow::{ensure, Result};
use fastrand::Rng;
use itertools::{chain, Itertools};
use std::{cmp::Reverse, collections::BinaryHeap, time::Duration};

const MAX_COUNT: u32 = 100_000;

#[derive(Clone, Debug)]
pub struct Input {
    pub ill: Vec<bool>,
    /// Each employee's meetings, as listed.
    pub meetings: Vec<Vec<u32>>,
}

impl Problem for Input {
    const NAME: &'static str = "dcov-quarantine";
    const HOST: Host =
        Host { name: "CodeRun 282", time_limit: Duration::from_secs(2), allows_files: true };
    const FULL_SIZE: &'static [Generator<Self>] = full_size::CASES;

    fn rows(&self) -> Vec<Vec<u32>> {
        let lists = self.meetings.iter().map(|own| [&[own.len() as u32], &own[..]].concat());
        chain!([vec![self.ill.len() as u32], flags(&self.ill)], lists).collect()
    }

    fn read(numbers: &mut Numbers) -> Result<Self> {
        let n = numbers.one("n", 3..=MAX_COUNT)?;
        let ill = numbers.list("a", n, 0..=1)?.iter().map(|&flag| flag == 1).collect();
        let mut visits = 0;
        let own_meetings = |employee| {
            let k = numbers.one(format_args!("k[{employee}]"), 0..=MAX_COUNT)?;
            visits += k;
            ensure!(visits <= MAX_COUNT, "all k add up to more than the statement's {MAX_COUNT}");
            numbers.list(&format!("meeting[{employee}]"), k, 1..=BILLION)
        };
        Ok(Input { ill, meetings: (1..=n).map(own_meetings).try_collect()? })
    }

    /// Employees as `[ill, label]`, and visits as `[meeting, label of the employee]`.
    fn draft(rng: &mut Rng, size: u32, scale: Scale) -> Draft {
        let n = rng.u32(3..=size + 2);
        let meetings = match scale {
            // These are in another order as text, or with their high bits cut off.
            Scale::Tiny => [1, 2, 10, 9, BILLION, 3, 1 << 29, 11][..=size as usize].to_vec(),
            _ => (0..=size / 2).map(|_| extreme(rng, 1..=BILLION)).collect(),
        };
        let one_in = n.max(25) / 5;
        let employees =
            (0..n).map(|label| vec![u32::from(rng.u32(..one_in) == 0), label]).collect();
        let visits = (0..rng.u32(n..=2 * n))
            .map(|_| vec![meetings[rng.usize(..meetings.len())], rng.u32(..n)]);
        vec![employees, visits.collect()]
    }

    fn from_draft(draft: &Draft) -> Option<Self> {
        let mut lists = draft[1].iter().map(|row| (row[1], row[0].max(1))).into_group_map();
        (draft[0].len() >= 3).then(|| Input {
            ill: draft[0].iter().map(|row| row[0] == 1).collect(),
            meetings: draft[0]
                .iter()
                .map(|row| lists.remove(&row[1]).unwrap_or_default())
                .collect(),
        })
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
