//! An everyday solution: repeated squaring, and the spare pupils in an ordered set.

use itertools::Itertools;
use proconio::{input, marker::Usize1};
use std::collections::BTreeSet;

fn main() {
    input! {
        n: usize,
        moves: [Usize1; n],
        seated: [usize; n],
    }
    let entrances = n - moves.iter().unique().count();
    let newest = seated.iter().max().unwrap();
    let mut lessons = (newest - n) / entrances;

    let mut destinations = (0..n).collect_vec();
    let mut jump = moves;
    while lessons > 0 {
        if lessons % 2 == 1 {
            destinations = destinations.iter().map(|&desk| jump[desk]).collect();
        }
        jump = jump.iter().map(|&desk| jump[desk]).collect();
        lessons /= 2;
    }

    let mut spare: BTreeSet<usize> = (1..=n).collect();
    for pupil in &seated {
        spare.remove(pupil);
    }

    let mut first_seating = Vec::new();
    let mut is_reached = vec![false; n];
    for destination in destinations {
        let survivor = seated[destination];
        if is_reached[destination] {
            let pupil = *spare.range(survivor..).next().unwrap();
            spare.remove(&pupil);
            first_seating.push(pupil);
        } else {
            is_reached[destination] = true;
            first_seating.push(survivor);
        }
    }
    println!("{}", first_seating.iter().join(" "));
}
