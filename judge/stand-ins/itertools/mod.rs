// when: sorted_by sorted_unstable_by
use std::cmp::Ordering;

// when: join
use std::fmt::Display;

// when: counts into_group_map
use std::{collections::HashMap, hash::Hash};

// when: sorted sorted_by* sorted_unstable*
use std::vec::IntoIter as Sorted;

/// More methods for every iterator.
pub trait Itertools: Iterator + Sized {
    /// The items as a `Vec`.
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    // when: format join Format
    /// Shows the items with `separator` between them, when it is itself shown.
    fn format(self, separator: &str) -> Format<'_, Self> {
        Format { items: Some(self).into(), separator }
    }

    // when: join
    /// The items as text, with `separator` between them.
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        let least_len = self.size_hint().0.saturating_mul(separator.len() + 1);
        let mut text = String::with_capacity(least_len);
        // By way of `format`, one formatter serves all the items.
        std::fmt::write(&mut text, format_args!("{}", self.format(separator))).unwrap();
        text
    }

    // when: sorted
    /// The items in rising order. Equal ones keep their order.
    fn sorted(self) -> Sorted<Self::Item>
    where
        Self::Item: Ord,
    {
        rearranged(self, |items| items.sort())
    }

    // when: sorted_by
    /// The items in the order of `compare`.
    fn sorted_by<F>(self, compare: F) -> Sorted<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        rearranged(self, |items| items.sort_by(compare))
    }

    // when: sorted_by_key
    /// The items in the order of their keys.
    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> Sorted<Self::Item> {
        rearranged(self, |items| items.sort_by_key(key))
    }

    // when: sorted_by_cached_key
    /// The items in the order of their keys, each of which is worked out once.
    fn sorted_by_cached_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> Sorted<Self::Item> {
        rearranged(self, |items| items.sort_by_cached_key(key))
    }

    // when: sorted_unstable
    /// The items in rising order. Equal ones may change places.
    fn sorted_unstable(self) -> Sorted<Self::Item>
    where
        Self::Item: Ord,
    {
        rearranged(self, |items| items.sort_unstable())
    }

    // when: sorted_unstable_by
    /// The items in the order of `compare`. Equal ones may change places.
    fn sorted_unstable_by<F>(self, compare: F) -> Sorted<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        rearranged(self, |items| items.sort_unstable_by(compare))
    }

    // when: sorted_unstable_by_key
    /// The items in the order of their keys. Equal ones may change places.
    fn sorted_unstable_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> Sorted<Self::Item> {
        rearranged(self, |items| items.sort_unstable_by_key(key))
    }

    // when: counts
    /// How often each item occurs.
    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut tally = HashMap::new();
        for item in self {
            *tally.entry(item).or_default() += 1;
        }
        tally
    }

    // when: into_group_map
    /// The values that go with each key.
    fn into_group_map<K: Eq + Hash, V>(self) -> HashMap<K, Vec<V>>
    where
        Self: Iterator<Item = (K, V)>,
    {
        let mut groups: HashMap<K, Vec<V>> = HashMap::new();
        for (key, value) in self {
            groups.entry(key).or_default().push(value);
        }
        groups
    }

    // when: find_position
    /// The first item that is wanted, with its position.
    fn find_position<P>(&mut self, mut is_wanted: P) -> Option<(usize, Self::Item)>
    where
        P: FnMut(&Self::Item) -> bool,
    {
        self.enumerate().find(|(_, item)| is_wanted(item))
    }

    // when: positions
    /// The positions of the items that are wanted.
    fn positions<P: FnMut(Self::Item) -> bool>(
        self,
        is_wanted: P,
    ) -> positions::Positions<Self, P> {
        positions::Positions { items: self.enumerate(), is_wanted }
    }

    // when: dedup
    /// The first of each run of equal items.
    fn dedup(self) -> dedup::Dedup<Self, Self::Item>
    where
        Self::Item: PartialEq,
    {
        dedup::Dedup { items: self.fuse(), ahead: None }
    }

    // when: unique
    /// The items that have not occurred before.
    fn unique(self) -> unique::Unique<Self, Self::Item>
    where
        Self::Item: Clone + Eq + std::hash::Hash,
    {
        unique::Unique { items: self, seen: Default::default() }
    }

    // when: tuple_windows
    /// Every tuple of items that follow one another.
    fn tuple_windows<T: tuple::Tuple<Item = Self::Item>>(self) -> windows::Windows<Self, T> {
        windows::Windows { items: self.fuse(), window: None }
    }

    // when: chunk_by
    /// The runs of items that have equal keys.
    fn chunk_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> runs::Runs<K, Self, F> {
        runs::Runs::new(self, key)
    }

    // when: group_by
    /// The older name of `chunk_by`.
    fn group_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> runs::Runs<K, Self, F> {
        runs::Runs::new(self, key)
    }

    // when: cartesian_product
    /// Each item paired with each of `rights`.
    fn cartesian_product<J: IntoIterator>(
        self,
        rights: J,
    ) -> product::Product<Self, Self::Item, J::IntoIter> {
        product::of(self, rights)
    }

    // when: permutations
    /// Every way to choose `len` items in any order.
    fn permutations(self, len: usize) -> choices::Choices<Self, Self::Item, any_order::AnyOrder>
    where
        Self::Item: Clone,
    {
        choices::Choices::new(self, any_order::rule(len))
    }

    // when: combinations
    /// Every way to choose `len` items in their own order.
    fn combinations(self, len: usize) -> choices::Choices<Self, Self::Item, rising::Rising<1>>
    where
        Self::Item: Clone,
    {
        choices::Choices::new(self, rising::rule(len))
    }

    // when: combinations_with_replacement
    /// Every way to choose `len` items in their own order, each any number of times.
    fn combinations_with_replacement(
        self,
        len: usize,
    ) -> choices::Choices<Self, Self::Item, rising::Rising<0>> {
        choices::Choices::new(self, rising::rule(len))
    }

    // when: tuple_combinations
    /// Every way to fill a tuple with items in their own order.
    fn tuple_combinations<T: tuple::Tuple<Item = Self::Item>>(self) -> picks::Picks<Self, T>
    where
        T::Tail: picks::Pick<Self>,
    {
        picks::Picks { items: self, row: None }
    }
}

