//! What is particular to madoka-seating.

#[allow(dead_code)]
#[path = "../../../madoka-seating/src/main.rs"]
mod solution;

use super::builds::{answer, feed, refusal, warned};
use crate::harness::MADOKA;
use itertools::{repeat_n, Itertools};
use knowledge::madoka_seating::input::Input;
use knowledge::madoka_seating::lessons::{intake, play};
use knowledge::parts::{Solvable, Valid};
use std::collections::HashMap;

/// The first seating and the warning, or the refusal.
fn attempt(input: &Input) -> Result<(Seating, Option<String>), String> {
    let moves = input.moves.iter().map(|&to| to as u32).collect_vec();
    let first_seating = solution::solve(&moves, &input.seated);
    let warning = solution::checks::examine(&moves, &input.seated, &first_seating)?;
    Ok((first_seating, warning))
}

pub fn solve(rows: Vec<Vec<u32>>) -> Vec<u32> {
    let [_, p, seated] = rows.try_into().unwrap();
    let input = Input { moves: p.iter().map(|&desk| desk as usize - 1).collect(), seated };
    let (first_seating, warning) = attempt(&input).unwrap();
    assert_eq!(warning, None, "{input:?}");
    first_seating
}

/// Every room of up to four desks, from every first seating, after up to six lessons.
pub fn smallest_inputs() -> Vec<Valid> {
    let mut inputs: Vec<Valid> = Vec::new();
    for moves in (2..=4).flat_map(all_moves) {
        let seatings = first_seatings(moves.len()).flat_map(|first| play(&moves, first).take(7));
        for seated in seatings.unique() {
            inputs.push(Box::new(Input { moves: moves.clone(), seated }));
        }
    }
    inputs
}

fn all_moves(n: usize) -> impl Iterator<Item = Vec<usize>> {
    repeat_n(0..n, n).multi_cartesian_product().filter(|moves| intake(moves) > 0)
}

fn first_seatings(n: usize) -> impl Iterator<Item = Vec<u32>> {
    (1..=n as u32).permutations(n)
}

/// Sizes beyond the brute force, where lines join many times.
#[test]
fn agrees_with_the_reference_on_middling_rooms() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let n = rng.usize(2..300);
        let reach = 1 << rng.u32(1..9);
        let moves = (0..n).map(|desk| (desk + 1 + rng.usize(..reach)) % n).collect_vec();
        let mut first = (1..=n as u32).collect_vec();
        rng.shuffle(&mut first);
        let seated = play(&moves, first).nth(rng.usize(..2 * n) >> rng.u32(..6)).unwrap();
        let input = Input { moves, seated };
        if intake(&input.moves) > 0 {
            assert_eq!(solve(input.rows()), input.reference(), "{}", input.text());
        }
    }
}

type Seating = Vec<u32>;

/// A seating in which all newcomers have the same number.
fn originals(seated: &[u32]) -> Seating {
    seated.iter().map(|&pupil| pupil.min(seated.len() as u32 + 1)).collect()
}

/// The smallest first seatings that lead to each last one, in up to nine lessons.
#[derive(Default)]
struct Origins {
    exact: HashMap<Seating, Seating>,
    /// Going by the original pupils alone, for each number of lessons.
    by_originals: HashMap<Seating, HashMap<usize, Seating>>,
}

fn origins(moves: &[usize]) -> Origins {
    let mut origins = Origins::default();
    for first in first_seatings(moves.len()) {
        for (lessons, seated) in play(moves, first.clone()).take(10).enumerate() {
            let by_lessons = origins.by_originals.entry(originals(&seated)).or_default();
            by_lessons.entry(lessons).or_insert(first.clone());
            origins.exact.entry(seated).or_insert(first.clone());
        }
    }
    origins
}

