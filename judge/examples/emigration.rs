//! An everyday solution: prefix minima, searched with `partition_point`.

use itertools::{izip, Itertools};
use proconio::input;

fn main() {
    input! {
        n: usize,
        a: [u32; n],
        b: [u8; n],
        c: [u8; n],
        q: usize,
        x: [u32; q],
        y: [usize; q],
        z: [usize; q],
    }
    let lowest_so_far = [0, 1].map(|degree| {
        let mut lowest = u32::MAX;
        let lower = |(&income, &needs_degree): (&u32, &u8)| {
            if needs_degree <= degree {
                lowest = lowest.min(income);
            }
            lowest
        };
        izip!(&a, &b).map(lower).collect_vec()
    });
    let mut chosen = izip!(x, y, z).map(|(income, degree, parents)| {
        let mut country = lowest_so_far[degree].partition_point(|&asked| asked > income) + 1;
        if parents > 0 && c[parents - 1] == 1 {
            country = country.min(parents);
        }
        country % (n + 1)
    });
    println!("{}", chosen.join(" "));
}
