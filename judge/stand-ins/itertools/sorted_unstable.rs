pub trait Itertools: Iterator + Sized {
    fn sorted_unstable(self) -> Sorted<Self::Item>
    where Self::Item: Ord {
        rearranged(self, |items| items.sort_unstable())
    }

    fn sorted_unstable_by<F>(self, compare: F) -> Sorted<Self::Item>
    where F: FnMut(&Self::Item, &Self::Item) -> Ordering {
        rearranged(self, |items| items.sort_unstable_by(compare))
    }

    fn sorted_unstable_by_key<K: Ord, F>(self, key: F) -> Sorted<Self::Item>
    where F: FnMut(&Self::Item) -> K {
        rearranged(self, |items| items.sort_unstable_by_key(key))
    }
}

pub fn sorted_unstable<T: Ord>(items: impl IntoIterator<Item = T>) -> Sorted<T> {
    Itertools::sorted_unstable(items.into_iter())
}
