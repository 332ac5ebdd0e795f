//! Emigration: its validator, brute force and reference.

use crate::numbers::{Numbers, BILLION};
use crate::parts::Solvable;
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
    let b = numbers.list("b", n, 0..=1)?;
    let c = numbers.list("c", n, 0..=1)?;
    let q = numbers.count("Q", 1..=MAX_COUNT)?;
    let x = numbers.list("x", q, 0..=BILLION)?;
    let y = numbers.list("y", q, 0..=1)?;
    let z = numbers.list("z", q, 0..=n)?;
    Ok(Input {
        countries: izip!(a, b, c).map(|(a, b, c)| Country::of(a, b, c)).collect(),
        classmates: izip!(x, y, z).map(|(x, y, z)| Classmate::of(x, y, z)).collect(),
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
        self.classmates.iter().map(|classmate| self.first_to_admit(classmate)).collect()
    }

    /// Goes through the classmates from poor to rich, opening countries as they become affordable.
    fn reference(&self) -> Vec<u32> {
        const NONE: u32 = u32::MAX;
        let numbered = (1..).zip(&self.countries);
        let mut closed = numbered.sorted_by_key(|(_, country)| country.min_income).peekable();
        let poorest_first =
            (0..self.classmates.len()).sorted_by_key(|&index| self.classmates[index].income);

        let mut best_for_graduates = NONE;
        let mut best_for_others = NONE;
        let mut choices = vec![0; self.classmates.len()];
        for index in poorest_first {
            let classmate = &self.classmates[index];
            while let Some((number, country)) =
                closed.next_if(|(_, country)| country.min_income <= classmate.income)
            {
                best_for_graduates = best_for_graduates.min(number);
                if !country.needs_degree {
                    best_for_others = best_for_others.min(number);
                }
            }
            let on_merit = if classmate.has_degree { best_for_graduates } else { best_for_others };
            let best = on_merit.min(self.open_home(classmate).unwrap_or(NONE));
            if best != NONE {
                choices[index] = best;
            }
        }
        choices
    }
}

impl Input {
    fn first_to_admit(&self, classmate: &Classmate) -> u32 {
        for (number, country) in (1..).zip(&self.countries) {
            let earns_enough = classmate.income >= country.min_income;
            let is_educated_enough = classmate.has_degree || !country.needs_degree;
            let joins_parents = classmate.parents == number && country.admits_children;
            if (earns_enough && is_educated_enough) || joins_parents {
                return number;
            }
        }
        0
    }

    /// The parents' country, if it is known and admits children.
    pub fn open_home(&self, classmate: &Classmate) -> Option<u32> {
        let home = classmate.parents;
        let is_open = home > 0 && self.countries[home as usize - 1].admits_children;
        is_open.then_some(home)
    }
}

impl Country {
    /// From the statement's three numbers.
    pub fn of(a: u32, b: u32, c: u32) -> Self {
        Country { min_income: a, needs_degree: b == 1, admits_children: c == 1 }
    }
}

impl Classmate {
    /// From the statement's three numbers.
    pub fn of(x: u32, y: u32, z: u32) -> Self {
        Classmate { income: x, has_degree: y == 1, parents: z }
    }
}
