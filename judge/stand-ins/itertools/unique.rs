pub trait Itertools: Iterator + Sized {
    fn unique(self) -> unique::Unique<Self, Self::Item>
    where Self::Item: Clone + Eq + std::hash::Hash {
        unique::Unique(self, Default::default())
    }
}

mod unique {
    use std::collections::hash_map::{Entry, HashMap};
    use std::hash::Hash;

    /// The items, and those seen.
    #[derive(Clone)]
    pub struct Unique<I, T>(pub I, pub HashMap<T, ()>);

    /// Hashes the item once, and clones it only if it is new.
    fn if_new<T: Clone + Eq + Hash>(seen: &mut HashMap<T, ()>) -> impl FnMut(T) -> Option<T> + '_ {
        move |item| {
            let Entry::Vacant(entry) = seen.entry(item) else { return None };
            let item = entry.key().clone();
            entry.insert(());
            Some(item)
        }
    }

    impl<T: Clone + Eq + Hash, I: Iterator<Item = T>> Iterator for Unique<I, T> {
        type Item = T;
        fn next(&mut self) -> Option<T> { self.0.find_map(if_new(&mut self.1)) }
        fn size_hint(&self) -> (usize, Option<usize>) {
            let (low, high) = self.0.size_hint();
            (low.min(self.1.is_empty().into()), high)
        }
    }

    impl<T: Clone + Eq + Hash, I: DoubleEndedIterator<Item = T>> DoubleEndedIterator for Unique<I, T> {
        fn next_back(&mut self) -> Option<T> { self.0.by_ref().rev().find_map(if_new(&mut self.1)) }
    }
}
