//! An everyday solution: the attendees of each meeting, replayed in order.

use proconio::{fastout, input};
use std::collections::BTreeMap;

#[fastout]
fn main() {
    input! {
        n: usize,
        mut ill: [u8; n],
        meetings: [[u32]; n],
    }

    let mut attendees: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (employee, own_meetings) in meetings.iter().enumerate() {
        for &meeting in own_meetings {
            attendees.entry(meeting).or_default().push(employee);
        }
    }

    for present in attendees.values() {
        if present.iter().any(|&employee| ill[employee] == 1) {
            for &employee in present {
                ill[employee] = 1;
            }
        }
    }

    for flag in ill {
        print!("{flag} ");
    }
    println!();
}