impl<I: Iterator> Itertools for I {}

// when: join
/// The items as text, with `separator` between them.
pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    Itertools::join(&mut items.into_iter(), separator)
}

// when: sorted
/// The items in rising order. Equal ones keep their order.
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Sorted<T> {
    Itertools::sorted(items.into_iter())
}

// when: sorted_unstable
/// The items in rising order. Equal ones may change places.
pub fn sorted_unstable<T: Ord>(items: impl IntoIterator<Item = T>) -> Sorted<T> {
    Itertools::sorted_unstable(items.into_iter())
}

// when: sorted sorted_by* sorted_unstable*
/// The items in the order that `arrange` gives them.
fn rearranged<I: Iterator>(items: I, arrange: impl FnOnce(&mut [I::Item])) -> Sorted<I::Item> {
    let mut items = items.collect_vec();
    arrange(&mut items);
    items.into_iter()
}

// when: combinations combinations_with_replacement tuple_combinations
/// The number of ways to choose `k` of `n`, unless that overflows.
fn binomial(n: usize, k: usize) -> Option<usize> {
    if k > n {
        return Some(0);
    }
    let mut ways = 1;
    for taken in 0..k.min(n - k) {
        let more_ways = ways as u128 * (n - taken) as u128 / (taken as u128 + 1);
        ways = std::convert::TryInto::try_into(more_ways).ok()?;
    }
    Some(ways)
}

// when: zip
pub use std::iter::zip;

// when: chain
/// Walks through any number of iterables, one after the other.
#[macro_export]
macro_rules! stand_in_chain {
    () => {
        ::std::iter::empty()
    };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        ::std::iter::IntoIterator::into_iter($first)$(.chain($rest))*
    };
}
// when: chain
pub use stand_in_chain as chain;

// when: izip iproduct
/// Walks through any number of iterables side by side.
#[macro_export]
macro_rules! stand_in_izip {
    // A closure that turns `((a, b), c)` into `(a, b, c)`. Each `item` is a new name.
    (@flattener $nested:pat => $flat:tt) => {
        |$nested| $flat
    };
    (@flattener $nested:pat => ($($flat:ident),*) $second:expr $(, $rest:expr)*) => {
        $crate::stand_in_izip!(@flattener ($nested, item) => ($($flat,)* item) $($rest),*)
    };

    ($first:expr $(,)?) => {
        ::std::iter::IntoIterator::into_iter($first)
    };
    ($first:expr, $second:expr $(,)?) => {
        ::std::iter::zip($first, $second)
    };
    ($first:expr, $($rest:expr),+ $(,)?) => {
        $crate::stand_in_izip!($first)
            $(.zip($rest))+
            .map($crate::stand_in_izip!(@flattener item => (item) $($rest),+))
    };
}
// when: izip iproduct
pub use stand_in_izip as izip;

// when: iproduct
/// Walks through every tuple that takes one item from each iterable.
#[macro_export]
macro_rules! stand_in_iproduct {
    // Products of two, which give `((a, b), c)`.
    (@nested $first:expr) => {
        $first
    };
    (@nested $first:expr, $second:expr $(, $rest:expr)*) => {
        $crate::stand_in_iproduct!(
            @nested $crate::itertools::stand_in_product($first, $second) $(, $rest)*
        )
    };

    ($first:expr $(,)?) => {
        $crate::stand_in_izip!($first).map(|item| (item,))
    };
    ($first:expr, $($rest:expr),+ $(,)?) => {
        $crate::stand_in_iproduct!(@nested $crate::stand_in_izip!($first), $($rest),+)
            .map($crate::stand_in_izip!(@flattener item => (item) $($rest),+))
    };
}
// when: iproduct
pub use {self::product::of as stand_in_product, stand_in_iproduct as iproduct};

// when: format join Format
pub use self::format::Format;

// when: permutations
/// The rule of permutations.
mod any_order;

// when: permutations combinations combinations_with_replacement
/// Walks through the ways to choose some items, and fetches an item only when it is first chosen.
mod choices;

// when: dedup
/// The iterator of `dedup`.
mod dedup;

// when: format join Format
/// Shows items with a separator between them.
mod format;

// when: tuple_combinations
/// The iterator of `tuple_combinations`: nested loops, one for each place in the tuple.
mod picks;

// when: positions
/// The iterator of `positions`.
mod positions;

// when: cartesian_product iproduct
/// The iterator of a product of two.
mod product;

// when: combinations combinations_with_replacement
/// The rule of combinations.
mod rising;

// when: chunk_by group_by
/// Runs of items with equal keys. A run is stored only if the next is asked for while it is in use.
mod runs;

// when: tuple_combinations tuple_windows
/// Lets one piece of code serve tuples of any length.
mod tuple;

// when: unique
/// The iterator of `unique`.
mod unique;

// when: tuple_windows
/// The iterator of `tuple_windows`.
mod windows;
