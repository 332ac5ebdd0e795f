use std::{cmp::Ordering, vec::IntoIter as Sorted};

fn rearranged<I: Iterator>(items: I, sort: impl FnOnce(&mut [I::Item])) -> Sorted<I::Item> {
    let mut items: Vec<I::Item> = items.collect();
    sort(&mut items);
    items.into_iter()
}
