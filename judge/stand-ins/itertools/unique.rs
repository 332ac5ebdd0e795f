use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;

/// The items that have not occurred before.
#[derive(Clone)]
pub struct Unique<I, T> {
    pub items: I,
    /// Not a set, because only a map has `entry`.
    pub seen: HashMap<T, ()>,
}

/// The item, if it is new. It is hashed once, and cloned only then.
fn if_new<T: Clone + Eq + Hash>(seen: &mut HashMap<T, ()>, item: T) -> Option<T> {
    let Entry::Vacant(entry) = seen.entry(item) else { return None };
    let item = entry.key().clone();
    entry.insert(());
    Some(item)
}

impl<T: Clone + Eq + Hash, I: Iterator<Item = T>> Iterator for Unique<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.items.find_map(|item| if_new(seen, item))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (low, high) = self.items.size_hint();
        (usize::from(low > 0 && self.seen.is_empty()), high)
    }
}

impl<T: Clone + Eq + Hash, I: DoubleEndedIterator<Item = T>> DoubleEndedIterator for Unique<I, T> {
    fn next_back(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.items.by_ref().rev().find_map(|item| if_new(seen, item))
    }
}
