//! Stands in for the everyday part of the itertools crate, which the judges lack.
#![allow(dead_code, unused_imports)]

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display, Formatter, Octal, Write};
use std::{cell::Cell, cmp::Ordering, convert::TryInto, hash::Hash, iter, vec};

// The real crate's other names, as empty modules, so that an unused import resolves.
macro_rules! unused {
    ($($name:ident)*) => { $(#[allow(non_snake_case)] pub mod $name {})* };
}
unused! {
    all any assert_equal chain cloned concat cons_tuples diff_with enumerate equal fold free
    interleave intersperse iterate kmerge kmerge_by max merge merge_join_by min multipeek
    multiunzip multizip partition peek_nth process_results put_back repeat_n rev structs unfold
    zip zip_eq Combinations CombinationsWithReplacement Diff Either EitherOrBoth FoldWhile
    GroupBy MinMaxResult MultiProduct PeekingNext Permutations Position Product Tuples Unique Zip
}

#[macro_export]
macro_rules! stand_in_izip {
    ($first:expr $(,)?) => { ::std::iter::IntoIterator::into_iter($first) };
    ($first:expr, $second:expr $(,)?) => { ::std::iter::zip($first, $second) };
    ($first:expr, $($rest:expr),+ $(,)?) => {
        $crate::stand_in_izip!($first)$(.zip($rest))+
            .map($crate::stand_in_flatten!(first => (first) $($rest),+))
    };
}

// Exported and renamed, because edition 2015 has no other way to give a macro a path.
pub use stand_in_izip as izip;

/// A closure that turns `((a, b), c)` into `(a, b, c)`. Each step's `item` is a new name.
#[macro_export]
macro_rules! stand_in_flatten {
    ($nested:pat => $flat:tt) => { |$nested| $flat };
    ($nested:pat => ($($flat:ident),*) $next:expr $(, $rest:expr)*) => {
        $crate::stand_in_flatten!(($nested, item) => ($($flat,)* item) $($rest),*)
    };
}

// If mentioned: iproduct
#[macro_export]
macro_rules! stand_in_iproduct {
    ($first:expr $(,)?) => { $crate::stand_in_izip!($first).map(|item| (item,)) };
    ($first:expr, $($rest:expr),+ $(,)?) => {
        $crate::stand_in_izip!($first)$(.flat_map($crate::itertools::paired_with($rest)))+
            .map($crate::stand_in_flatten!(first => (first) $($rest),+))
    };
}

pub use stand_in_iproduct as iproduct;

pub fn paired_with<T: Clone, J: Iterator + Clone>(
    right: impl IntoIterator<IntoIter = J>,
) -> impl Fn(T) -> iter::Zip<iter::Repeat<T>, J> + Clone {
    let right = right.into_iter();
    move |left| iter::repeat(left).zip(right.clone())
}
// End if

// If mentioned: join
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().join(separator)
}
// End if

// If mentioned: sorted
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> vec::IntoIter<T> {
    items.into_iter().sorted()
}
// End if

impl<I: Iterator> Itertools for I {}

#[rustfmt::skip] // It would give each `where` four lines.
pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn format(self, separator: &str) -> Format<'_, Self> {
        Format { items: Cell::new(Some(self)), separator }
    }

    // If mentioned: join
    fn join(&mut self, separator: &str) -> String where Self::Item: Display {
        let Some(mut text) = self.next().map(|first| first.to_string()) else { return "".into() };
        self.for_each(|item| {
            text.push_str(separator);
            write!(text, "{}", item).unwrap();
        });
        text
    }
    // End if

    // If mentioned: sorted sorted_by sorted_by_key sorted_by_cached_key
    fn sorted(self) -> vec::IntoIter<Self::Item> where Self::Item: Ord {
        rearranged(self, |items| items.sort())
    }

    fn sorted_by<F>(self, compare: F) -> vec::IntoIter<Self::Item>
    where F: FnMut(&Self::Item, &Self::Item) -> Ordering {
        rearranged(self, |items| items.sort_by(compare))
    }

    fn sorted_by_key<K: Ord, F>(self, key: F) -> vec::IntoIter<Self::Item>
    where F: FnMut(&Self::Item) -> K {
        rearranged(self, |items| items.sort_by_key(key))
    }

    fn sorted_by_cached_key<K: Ord, F>(self, key: F) -> vec::IntoIter<Self::Item>
    where F: FnMut(&Self::Item) -> K {
        rearranged(self, |items| items.sort_by_cached_key(key))
    }
    // End if

    // If mentioned: sorted_unstable sorted_unstable_by sorted_unstable_by_key
    fn sorted_unstable(self) -> vec::IntoIter<Self::Item> where Self::Item: Ord {
        rearranged(self, |items| items.sort_unstable())
    }

    fn sorted_unstable_by<F>(self, compare: F) -> vec::IntoIter<Self::Item>
    where F: FnMut(&Self::Item, &Self::Item) -> Ordering {
        rearranged(self, |items| items.sort_unstable_by(compare))
    }

    fn sorted_unstable_by_key<K: Ord, F>(self, key: F) -> vec::IntoIter<Self::Item>
    where F: FnMut(&Self::Item) -> K {
        rearranged(self, |items| items.sort_unstable_by_key(key))
    }
    // End if

    // If mentioned: counts into_group_map
    fn counts(self) -> HashMap<Self::Item, usize> where Self::Item: Eq + Hash {
        let mut counts = HashMap::new();
        self.for_each(|item| *counts.entry(item).or_default() += 1);
        counts
    }

    fn into_group_map<K: Eq + Hash, V>(self) -> HashMap<K, Vec<V>>
    where Self: Iterator<Item = (K, V)> {
        let mut groups = HashMap::<K, Vec<V>>::new();
        self.for_each(|(key, value)| groups.entry(key).or_default().push(value));
        groups
    }
    // End if

    // If mentioned: dedup unique tuple_windows permutations combinations
    fn dedup(self) -> Dedup<Self, Self::Item> where Self::Item: PartialEq {
        Dedup { items: self, next: None }
    }

    fn unique(self) -> UniqueItems<Self, Self::Item> where Self::Item: Clone + Eq + Hash {
        UniqueItems { items: self, seen: HashSet::new() }
    }

    fn tuple_windows<T: Window<Item = Self::Item>>(self) -> Windows<Self, T> {
        Windows { items: self, last: None }
    }

    fn permutations(self, len: usize) -> Choices<Self::Item> where Self::Item: Clone {
        Choices::new(self.collect(), len, true)
    }

    fn combinations(self, len: usize) -> Choices<Self::Item> where Self::Item: Clone {
        Choices::new(self.collect(), len, false)
    }
    // End if
}

