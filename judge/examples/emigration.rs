//! An everyday solution: the lowest income asked so far only falls, so it can be searched.

use itertools::{izip, Itertools};
use proconio::input;

fn main() {
    input! {
        n: usize,
        min_income: [u32; n],
        needs_degree: [usize; n],
        admits_children: [u8; n],
        q: usize,
        income: [u32; q],
        has_degree: [usize; q],
        parents: [usize; q],
    }

    // Without a degree and with one: the least that any country up to each one asks.
    let mut least_asked = [vec![], vec![]];
    for (degree, list) in least_asked.iter_mut().enumerate() {
        let mut least = u32::MAX;
        for country in 0..n {
            if needs_degree[country] <= degree {
                least = least.min(min_income[country]);
            }
            list.push(least);
        }
    }

    let mut chosen = Vec::new();
    for (income, degree, parents) in izip!(income, has_degree, parents) {
        let mut country = least_asked[degree].partition_point(|&asked| asked > income) + 1;
        if parents > 0 && admits_children[parents - 1] == 1 {
            country = country.min(parents);
        }
        chosen.push(if country <= n { country } else { 0 });
    }
    println!("{}", chosen.iter().join(" "));
}