/// Every last seating of up to four desks with numbers up to n + 3, possible or not.
#[test]
fn warns_of_or_refuses_exactly_the_impossible_seatings() {
    for moves in (2..=4).flat_map(all_moves) {
        let n = moves.len();
        let Origins { exact, by_originals } = origins(&moves);
        for seated in repeat_n(1..=n as u32 + 3, n).multi_cartesian_product() {
            let input = Input { moves: moves.clone(), seated };
            let lesson_of = |desk: usize| {
                (input.seated[desk] as usize).saturating_sub(n).div_ceil(intake(&moves))
            };
            let lessons = (0..n).map(lesson_of).max().unwrap();
            let mut entrances = (0..n).filter(|desk| !moves.contains(desk));
            let fitting = by_originals.get(&originals(&input.seated));
            let expected =
                match (exact.get(&input.seated), fitting.and_then(|all| all.get(&lessons))) {
                    (Some(first), _) => Some((first.clone(), false)),
                    (None, Some(first)) if entrances.all(|desk| lesson_of(desk) == lessons) => {
                        Some((first.clone(), true))
                    }
                    _ => None,
                };
            let ending = attempt(&input).ok().map(|(first, warning)| (first, warning.is_some()));
            assert_eq!(ending, expected, "{input:?}");
        }
    }
}

#[test]
fn answers_beyond_the_statement() {
    assert_eq!(feed(MADOKA, "0"), answer(""));
    assert_eq!(feed(MADOKA, "1 1 1"), answer("1"));
    // An odd number of lessons, so the two desks of the cycle have swapped.
    assert_eq!(feed(MADOKA, "3  2 1 1  1 2 4294967294"), answer("2 1 3"));
    assert_eq!(feed(MADOKA, "3  2 1 1  1 2 4294967295"), answer("1 2 3"));
}

#[test]
#[ignore = "slow"]
fn answers_two_million_desks() {
    let n = 2_000_000;
    let moves = (1..n).chain([n - 1]).collect();
    let seated = (n as u32 + 1..2 * n as u32).rev().chain([1]).collect();
    assert!(feed(MADOKA, Input { moves, seated }.text()) == answer(&(1..=n).join(" ")));
}

#[test]
fn warns_of_misnumbered_newcomers() {
    for (input, first, fault) in [
        ("4  2 3 4 4  6 6 1 2", "1 2 3 4", "a[2] is 6"),
        ("3  1 1 1  1 4 4", "1 2 3", "a[3] is 4"),
        ("5  5 5 3 3 1  1 9 2 8 4", "1 3 2 5 4", "a[2] is 9"),
    ] {
        let warning = format!("{fault}, a newcomer out of turn; answered anyway");
        assert_eq!(feed(MADOKA, input), warned(first, &warning));
    }
}

#[test]
fn names_the_field_at_fault() {
    for (input, error) in [
        ("2  1 0  1 3", "p[2] is 0, expected 1..=2"),
        ("2  3 1  1 3", "p[1] is 3, expected 1..=2"),
        ("2  1 1  0 1", "a[1] is 0, expected 1..=4294967295"),
        ("2  2 1  1 2", "p is a permutation, expected at least two equal numbers"),
        ("2  1 1  1 1", "a[2] is 1, but that pupil has another desk too"),
        ("2  1 1  3 4", "a[1] is 3, but after lesson 2, an original pupil belongs there"),
        ("3  2 3 3  5 1 2", "a[2] is 1, but after lesson 2, a newcomer belongs there"),
        ("3  1 1 1  1 2 5", "a[2] is 2, but after lesson 1, that lesson's newcomer belongs there"),
        ("3  1 1 1  1 4 9", "a[2] is 4, but after lesson 3, that lesson's newcomer belongs there"),
        ("3  2 1 1  1 3 5", "no spare pupil is left to start at desk 3"),
        ("2  1 1  2 3  and more", "no spare pupil is left to start at desk 2"),
    ] {
        assert_eq!(feed(MADOKA, input), refusal(error));
    }
}
