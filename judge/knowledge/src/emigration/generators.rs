//! Inputs at the statement's limits, and random ones for the stress test.

use super::input::{Classmate, Country, Input, MAX_COUNT};
use crate::numbers::BILLION;
use crate::parts::{FullSize, Valid};
use crate::sketch::{extreme, rows, table, Scale, Sketch};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

pub const FULL_SIZE: &[FullSize] = &[
    FullSize {
        name: "random",
        purpose: "random incomes and flags at the largest size",
        make: |rng| random(rng, 0..=BILLION, 0..=BILLION),
    },
    FullSize {
        name: "falling",
        purpose: "each country asks less than the last, so none can be ruled out",
        make: |rng| falling(rng, 0..=BILLION),
    },
    FullSize { name: "rising", purpose: "each country asks more than the last", make: rising },
    FullSize {
        name: "nobody-admitted",
        purpose: "every search runs through all the countries in vain",
        make: nobody_admitted,
    },
    FullSize {
        name: "only-parents",
        purpose: "nobody earns enough, so only family counts",
        make: |rng| too_poor(rng),
    },
    FullSize {
        name: "all-equal",
        purpose: "every income is 10^9, and every comparison a tie",
        make: |rng| random(rng, BILLION..=BILLION, BILLION..=BILLION),
    },
    FullSize {
        name: "bunched",
        purpose: "two outliers stretch a bucket table until one bucket holds the rest",
        make: bunched,
    },
    FullSize {
        name: "every-step-counts",
        purpose: "incomes one apart, so any country may be somebody's choice",
        make: every_step_counts,
    },
    FullSize {
        name: "last-country",
        purpose: "country 200,000 alone admits anyone, by a tie or by family",
        make: last_country,
    },
    FullSize {
        name: "one-classmate",
        purpose: "N is 200,000, Q is 1, and the answer is N",
        make: one_classmate,
    },
    FullSize { name: "one-country", purpose: "N is 1, and Q is 200,000", make: one_country },
];

fn random(rng: &mut Rng, asked: RangeInclusive<u32>, earned: RangeInclusive<u32>) -> Box<Input> {
    let mut input = Input { countries: Vec::new(), classmates: Vec::new() };
    for _ in 0..MAX_COUNT {
        input.countries.push(random_flags(rng.u32(asked.clone()), rng));
    }
    for _ in 0..MAX_COUNT {
        input.classmates.push(Classmate {
            income: rng.u32(earned.clone()),
            has_degree: rng.bool(),
            parents: rng.u32(0..=MAX_COUNT),
        });
    }
    Box::new(input)
}

fn random_flags(min_income: u32, rng: &mut Rng) -> Country {
    Country { min_income, needs_degree: rng.bool(), admits_children: rng.bool() }
}

fn falling(rng: &mut Rng, incomes: RangeInclusive<u32>) -> Box<Input> {
    let mut input = random(rng, incomes.clone(), incomes);
    input.countries.sort_by_key(|country| BILLION - country.min_income);
    input
}

fn rising(rng: &mut Rng) -> Valid {
    let mut input = falling(rng, 0..=BILLION);
    input.countries.reverse();
    input
}

fn too_poor(rng: &mut Rng) -> Box<Input> {
    random(rng, BILLION / 2..=BILLION, 0..=BILLION / 2 - 1)
}

fn nobody_admitted(rng: &mut Rng) -> Valid {
    let mut input = too_poor(rng);
    for country in &mut input.countries {
        country.admits_children = false;
    }
    input
}

fn bunched(rng: &mut Rng) -> Valid {
    let mut input = falling(rng, BILLION / 2..=BILLION / 2 + 2 * MAX_COUNT);
    input.countries[0].min_income = BILLION;
    input.countries[MAX_COUNT as usize - 1].min_income = 0;
    input
}

fn every_step_counts(rng: &mut Rng) -> Valid {
    let mut input = random(rng, 0..=0, BILLION - MAX_COUNT..=BILLION);
    for (step, country) in (0..).zip(&mut input.countries) {
        country.min_income = BILLION - step;
        country.needs_degree = false;
        country.admits_children = rng.bool();
    }
    input
}

fn last_country(rng: &mut Rng) -> Valid {
    let mut input = random(rng, BILLION..=BILLION, 0..=6);
    for country in &mut input.countries {
        country.admits_children = false;
    }
    input.countries[MAX_COUNT as usize - 1] =
        Country { min_income: 5, needs_degree: true, admits_children: true };
    for classmate in &mut input.classmates {
        classmate.parents = rng.u32(..2) * MAX_COUNT;
    }
    input
}

fn one_classmate(rng: &mut Rng) -> Valid {
    let countries = (1..=MAX_COUNT).map(|number| random_flags(BILLION - number, rng)).collect();
    let classmate = Classmate { income: BILLION - MAX_COUNT, has_degree: true, parents: 0 };
    Box::new(Input { countries, classmates: vec![classmate] })
}

fn one_country(rng: &mut Rng) -> Valid {
    let country = Country { min_income: 1, needs_degree: true, admits_children: true };
    let classmates = (0..MAX_COUNT)
        .map(|_| Classmate { income: rng.u32(..3), has_degree: rng.bool(), parents: rng.u32(..2) })
        .collect();
    Box::new(Input { countries: vec![country], classmates })
}

/// A table of countries (a, b, c, label) and one of classmates (x, y, their parents' label).
pub fn sketch(rng: &mut Rng, size: u32, scale: Scale) -> Sketch {
    let mut asked = (0..size).map(|_| sketch_income(rng, size, scale)).collect_vec();
    let mut earned = (0..size).map(|_| sketch_income(rng, size, scale)).collect_vec();
    asked.truncate(rng.usize(1..=asked.len()));
    earned.truncate(rng.usize(1..=earned.len()));
    if scale == Scale::Medium && rng.bool() {
        asked.sort_by_key(|&income| BILLION - income);
    }

    let n = asked.len() as u32;
    let countries =
        table((1..).zip(asked).map(|(label, a)| [a, rng.u32(..2), rng.u32(..2), label]));
    let classmates = table(earned.into_iter().map(|x| [x, rng.u32(..2), rng.u32(..=n)]));
    [countries, classmates]
}

fn sketch_income(rng: &mut Rng, size: u32, scale: Scale) -> u32 {
    match scale {
        Scale::Tiny if rng.u32(..6) == 0 => BILLION - rng.u32(..2),
        Scale::Extreme => extreme(rng, 0..=BILLION),
        _ => rng.u32(..=size),
    }
}

pub fn from_sketch([countries, classmates]: &Sketch) -> Option<Valid> {
    if countries.is_empty() || classmates.is_empty() {
        return None;
    }
    let mut input = Input { countries: Vec::new(), classmates: Vec::new() };
    let mut labels = Vec::new();
    for [a, b, c, label] in rows(countries) {
        input.countries.push(Country::of(a, b, c));
        labels.push(label);
    }
    for [x, y, home] in rows(classmates) {
        let index = labels.iter().position(|&label| home > 0 && label == home);
        input.classmates.push(Classmate::of(x, y, index.map_or(0, |index| index as u32 + 1)));
    }
    Some(Box::new(input))
}
