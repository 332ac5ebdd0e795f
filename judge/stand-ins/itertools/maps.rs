use std::{collections::HashMap, hash::Hash};

pub trait Itertools: Iterator + Sized {
    fn counts(self) -> HashMap<Self::Item, usize>
    where Self::Item: Eq + Hash {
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
}
