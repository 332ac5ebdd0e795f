//! What is particular to emigration.

#[allow(dead_code)]
#[path = "../../../emigration/src/main.rs"]
mod solution;

use super::builds::{answer, feed, refusal};
use crate::harness::EMIGRATION;
use itertools::{iproduct, izip, repeat_n, Itertools};
use knowledge::emigration::input::{Classmate, Country, Input};
use knowledge::parts::{Solvable, Valid};

pub fn solve(rows: Vec<Vec<u32>>) -> Vec<u32> {
    let [_, a, b, c, _, x, y, z] = rows.try_into().unwrap();
    let countries = izip!(a, b, c).map(|(a, b, c)| solution::Country {
        min_income: a,
        needs_degree: b == 1,
        admits_children: c == 1,
    });
    let classmates = izip!(x, y, z).map(|(x, y, z)| solution::Classmate {
        income: x,
        has_degree: y == 1,
        parents: z,
    });
    solution::solve(&countries.collect_vec(), classmates)
}

/// Every list of up to three countries asking 1, 2 or 3, each with every kind of classmate.
pub fn smallest_inputs() -> Vec<Valid> {
    let kinds = iproduct!(1..=3, 0..=1, 0..=1).map(|(a, b, c)| Country::of(a, b, c));
    let mut inputs: Vec<Valid> = Vec::new();
    for n in 1..=3 {
        let classmates = iproduct!(0..=3, 0..=1, 0..=n).map(|(x, y, z)| Classmate::of(x, y, z));
        for countries in repeat_n(kinds.clone(), n as usize).multi_cartesian_product() {
            inputs.push(Box::new(Input { countries, classmates: classmates.clone().collect() }));
        }
    }
    inputs
}

#[test]
fn searches_staircases_of_every_length_and_mix() {
    for (n, degree_every) in iproduct!(1..70, [1, 2, 5, 100]) {
        let countries = (1..=n).map(|number| Country {
            min_income: n - number + 1,
            needs_degree: number % degree_every == 0,
            admits_children: false,
        });
        let classmates = iproduct!(0..=2 * n, 0..=1).map(|(x, y)| Classmate::of(x, y, 0));
        let input = Input { countries: countries.collect(), classmates: classmates.collect() };
        assert_eq!(solve(input.rows()), input.brute_force(), "{}", input.text());
    }
}

#[test]
fn answers_beyond_the_statement() {
    assert_eq!(feed(EMIGRATION, "0  1 5 1 0"), answer("0"));
    assert_eq!(feed(EMIGRATION, "1 5 0 0  0"), answer(""));
    assert_eq!(
        feed(EMIGRATION, "1 4294967295 0 0  2 4294967294 4294967295 0 0 0 0"),
        answer("0 1")
    );
}

#[test]
#[ignore = "slow"]
fn answers_two_million_countries_and_classmates() {
    let n = 2_000_000;
    let countries = (1..=n).map(|number| Country::of(n - number, 0, 0)).collect();
    let classmates = (0..n).map(|income| Classmate::of(income, income % 2, n)).collect();
    assert!(
        feed(EMIGRATION, Input { countries, classmates }.text())
            == answer(&(1..=n).rev().join(" "))
    );
}

#[test]
fn names_the_field_at_fault() {
    for (input, error) in [
        ("2 5 -1", r#"line 1 has "-1", expected 0..=4294967295"#),
        ("2 5 5 0 2 0 0 0", "b[2] is 2, expected 0..=1"),
        ("1 5 0 2 0", "c[1] is 2, expected 0..=1"),
        ("1 5 0 0 2000001", "Q is 2000001, expected 0..=2000000"),
        ("1 5 0 0 1 4294967296", r#"line 1 has "4294967296", expected 0..=4294967295"#),
        ("1 5 0 0 1 5 300 0", "y[1] is 300, expected 0..=1"),
        ("2 5 5 0 0 0 0 3 1 1 1 0 0 0 0 2 7", "z[3] is 7, expected 0..=2"),
    ] {
        assert_eq!(feed(EMIGRATION, input), refusal(error));
    }
}
