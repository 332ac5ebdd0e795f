//! Mistakes that people make, which the cases must reject.

use crate::answers::{assert_too_slow, Mistake};
use judge::problems::emigration::{Classmate, Country, Input};
use judge::problems::Problem;

pub const MISTAKES: &[Mistake<Input>] = &[
    ("> for >=", "equal-income", |input| misread(input, |country| country.min_income += 1)),
    ("the flag c ignored", "parents-country-closed", |input| {
        misread(input, |country| country.admits_children = true)
    }),
    ("the degree ignored", "degree-everywhere", |input| {
        misread(input, |country| country.needs_degree = false)
    }),
    (
        "the parents' country taken although a lower one admits",
        "lower-country-beats-parents",
        |input| {
            let choices = input.classmates.iter().zip(input.reference());
            choices.map(|(classmate, best)| home(input, classmate).unwrap_or(best)).collect()
        },
    ),
    ("requirements assumed sorted", "unsorted-requirements", |input| {
        let choice = |classmate: &Classmate| {
            let mut open: Vec<(u32, &Country)> = (1..).zip(&input.countries).collect();
            open.retain(|(_, country)| classmate.has_degree || !country.needs_degree);
            let first = open.partition_point(|(_, country)| country.min_income > classmate.income);
            let on_merit = open.get(first).map(|&(number, _)| number);
            on_merit.into_iter().chain(home(input, classmate)).min().unwrap_or(0)
        };
        input.classmates.iter().map(choice).collect()
    }),
];

fn misread(input: &Input, change: fn(&mut Country)) -> Vec<u32> {
    let mut input = input.clone();
    input.countries.iter_mut().for_each(change);
    input.reference()
}

fn home(input: &Input, classmate: &Classmate) -> Option<u32> {
    let country = input.countries[classmate.parents.checked_sub(1)? as usize];
    country.admits_children.then_some(classmate.parents)
}

#[test]
#[ignore = "slow"]
fn scanning_all_countries_is_too_slow() {
    assert_too_slow("nobody-admitted", Input::brute_force);
}
