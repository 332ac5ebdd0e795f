//! Uses what only earlier stand-ins had, so it does not build on the real crates. On the case
//! `small`, it prints the answer.

use itertools::{Choices, Itertools};
use proconio::{input, source::line::LineSource, OnceSource, Source, Token, BLOCK};

fn number(token: Token) -> usize {
    token.parse::<usize>().unwrap() % BLOCK
}

fn pairs(items: &[u8], in_any_order: bool) -> Choices<u8> {
    if in_any_order {
        items.iter().copied().permutations(2)
    } else {
        items.iter().copied().combinations(2)
    }
}

fn main() {
    assert_eq!(number(proconio::lock_stdin().next_token().unwrap()), 3);

    let line: OnceSource<_> = LineSource::from("2");
    input! { from line, last: u8 }

    // The real crate would still be borrowing the items.
    let mut items = [0, 1, last];
    for pair in items.iter().copied().combinations(2) {
        items[2] = pair[0];
    }
    let last_pair = pairs(&items, true).last().unwrap();
    println!("{} {}", last_pair.iter().format(" "), pairs(&items, false).count() - 3);
}
