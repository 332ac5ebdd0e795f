//! Uses much of itertools at once, and most of all what a cut could lose unnoticed: `impl`s.
#![allow(unused_imports, deprecated)]

use itertools::*;
use itertools::{self as tools, concat, Either, Itertools as _, Permutations};
use std::{collections::BTreeMap, fmt::Debug};

fn show(items: impl Iterator<Item = impl Debug>) {
    println!("{:?}", items.format(" "));
}

/// Also what the iterator tells of its future, at every step.
fn walk(mut items: impl Iterator<Item = impl Debug> + Clone) {
    loop {
        let (hint, count, rest) = (items.size_hint(), items.clone().count(), items.clone());
        let Some(item) = items.next() else { return println!("{hint:?} {count}") };
        print!("{hint:?} {count} {item:?} {:?}, ", (rest.clone().nth(2), rest.last()));
    }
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
    show(sorted(words).chain(sorted_unstable(words)));
    show(words.iter().sorted_by(|a, b| b.len().cmp(&a.len())));
    show(words.iter().sorted_by_key(|word| word.len()));
    show(words.iter().sorted_by_cached_key(|word| word.chars().last()));
    show(numbers.iter().sorted_unstable());
    show(numbers.iter().sorted_unstable_by(|a, b| b.cmp(a)));
    show(numbers.iter().sorted_unstable_by_key(|number| number.unsigned_abs()));

    walk(numbers.iter().dedup());
    walk(numbers.iter().unique());
    show(numbers.iter().unique().rev());
    println!("{:?}", BTreeMap::from_iter(words.iter().counts()));
    println!("{:?}", BTreeMap::from_iter(words.iter().zip(0..).into_group_map()));

    for n in 0..5 {
        show((0..n).tuple_windows().map(|(a, b)| a * b));
        walk((0..n).tuple_windows::<(_, _, _)>());
        println!("{}", (0..n).tuple_windows::<(_, _)>().len());
        show((0..n).tuple_combinations().map(|(a, b)| a * b));
        walk((0..n).tuple_combinations::<(_, _, _)>());
        for len in 0..6 {
            walk((0..n).permutations(len));
            walk(words[..n].iter().combinations(len));
            show((0..n).filter(|at| *at != 1).combinations(len));
            walk((0..n).combinations_with_replacement(len));
            walk((0..n).cartesian_product(&words[..len]));
        }
    }

    let mut rest = numbers.iter();
    println!("{:?}", [4, 4, 7].map(|wanted| rest.find_position(|number| **number == wanted)));
    for (len, run) in &words.iter().chunk_by(|word| word.len()) {
        show(run.take(3).map(|word| (len, word)));
    }
    show(numbers.iter().group_by(|number| **number > 3).into_iter().map(|(key, _)| key));
    let runs = numbers.iter().chunk_by(|number| **number > 0);
    runs.into_iter().collect_vec().into_iter().rev().for_each(|(_, run)| show(run));

    // None of these would end if it visited what the real crate skips.
    println!("{}", (0..60).combinations(30).count() + (0..20).permutations(15).count());
    println!("{}", (0..90).combinations_with_replacement(9).count());
    println!("{}", (0..2_000_000).tuple_combinations::<(_, _, _)>().count());
    show((0..1_000_000).permutations(2).step_by(999_999).take(5));
    show((0_u64..).permutations(3).take(3).chain((0..).combinations(2).take(3)));
    show((0_u64..).cartesian_product(0..0));
    show((0_u64..).chunk_by(|number| *number < 5).into_iter().nth(1).unwrap().1.take(2));

    walk(numbers.iter().positions(|number| *number == 4));
    show(words.iter().positions(|word| word.len() == 2).rev());
    walk(chain!(0..2, [7], Some(9),));
    show(chain![words].chain(chain!()));
    show(tools::zip(words, &numbers).chain(zip(words, &numbers[8..])));

    show(izip!(words));
    show(izip!(words, 0..).take(9));
    show(izip!(&words, 0..6, numbers[..6].iter(), [(); 6],).rev());
    walk(iproduct!(0..2));
    show(iproduct!(words.map(String::from), 0..0));
    walk(tools::iproduct!(0..2, &words[..2], ['a', 'b'],).collect_vec().into_iter());
    walk(iproduct!(0..2, 0..3, 0..2));

    extremes(&numbers);
    tuples_and_merges(&numbers);
    helper_types(&words);
}

fn extremes(numbers: &[i64]) {
    let all = || numbers.iter().copied();
    println!("{:?} {:?}", all().minmax(), all().position_minmax().into_option());
    println!("{:?} {:?}", all().position_max(), all().max_set_by_key(|number| number % 2));
    println!("{} {} {:?}", all().all_equal(), all().all_unique(), all().all_equal_value());
    show(all().k_smallest(3).chain(all().k_largest_relaxed(2)).chain(all().tail(2)));
    let greatest = all().into_grouping_map_by(|number| number % 3).max();
    println!("{:?}", BTreeMap::from_iter(greatest));
}

fn tuples_and_merges(numbers: &[i64]) {
    let all = || numbers.iter().copied();
    show(all().tuples::<(_, _, _)>().chain(all().circular_tuple_windows()));
    println!("{:?} {:?}", all().take(2).collect_tuple::<(_, _)>(), all().next_array::<2>());
    println!("{:?}", multiunzip::<(Vec<_>, Vec<_>, Vec<_>), _>(multizip((0..2, 2..4, all()))));
    walk(all().sorted().dedup_with_count());
    walk((0..3).powerset());
    walk((0..2).map(|_| 0..2).multi_cartesian_product());
    walk((0..4).merge(1..3).interleave(7..9));
    show(kmerge([0..3, 1..2]).get(1..3));
    show(all().chunks(4).into_iter().map(|chunk| chunk.collect_vec()));
}

fn helper_types(words: &[&str]) {
    show(words.iter().zip_longest(0..2).map(|pair| pair.map_left(|word| word.len()).or(9, 9)));
    show(words.iter().with_position().filter(|(position, _)| *position != Position::Middle));
    println!("{}", words.iter().exactly_one().unwrap_err());
    let count = (1..).fold_while(0, |sum, next| match sum {
        0..=9 => FoldWhile::Continue(sum + next),
        _ => FoldWhile::Done(sum),
    });
    println!("{} {:?}", count.into_inner(), words.iter().peeking_next(|word| word.len() == 2));
    for side in [Either::Left(0..2), Either::Right((0..2).rev())] {
        println!("{} {:?}", side.is_left(), side.rev().collect_vec());
    }
}
