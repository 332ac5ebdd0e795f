pub trait Itertools: Iterator + Sized {
    fn sorted(self) -> Sorted<Self::Item>
    where Self::Item: Ord {
        rearranged(self, |items| items.sort())
    }

    fn sorted_by<F>(self, compare: F) -> Sorted<Self::Item>
    where F: FnMut(&Self::Item, &Self::Item) -> Ordering {
        rearranged(self, |items| items.sort_by(compare))
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> Sorted<Self::Item> {
        rearranged(self, |items| items.sort_by_key(key))
    }

    fn sorted_by_cached_key<K: Ord, F>(self, key: F) -> Sorted<Self::Item>
    where F: FnMut(&Self::Item) -> K {
        rearranged(self, |items| items.sort_by_cached_key(key))
    }
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Sorted<T> {
    Itertools::sorted(items.into_iter())
}
