//! Emigration: its validator, brute force and reference.

use crate::problems::numbers::{Numbers, BILLION};
use crate::problems::problem::Solvable;
use anyhow::Result;
use itertools::{izip, Itertools};
use std::ops::RangeInclusive;

pub const MAX_COUNT: u32 = 200_000;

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

pub fn read(numbers: &mut Numbers) -> Result<Input> {
    let n = numbers.count("N", 1..=MAX_COUNT)?;
    let a = numbers.list("a", n, 0..=BILLION)?;
    let (b, c) = (numbers.list("b", n, 0..=1)?, numbers.list("c", n, 0..=1)?);
    let q = numbers.count("Q", 1..=MAX_COUNT)?;
    let x = numbers.list("x", q, 0..=BILLION)?;
    let (y, z) = (numbers.list("y", q, 0..=1)?, numbers.list("z", q, 0..=n)?);
    Ok(Input {
        countries: izip!(a, b, c).map(|(a, b, c)| country(a, b == 1, c == 1)).collect(),
        classmates: izip!(x, y, z).map(|(x, y, z)| classmate(x, y == 1, z)).collect(),
    })
}

impl Solvable for Input {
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

    fn answer_bounds(&self) -> RangeInclusive<u32> {
        0..=self.countries.len() as u32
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
