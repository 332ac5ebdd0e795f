//! Inputs at the statement's limits, and random ones for the stress test.

use super::input::{classmate, country, Input, MAX_COUNT};
use crate::problems::draft::{extreme, rows, table, Draft, Scale};
use crate::problems::numbers::BILLION;
use crate::problems::problem::{FullSize, Valid};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

#[rustfmt::skip] // It would give some rows three more lines.
pub const FULL_SIZE: &[FullSize] = &[
    FullSize("random", "random incomes and flags at the largest size", |rng| {
        random(rng, 0..=BILLION, 0..=BILLION)
    }),
    FullSize("falling", "each country asks less than the last, so none can be ruled out", |rng| {
        falling(rng, 0..=BILLION)
    }),
    FullSize("rising", "each country asks more than the last", |rng| {
        let mut input = falling(rng, 0..=BILLION);
        input.countries.reverse();
        input
    }),
    FullSize("nobody-admitted", "every search runs through all the countries in vain", |rng| {
        let mut input = too_poor(rng);
        input.countries.iter_mut().for_each(|country| country.admits_children = false);
        input
    }),
    FullSize("only-parents", "nobody earns enough, so only family counts", |rng| too_poor(rng)),
    FullSize("all-equal", "every income is 10^9, and every comparison a tie", |rng| {
        random(rng, BILLION..=BILLION, BILLION..=BILLION)
    }),
    FullSize("bunched",
     "two outliers stretch a bucket table until one bucket holds the rest", |rng| {
        let mut input = falling(rng, BILLION / 2..=BILLION / 2 + 2 * MAX_COUNT);
        input.countries[0].min_income = BILLION;
        input.countries[MAX_COUNT as usize - 1].min_income = 0;
        input
    }),
    FullSize("every-step-counts",
     "incomes one apart, so any country may be somebody's choice", |rng| {
        let mut input = random(rng, 0..=0, BILLION - MAX_COUNT..=BILLION);
        input.countries =
            (0..MAX_COUNT).map(|at| country(BILLION - at, false, rng.bool())).collect();
        input
    }),
    FullSize("last-country", "country 200,000 alone admits anyone, by a tie or by family", |rng| {
        let mut input = random(rng, BILLION..=BILLION, 0..=6);
        input.countries.iter_mut().for_each(|country| country.admits_children = false);
        input.countries[MAX_COUNT as usize - 1] = country(5, true, true);
        input.classmates.iter_mut().for_each(|mate| mate.parents = rng.u32(..2) * MAX_COUNT);
        input
    }),
    FullSize("one-classmate", "N is 200,000, Q is 1, and the answer is N", |rng| {
        let countries = (1..=MAX_COUNT).map(|at| country(BILLION - at, rng.bool(), rng.bool()));
        let classmates = vec![classmate(BILLION - MAX_COUNT, true, 0)];
        Box::new(Input { countries: countries.collect(), classmates })
    }),
    FullSize("one-country", "N is 1, and Q is 200,000", |rng| {
        let classmates = (0..MAX_COUNT).map(|_| classmate(rng.u32(..3), rng.bool(), rng.u32(..2)));
        Box::new(Input {
            countries: vec![country(1, true, true)],
            classmates: classmates.collect(),
        })
    }),
];

fn random(rng: &mut Rng, asked: RangeInclusive<u32>, earned: RangeInclusive<u32>) -> Box<Input> {
    let countries = (0..MAX_COUNT).map(|_| country(rng.u32(asked.clone()), rng.bool(), rng.bool()));
    let countries = countries.collect();
    let classmates = (0..MAX_COUNT)
        .map(|_| classmate(rng.u32(earned.clone()), rng.bool(), rng.u32(0..=MAX_COUNT)));
    Box::new(Input { countries, classmates: classmates.collect() })
}

fn falling(rng: &mut Rng, incomes: RangeInclusive<u32>) -> Box<Input> {
    let mut input = random(rng, incomes.clone(), incomes);
    input.countries.sort_by_key(|country| BILLION - country.min_income);
    input
}

fn too_poor(rng: &mut Rng) -> Box<Input> {
    random(rng, BILLION / 2..=BILLION, 0..=BILLION / 2 - 1)
}

pub fn draft(rng: &mut Rng, size: u32, scale: Scale) -> Draft {
    let mut income = |_| match scale {
        Scale::Tiny if rng.u32(..6) == 0 => BILLION - rng.u32(..2),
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
    [
        table((1..).zip(asked).map(|(label, a)| [a, rng.u32(..2), rng.u32(..2), label])),
        table(earned.into_iter().map(|x| [x, rng.u32(..2), rng.u32(..=n)])),
    ]
}

pub fn from_draft([countries, classmates]: &Draft) -> Option<Valid> {
    let number = |home| {
        let at = rows(countries).position(|[_, _, _, label]| home > 0 && label == home);
        at.map_or(0, |at| at as u32 + 1)
    };
    let input = Input {
        countries: rows(countries).map(|[a, b, c, _label]| country(a, b == 1, c == 1)).collect(),
        classmates: rows(classmates)
            .map(|[x, y, home]| classmate(x, y == 1, number(home)))
            .collect(),
    };
    (!countries.is_empty() && !classmates.is_empty()).then(|| Box::new(input) as Valid)
}