fn rearranged<I: Iterator>(items: I, sort: impl FnOnce(&mut [I::Item])) -> vec::IntoIter<I::Item> {
    let mut items = items.collect_vec();
    sort(&mut items);
    items.into_iter()
}

// If mentioned: dedup unique tuple_windows permutations combinations
#[derive(Clone)]
pub struct Dedup<I, T> {
    items: I,
    next: Option<T>,
}

impl<T: PartialEq, I: Iterator<Item = T>> Iterator for Dedup<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let item = self.next.take().or_else(|| self.items.next())?;
        self.next = self.items.find(|other| *other != item);
        Some(item)
    }
}

#[derive(Clone)]
pub struct UniqueItems<I, T> {
    items: I,
    seen: HashSet<T>,
}

impl<T: Clone + Eq + Hash, I: Iterator<Item = T>> Iterator for UniqueItems<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.items.find(|item| seen.insert(item.clone()))
    }
}

impl<T: Clone + Eq + Hash, I: DoubleEndedIterator<Item = T>> DoubleEndedIterator
    for UniqueItems<I, T>
{
    fn next_back(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.items.rfind(|item| seen.insert(item.clone()))
    }
}

/// A tuple whose items all have one type.
pub trait Window: Clone {
    type Item;
    fn fill(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
    fn slide(self, item: Self::Item) -> Self;
}

/// Implements `Window` for tuples of this length and of every shorter one.
macro_rules! windows {
    (@type $name:ident) => { T };
    ($only:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<T: Clone> Window for (T, $(windows!(@type $rest)),+) {
            type Item = T;
            fn fill(items: &mut impl Iterator<Item = T>) -> Option<Self> {
                let $first = items.next()?;
                $(let $rest = items.next()?;)+
                Some(($first, $($rest),+))
            }
            fn slide(self, item: T) -> Self {
                let (_, $($rest),+) = self;
                ($($rest,)+ item)
            }
        }
        windows!($($rest)+);
    };
}
windows!(a b c d e f g h i j k l);

#[derive(Clone)]
pub struct Windows<I, T> {
    items: I,
    last: Option<T>,
}

impl<I: Iterator, T: Window<Item = I::Item>> Iterator for Windows<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.last = match self.last.take() {
            Some(last) => self.items.next().map(|item| last.slide(item)),
            None => T::fill(&mut self.items),
        };
        self.last.clone()
    }
}

