//! Mistakes that people make. The page lists the same, and the cases must reject each.

use super::input::{Classmate, Country, Input};
use crate::problems::numbers::BILLION;
use crate::problems::problem::Effect::{self, Answer, Steps};
use crate::problems::problem::{Solvable, Usual};

pub const USUAL: &[Usual<Input>] = &[
    ("asking for more than the minimum income", "equal-income", |input| {
        misread(input, |country| country.min_income += 1)
    }),
    (
        "joining parents in a country that does not admit children",
        "parents-country-closed",
        |input| misread(input, |country| country.admits_children = true),
    ),
    ("ignoring the degree", "degree-everywhere", |input| {
        misread(input, |country| country.needs_degree = false)
    }),
    ("joining parents although a lower country admits", "lower-country-beats-parents", |input| {
        let choices = input.classmates.iter().zip(input.reference());
        Answer(choices.map(|(classmate, best)| home(input, classmate).unwrap_or(best)).collect())
    }),
    ("a binary search of the incomes as given", "unsorted-requirements", |input| {
        on_merit(input, |open, income| open.get(open.partition_point(|&(asks, _)| asks > income)))
    }),
    ("using Q + 1, not N + 1, for no country", "more-countries-than-classmates", |input| {
        let q = input.classmates.len() as u32;
        Answer(input.reference().iter().map(|&best| if best > q { 0 } else { best }).collect())
    }),
    ("looking at only the first Q countries", "more-countries-than-classmates", |input| {
        misread_from(input, input.classmates.len(), |country| country.min_income = u32::MAX)
    }),
    ("missing the last country on an exactly equal income", "last-country-equal-income", |input| {
        misread_from(input, input.countries.len() - 1, |country| country.min_income += 1)
    }),
    ("keeping the last of the countries that ask the same", "equal-requirements", |input| {
        on_merit(input, |open, income| {
            let (asked, _) = open.iter().find(|&&(asks, _)| asks <= income)?;
            open.iter().rfind(|(asks, _)| asks == asked)
        })
    }),
    ("looking up c at index -1 when the parents are unknown", "unknown-parents", |input| {
        let is_open = input.countries.last().is_some_and(|last| last.admits_children);
        let choices = input.classmates.iter().zip(input.reference());
        Answer(
            choices
                .map(|(mate, best)| if mate.parents == 0 && is_open { 0 } else { best })
                .collect(),
        )
    }),
    ("taking 10^9 for an income that nobody has", "richest-without-degree", |input| {
        let choices = input.classmates.iter().zip(input.reference());
        Answer(choices.map(|(mate, best)| if mate.income == BILLION { 1 } else { best }).collect())
    }),
    ("scanning all countries for each classmate, too slowly", "full/nobody-admitted", |input| {
        let scanned = |best| if best > 0 { best as u64 } else { input.countries.len() as u64 };
        Steps(input.reference().into_iter().map(scanned).sum())
    }),
];

fn misread(input: &Input, change: fn(&mut Country)) -> Effect {
    misread_from(input, 0, change)
}

fn misread_from(input: &Input, first: usize, change: fn(&mut Country)) -> Effect {
    let mut input = input.clone();
    input.countries.iter_mut().skip(first).for_each(change);
    Answer(input.reference())
}

/// What a country asks, and its number.
type Offer = (u32, u32);

/// `pick` gets the countries whose degree rule a classmate meets, and the classmate's income.
fn on_merit(input: &Input, pick: fn(&[Offer], u32) -> Option<&Offer>) -> Effect {
    let choice = |classmate: &Classmate| {
        let open = input
            .countries
            .iter()
            .zip(1..)
            .filter(|(country, _)| classmate.has_degree || !country.needs_degree);
        let open: Vec<Offer> = open.map(|(country, number)| (country.min_income, number)).collect();
        let picked = pick(&open, classmate.income).map(|&(_, number)| number);
        picked.into_iter().chain(home(input, classmate)).min().unwrap_or(0)
    };
    Answer(input.classmates.iter().map(choice).collect())
}

fn home(input: &Input, classmate: &Classmate) -> Option<u32> {
    let country = input.countries[classmate.parents.checked_sub(1)? as usize];
    country.admits_children.then_some(classmate.parents)
}
