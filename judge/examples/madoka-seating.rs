//! An everyday solution: repeated squaring, and the spare pupils in an ordered set.

use itertools::Itertools;
use proconio::{input, marker::Usize1};
use std::collections::{BTreeSet, HashSet};

fn main() {
    input! { n: usize, mut p: [Usize1; n], a: [usize; n] }
    let mut lessons = (a.iter().max().unwrap() - n) / (n - p.iter().unique().count());
    let mut end = (0..n).collect_vec();
    while lessons > 0 {
        if lessons % 2 == 1 {
            end = end.iter().map(|&desk| p[desk]).collect();
        }
        p = p.iter().map(|&desk| p[desk]).collect();
        lessons /= 2;
    }
    let mut waiting: HashSet<usize> = a.iter().copied().collect();
    let mut spare: BTreeSet<usize> = (1..=n).filter(|pupil| !waiting.contains(pupil)).collect();
    let first = end.into_iter().map(|desk| {
        waiting.take(&a[desk]).unwrap_or_else(|| {
            let lowest = *spare.range(a[desk]..).next().unwrap();
            spare.take(&lowest).unwrap()
        })
    });
    println!("{}", first.format(" "));
}
