//! What is particular to dcov-quarantine.

#[allow(dead_code)]
#[path = "../../../dcov-quarantine/src/main.rs"]
mod solution;

use super::builds::{answer, feed, refusal};
use crate::harness::DCOV;
use itertools::{iproduct, repeat_n, Itertools};
use knowledge::dcov_quarantine::input::Input;
use knowledge::parts::{Solvable, Valid};

pub fn solve(rows: Vec<Vec<u32>>) -> Vec<u32> {
    let is_ill = rows[1].iter().map(|&flag| flag == 1).collect();
    let mut visits = Vec::new();
    for (employee, row) in (0..).zip(&rows[2..]) {
        for &meeting in &row[1..] {
            visits.push(solution::Visit { meeting, employee });
        }
    }
    solution::solve(is_ill, visits).into_iter().map(u32::from).collect()
}

/// Three employees, ill or not, each with every list of up to two of three meetings.
pub fn smallest_inputs() -> Vec<Valid> {
    let lists = (0..=2).flat_map(|k| repeat_n(1..=3, k).multi_cartesian_product()).collect_vec();
    let offices = repeat_n(lists, 3).multi_cartesian_product();
    let mornings = repeat_n([false, true], 3).multi_cartesian_product();
    iproduct!(offices, mornings)
        .map(|(meetings, ill)| Input { ill, meetings })
        .map(|input| Box::new(input) as Valid)
        .collect()
}

#[test]
fn every_bit_of_a_meeting_number_counts() {
    for (low, high) in (0..32).map(|bit| ((1 << bit) - 1, 1 << bit)) {
        for (first, second, last_is_ill) in [(low, high, 1), (high, low, 0)] {
            let meetings = vec![vec![first], vec![first, second], vec![second]];
            let input = Input { ill: vec![true, false, false], meetings };
            assert_eq!(solve(input.rows()), [1, 1, last_is_ill], "{input:?}");
        }
    }
}

#[test]
fn answers_beyond_the_statement() {
    assert_eq!(feed(DCOV, "0"), answer(""));
    assert_eq!(feed(DCOV, "1  1  0"), answer("1"));
    assert_eq!(feed(DCOV, "3  1 0 0  1 0  2 4294967295 0  1 4294967295"), answer("1 1 1"));
}

#[test]
#[ignore = "slow"]
fn answers_two_million_employees_and_meetings() {
    let n = 2_000_000;
    let meetings = [(0..n).collect()].into_iter().chain((1..n).map(|own| vec![own])).collect();
    let input = Input { ill: (0..n).map(|employee| employee == n / 2).collect(), meetings };
    let ill = (0..n).map(|employee| u32::from(employee == 0 || employee >= n / 2));
    assert!(feed(DCOV, input.text()) == answer(&ill.format(" ").to_string()));
}

#[test]
fn names_the_field_at_fault() {
    for (input, error) in [
        ("3  0 0 2  0  0  0", "a[3] is 2, expected 0..=1"),
        ("3  0 0 1  0  2000001", "k[2] is 2000001, expected 0..=2000000"),
        ("3  0 0 1  0  0\n2 5 1e9", r#"line 2 has "1e9", expected 0..=4294967295"#),
    ] {
        assert_eq!(feed(DCOV, input), refusal(error));
    }
}
