//! Emigration: its validator, random inputs, brute force and reference.

mod full_size;

use super::{extreme, Generator, Host, Numbers, Problem, Scale, BILLION};
use crate::shrink::Draft;
use anyhow::Result;
use fastrand::Rng;
use itertools::{izip, Itertools};
use std::time::Duration;

const MAX_COUNT: u32 = 200_000;

#[derive(Clone, Copy, Debug)]
pub struct Country {
    pub min_income: u32,
    pub needs_degree: bool,
    pub admits_children: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Classmate {
    pub income: u32,
    pub has_degree: bool,
    pub parents: u32,
}

#[derive(Clone, Debug)]
pub struct Input {
    pub countries: Vec<Country>,
    pub classmates: Vec<Classmate>,
}

impl Problem for Input {
    const NAME: &'static str = "emigration";
    const HOST: Host = Host {
        name: "Yandex Contest 44525, problem D",
        time_limit: Duration::from_secs(3),
        allows_files: true,
    };
    const FULL_SIZE: &'static [Generator<Self>] = full_size::CASES;

    fn rows(&self) -> Vec<Vec<u32>> {
        let Input { countries, classmates } = self;
        vec![
            vec![countries.len() as u32],
            countries.iter().map(|country| country.min_income).collect(),
            countries.iter().map(|country| country.needs_degree.into()).collect(),
            countries.iter().map(|country| country.admits_children.into()).collect(),
            vec![classmates.len() as u32],
            classmates.iter().map(|classmate| classmate.income).collect(),
            classmates.iter().map(|classmate| classmate.has_degree.into()).collect(),
            classmates.iter().map(|classmate| classmate.parents).collect(),
        ]
    }

    fn read(numbers: &mut Numbers) -> Result<Self> {
        let n = numbers.one("N", 1..=MAX_COUNT)?;
        let a = numbers.list("a", n, 0..=BILLION)?;
        let (b, c) = (numbers.list("b", n, 0..=1)?, numbers.list("c", n, 0..=1)?);
        let q = numbers.one("Q", 1..=MAX_COUNT)?;
        let x = numbers.list("x", q, 0..=BILLION)?;
        let (y, z) = (numbers.list("y", q, 0..=1)?, numbers.list("z", q, 0..=n)?);
        Ok(Input {
            countries: izip!(a, b, c).map(|(a, b, c)| country(a, b == 1, c == 1)).collect(),
            classmates: izip!(x, y, z).map(|(x, y, z)| classmate(x, y == 1, z)).collect(),
        })
    }

    /// Countries as `[a, b, c, label]`, and classmates as `[x, y, label of z]`.
    fn draft(rng: &mut Rng, size: u32, scale: Scale) -> Draft {
        let mut income = |_| match scale {
            Scale::Tiny if rng.u32(..10) == 0 => BILLION - rng.u32(..2),
            Scale::Extreme => extreme(rng, 0..=BILLION),
            _ => rng.u32(..=size),
        };
        let [mut asked, mut earned] = [(); 2].map(|()| (0..size).map(&mut income).collect_vec());
        asked.truncate(rng.usize(1..=asked.len()));
        earned.truncate(rng.usize(1..=earned.len()));
        if scale == Scale::Medium && rng.bool() {
            asked.sort_by_key(|&income| BILLION - income);
        }
        let n = asked.len() as u32;
        let countries =
            (1..).zip(asked).map(|(label, a)| vec![a, rng.u32(..2), rng.u32(..2), label]);
        let countries = countries.collect();
        vec![countries, earned.into_iter().map(|x| vec![x, rng.u32(..2), rng.u32(..=n)]).collect()]
    }

    fn from_draft(draft: &Draft) -> Option<Self> {
        let [countries, classmates] = [&draft[0], &draft[1]].map(|table| table.iter());
        let number = |label| (1..).zip(&draft[0]).find(|(_, row)| label > 0 && row[3] == label);
        let parents = |label| number(label).map_or(0, |(number, _)| number);
        draft.iter().all(|table| !table.is_empty()).then(|| Input {
            countries: countries.map(|row| country(row[0], row[1] == 1, row[2] == 1)).collect(),
            classmates: classmates
                .map(|row| classmate(row[0], row[1] == 1, parents(row[2])))
                .collect(),
        })
    }

    fn brute_force(&self) -> Vec<u32> {
        let choice = |classmate: &Classmate| {
            let admitting = (1..).zip(&self.countries).find(|&(number, country)| {
                let earns_enough = classmate.income >= country.min_income;
                let is_educated_enough = classmate.has_degree || !country.needs_degree;
                let joins_parents = classmate.parents == number && country.admits_children;
                (earns_enough && is_educated_enough) || joins_parents
            });
            admitting.map_or(0, |(number, _)| number)
        };
        self.classmates.iter().map(choice).collect()
    }

    /// Goes through the classmates from poor to rich, opening countries as they become affordable.
    fn reference(&self) -> Vec<u32> {
        let closed = (1..).zip(&self.countries).sorted_by_key(|(_, country)| country.min_income);
        let mut closed = closed.peekable();
        let mut best_open = [None, None]; // By whether they need a degree.
        let mut choices = vec![0; self.classmates.len()];
        for (at, mate) in self.classmates.iter().enumerate().sorted_by_key(|(_, m)| m.income) {
            while let Some((number, open)) = closed.next_if(|(_, c)| c.min_income <= mate.income) {
                let best = &mut best_open[usize::from(open.needs_degree)];
                *best = Some(number.min(best.unwrap_or(number)));
            }
            let home = Some(mate.parents)
                .filter(|&home| home > 0 && self.countries[home as usize - 1].admits_children);
            let options = [best_open[0], best_open[1].filter(|_| mate.has_degree), home];
            choices[at] = options.into_iter().flatten().min().unwrap_or(0);
        }
        choices
    }
}

pub fn country(min_income: u32, needs_degree: bool, admits_children: bool) -> Country {
    Country { min_income, needs_degree, admits_children }
}

pub fn classmate(income: u32, has_degree: bool, parents: u32) -> Classmate {
    Classmate { income, has_degree, parents }
}
