//! An everyday solution: the attendees of each meeting, replayed in order.

use itertools::Itertools;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize, mut ill: [u8; n], lists: [[u32]; n] }
    let visits = (0..n).flat_map(|who| lists[who].iter().map(move |meeting| (meeting, who)));
    for (_, present) in visits.into_group_map().into_iter().sorted() {
        if present.iter().any(|&who| ill[who] == 1) {
            present.iter().for_each(|&who| ill[who] = 1);
        }
    }
    for flag in ill {
        print!("{flag} ");
    }
    println!();
}
