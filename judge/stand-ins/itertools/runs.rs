/// Runs of items with equal keys. A run is stored only if the next is asked for while it is in use.
mod runs {
    use std::{cell::RefCell, collections::BTreeMap, vec};

    pub struct ChunkBy<K, I: Iterator, F>(RefCell<State<K, I, F>>);

    struct State<K, I: Iterator, F> {
        items: std::iter::Fuse<I>,
        key: F,
        /// The next item, and whether it belongs to the latest run.
        ahead: Option<(K, I::Item)>,
        goes_on: bool,
        /// How many runs have begun, and whether the latest is still in use.
        begun: usize,
        in_use: bool,
        stored: BTreeMap<usize, vec::IntoIter<I::Item>>,
    }

    impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> ChunkBy<K, I, F> {
        pub fn new(items: I, key: F) -> Self {
            let (items, stored) = (items.fuse(), BTreeMap::new());
            let state =
                State { items, key, ahead: None, goes_on: false, begun: 0, in_use: false, stored };
            ChunkBy(RefCell::new(state))
        }
    }

    impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> State<K, I, F> {
        fn fetch(&mut self) -> Option<(K, I::Item)> {
            self.items.next().map(|item| ((self.key)(&item), item))
        }

        fn step(&mut self) -> Option<(K, I::Item)> {
            let (key, item) = self.ahead.take().or_else(|| self.fetch())?;
            self.ahead = self.fetch();
            self.goes_on = self.ahead.as_ref().is_some_and(|(next, _)| key == *next);
            Some((key, item))
        }

        fn next_in_run(&mut self) -> Option<I::Item> { Some(self.goes_on.then(|| self.step())??.1) }
    }

    pub struct Groups<'a, K, I: Iterator, F>(&'a ChunkBy<K, I, F>);

    pub struct Group<'a, K, I: Iterator, F> {
        all: &'a ChunkBy<K, I, F>,
        number: usize,
        first: Option<I::Item>,
    }

    impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> IntoIterator for &'a ChunkBy<K, I, F> {
        type Item = (K, Group<'a, K, I, F>);
        type IntoIter = Groups<'a, K, I, F>;
        fn into_iter(self) -> Self::IntoIter { Groups(self) }
    }

    impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for Groups<'a, K, I, F> {
        type Item = (K, Group<'a, K, I, F>);
        fn next(&mut self) -> Option<Self::Item> {
            let state = &mut *self.0 .0.borrow_mut();
            if state.goes_on && state.in_use {
                let rest: Vec<_> = std::iter::from_fn(|| state.next_in_run()).collect();
                state.stored.insert(state.begun, rest.into_iter());
            }
            while state.next_in_run().is_some() {}
            let (key, first) = state.step()?;
            (state.begun, state.in_use) = (state.begun + 1, true);
            Some((key, Group { all: self.0, number: state.begun, first: Some(first) }))
        }
    }

    impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for Group<'_, K, I, F> {
        type Item = I::Item;
        fn next(&mut self) -> Option<I::Item> {
            let state = &mut *self.all.0.borrow_mut();
            self.first.take().or_else(|| match state.stored.get_mut(&self.number) {
                Some(rest) => rest.next(),
                None => (self.number == state.begun).then(|| state.next_in_run())?,
            })
        }
    }

    impl<K, I: Iterator, F> Drop for Group<'_, K, I, F> {
        fn drop(&mut self) {
            let state = &mut *self.all.0.borrow_mut();
            state.in_use &= self.number != state.begun;
            state.stored.remove(&self.number);
        }
    }
}
