//! Inputs at the statement's limits.

use super::{classmate, country, Input, MAX_COUNT};
use crate::problems::{Generator, BILLION};
use fastrand::Rng;
use std::ops::RangeInclusive;

pub const CASES: &[Generator<Input>] = &[
    ("random", |rng| random(rng, 0..=BILLION, 0..=BILLION)),
    ("falling", |rng| falling(rng, 0..=BILLION)),
    ("rising", |rng| {
        let mut input = falling(rng, 0..=BILLION);
        input.countries.reverse();
        input
    }),
    ("nobody-admitted", |rng| {
        let mut input = too_poor(rng);
        input.countries.iter_mut().for_each(|country| country.admits_children = false);
        input
    }),
    ("only-parents", too_poor),
    ("all-equal", |rng| random(rng, BILLION..=BILLION, BILLION..=BILLION)),
    // The outliers stretch a bucket table until one bucket holds everything else.
    ("bunched", |rng| {
        let mut input = falling(rng, BILLION / 2..=BILLION / 2 + 2 * MAX_COUNT);
        input.countries[0].min_income = BILLION;
        input.countries[MAX_COUNT as usize - 1].min_income = 0;
        input
    }),
    // Every country is somebody's best choice, with or without a degree.
    ("every-step-counts", |rng| {
        let mut input = random(rng, 0..=0, BILLION - MAX_COUNT..=BILLION);
        input.countries =
            (0..MAX_COUNT).map(|at| country(BILLION - at, false, rng.bool())).collect();
        input
    }),
];

fn random(rng: &mut Rng, asked: RangeInclusive<u32>, earned: RangeInclusive<u32>) -> Input {
    let countries = (0..MAX_COUNT).map(|_| country(rng.u32(asked.clone()), rng.bool(), rng.bool()));
    let countries = countries.collect();
    let classmates = (0..MAX_COUNT)
        .map(|_| classmate(rng.u32(earned.clone()), rng.bool(), rng.u32(0..=MAX_COUNT)));
    Input { countries, classmates: classmates.collect() }
}

fn falling(rng: &mut Rng, incomes: RangeInclusive<u32>) -> Input {
    let mut input = random(rng, incomes.clone(), incomes);
    input.countries.sort_by_key(|country| BILLION - country.min_income);
    input
}

fn too_poor(rng: &mut Rng) -> Input {
    random(rng, BILLION / 2..=BILLION, 0..=BILLION / 2 - 1)
}
