//! Uses all that docs/rust.md lists of itertools.
#![allow(unused_imports)]

use itertools::*;
use itertools::{self as tools, concat, Either, Itertools as _, Permutations};
use std::collections::BTreeMap;

fn show(items: impl Iterator<Item = impl std::fmt::Debug>) {
    println!("{:?}", items.format(" "));
}

fn main() {
    let numbers = [3, -1, 4, 4, 1, 5, 100_000_000, 3, 0, i64::MIN];
    let words = ["to", "be", "or", "not", "to", "be"];
    for separator in ["", " ", ", ", "\n", "·"] {
        println!("{} {}", numbers.iter().join(separator), tools::join(words, separator));
        println!("{:>3} {:.1}", words.iter().format(separator), [0.25].iter().format(separator));
        let lines =
            [Vec::from(numbers).into_iter().format(separator).to_string(), (0..0).join(separator)];
        println!(
            "{lines:?} {:?}",
            words.iter().map(|word| word.to_uppercase()).format(separator).to_string()
        );
    }

    show(numbers.iter().sorted().rev());
    show(sorted(words));
    show(words.iter().sorted_by(|a, b| b.len().cmp(&a.len())));
    show(words.iter().sorted_by_key(|word| word.len()));
    show(words.iter().sorted_by_cached_key(|word| word.chars().last()));
    show(numbers.iter().sorted_unstable());
    show(numbers.iter().sorted_unstable_by(|a, b| b.cmp(a)));
    show(numbers.iter().sorted_unstable_by_key(|number| number.unsigned_abs()));

    show(numbers.iter().dedup().clone());
    show(numbers.iter().unique());
    show(numbers.iter().unique().rev());
    println!("{:?}", BTreeMap::from_iter(words.iter().counts()));
    println!("{:?}", BTreeMap::from_iter(words.iter().zip(0..).into_group_map()));

    for n in 0..5 {
        show((0..n).tuple_windows().map(|(a, b)| a * b));
        show((0..n).tuple_windows::<(_, _, _)>());
        for len in 0..6 {
            show((0..n).permutations(len));
            show(words[..n].iter().combinations(len));
        }
    }

    show(izip!(words));
    show(izip!(words, 0..).take(9));
    show(izip!(&words, 0..6, numbers[..6].iter(), [(); 6],).rev());
    show(iproduct!(0..2));
    show(iproduct!(words.map(String::from), 0..0));
    show(tools::iproduct!(0..2, &words[..2], ['a', 'b'],).collect_vec().into_iter());
}
