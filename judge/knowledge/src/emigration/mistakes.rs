//! Mistakes that people make. The page lists the same, and the cases must reject each.

use super::input::{Classmate, Country, Input};
use crate::numbers::BILLION;
use crate::parts::Effect::{self, Answer, Steps};
use crate::parts::{Solvable, Usual};

pub const USUAL: &[Usual<Input>] = &[
    Usual {
        what: "asking for more than the minimum income",
        case: "equal-income",
        model: |input| misread(input, 0, |country| country.min_income += 1),
    },
    Usual {
        what: "joining parents in a country that does not admit children",
        case: "parents-country-closed",
        model: |input| misread(input, 0, |country| country.admits_children = true),
    },
    Usual {
        what: "ignoring the degree",
        case: "degree-everywhere",
        model: |input| misread(input, 0, |country| country.needs_degree = false),
    },
    Usual {
        what: "joining parents although a lower country admits",
        case: "lower-country-beats-parents",
        model: parents_first,
    },
    Usual {
        what: "a binary search of the incomes as given",
        case: "unsorted-requirements",
        model: |input| on_merit(input, search_as_given),
    },
    Usual {
        what: "using Q + 1, not N + 1, for no country",
        case: "more-countries-than-classmates",
        model: none_is_q_plus_one,
    },
    Usual {
        what: "looking at only the first Q countries",
        case: "more-countries-than-classmates",
        model: first_q_countries,
    },
    Usual {
        what: "missing the last country on an exactly equal income",
        case: "last-country-equal-income",
        model: last_country_asks_more,
    },
    Usual {
        what: "keeping the last of the countries that ask the same",
        case: "equal-requirements",
        model: |input| on_merit(input, last_that_asks_the_same),
    },
    Usual {
        what: "looking up c at index -1 when the parents are unknown",
        case: "unknown-parents",
        model: last_flag_for_unknown_parents,
    },
    Usual {
        what: "taking 10^9 for an income that nobody has",
        case: "richest-without-degree",
        model: billion_is_never,
    },
    Usual {
        what: "scanning all countries for each classmate, too slowly",
        case: "full/nobody-admitted",
        model: full_scans,
    },
];

/// The right answer for changed countries, from the one at index `first` on.
fn misread(input: &Input, first: usize, change: fn(&mut Country)) -> Effect {
    let mut input = input.clone();
    for country in input.countries.iter_mut().skip(first) {
        change(country);
    }
    Answer(input.reference())
}

fn first_q_countries(input: &Input) -> Effect {
    misread(input, input.classmates.len(), |country| country.min_income = u32::MAX)
}

fn last_country_asks_more(input: &Input) -> Effect {
    misread(input, input.countries.len() - 1, |country| country.min_income += 1)
}

/// `instead` gets each classmate with their right answer, and gives the wrong one.
fn amended(input: &Input, instead: impl Fn(&Classmate, u32) -> u32) -> Effect {
    let choices = input.classmates.iter().zip(input.reference());
    Answer(choices.map(|(classmate, right)| instead(classmate, right)).collect())
}

fn parents_first(input: &Input) -> Effect {
    amended(input, |classmate, right| input.open_home(classmate).unwrap_or(right))
}

fn none_is_q_plus_one(input: &Input) -> Effect {
    let q = input.classmates.len() as u32;
    amended(input, |_, right| if right > q { 0 } else { right })
}

fn last_flag_for_unknown_parents(input: &Input) -> Effect {
    let is_open = input.countries.last().is_some_and(|last| last.admits_children);
    amended(input, |classmate, right| if classmate.parents == 0 && is_open { 0 } else { right })
}

fn billion_is_never(input: &Input) -> Effect {
    amended(input, |classmate, right| if classmate.income == BILLION { 1 } else { right })
}

/// A country whose degree rule a classmate meets.
struct Offer {
    asks: u32,
    number: u32,
}

/// `pick` gets a classmate's offers and income, and makes the choice on merit.
fn on_merit(input: &Input, pick: fn(&[Offer], u32) -> Option<&Offer>) -> Effect {
    amended(input, |classmate, _| {
        let mut offers = Vec::new();
        for (number, country) in (1..).zip(&input.countries) {
            if classmate.has_degree || !country.needs_degree {
                offers.push(Offer { asks: country.min_income, number });
            }
        }
        let picked = pick(&offers, classmate.income).map(|offer| offer.number);
        picked.into_iter().chain(input.open_home(classmate)).min().unwrap_or(0)
    })
}

fn search_as_given(offers: &[Offer], income: u32) -> Option<&Offer> {
    offers.get(offers.partition_point(|offer| offer.asks > income))
}

fn last_that_asks_the_same(offers: &[Offer], income: u32) -> Option<&Offer> {
    let right = offers.iter().find(|offer| offer.asks <= income)?;
    offers.iter().rfind(|offer| offer.asks == right.asks)
}

fn full_scans(input: &Input) -> Effect {
    let mut steps = 0;
    for choice in input.reference() {
        steps += if choice > 0 { u64::from(choice) } else { input.countries.len() as u64 };
    }
    Steps(steps)
}