/// The ways to choose `len` items, in lexicographic order of their positions.
#[derive(Clone)]
pub struct Choices<T> {
    items: Vec<T>,
    len: usize,
    order_matters: bool,
    /// The first `len` are the next choice. For permutations the others follow, rising.
    positions: Option<Vec<usize>>,
}

impl<T> Choices<T> {
    fn new(items: Vec<T>, len: usize, order_matters: bool) -> Self {
        let positions = (len <= items.len()).then(|| (0..items.len()).collect());
        Choices { items, len, order_matters, positions }
    }
}

impl<T: Clone> Iterator for Choices<T> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        let (items, positions) = (&self.items, self.positions.as_mut()?);
        let choice = positions[..self.len].iter().map(|&at| items[at].clone()).collect();
        let advance = if self.order_matters { next_permutation } else { next_combination };
        if advance(positions, self.len).is_none() {
            self.positions = None;
        }
        Some(choice)
    }
}

fn next_permutation(positions: &mut [usize], len: usize) -> Option<()> {
    positions[len..].reverse(); // Skips the orders that differ only beyond `len`.
    let rise = positions.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let higher = positions.iter().rposition(|&at| at > positions[rise])?;
    positions.swap(rise, higher);
    positions[rise + 1..].reverse();
    Some(())
}

fn next_combination(positions: &mut [usize], len: usize) -> Option<()> {
    let movable = (0..len).rfind(|&at| positions[at] < positions.len() - len + at)?;
    let start = positions[movable] + 1;
    positions[movable..len].iter_mut().zip(start..).for_each(|(at, new)| *at = new);
    Some(())
}
// End if

pub struct Format<'a, I> {
    items: Cell<Option<I>>,
    separator: &'a str,
}

impl<I: Iterator> Format<'_, I> {
    fn take(&self) -> I {
        self.items.take().expect("a `Format` is shown only once")
    }
}

macro_rules! show_as {
    ($($style:ident)*) => {$(
        impl<T: fmt::$style, I: Iterator<Item = T>> fmt::$style for Format<'_, I> {
            fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
                self.take().enumerate().try_for_each(|(at, item)| {
                    out.write_str(if at == 0 { "" } else { self.separator })?;
                    fmt::$style::fmt(&item, out)
                })
            }
        }
    )*};
}
show_as!(Display Debug);

/// Takes the place of `ToString` for a vector of integers, which the bound `Octal` singles out: a
/// call to the formatter costs more than the digits do. Were it for any iterator, older compilers
/// would choose it for other items too.
impl<T: Copy + Display + Octal + TryInto<u32>> Format<'_, vec::IntoIter<T>> {
    #[allow(clippy::inherent_to_string_shadow_display)]
    pub fn to_string(&self) -> String {
        const BLOCK: usize = 1 << 12;
        let &[separator] = self.separator.as_bytes() else { return format!("{}", self) };
        let numbers = self.take();
        let mut text = Vec::with_capacity(numbers.len() * 8);
        let (mut block, mut len) = ([0; BLOCK + 64], 0);
        for number in numbers {
            if len >= BLOCK {
                text.extend(&block[..len]);
                len = 0;
            }
            len += write_number(number, &mut block[len..len + 63]) + 1;
            block[len - 1] = separator;
        }
        text.extend(&block[..len.saturating_sub(1)]);
        String::from_utf8(text).expect("digits and the separator are ASCII")
    }
}

/// Writes `number` at the start of `text` and returns its length. Later bytes may change too.
#[inline(always)]
fn write_number(number: impl Copy + Display + TryInto<u32>, text: &mut [u8]) -> usize {
    match number.try_into() {
        Ok(digit @ 0..=9) => {
            text[0] = b'0' + digit as u8;
            1
        }
        Ok(number @ 10..=99_999_999) => {
            let four_digits = |part: u32| u64::from(FOUR_DIGITS[part as usize]);
            let digits = four_digits(number / 10_000) | (four_digits(number % 10_000) << 32);
            let zeros = digits.trailing_zeros() as usize / 8 % 8;
            let ascii = digits | u64::from_le_bytes(*b"00000000");
            text[..8].copy_from_slice(&(ascii >> (8 * zeros)).to_le_bytes());
            8 - zeros
        }
        _ => {
            let digits = number.to_string();
            text[..digits.len()].copy_from_slice(digits.as_bytes());
            digits.len()
        }
    }
}

/// The digits of each number below 10,000, one to a byte, first digit lowest.
static FOUR_DIGITS: [u32; 10_000] = {
    let (mut table, mut at) = ([0; 10_000], 1);
    while at < 10_000 {
        table[at] = (table[at / 10] >> 8) | ((at as u32 % 10) << 24);
        at += 1;
    }
    table
};
