use std::{cell::RefCell, collections::BTreeMap, vec};

/// What `chunk_by` returns. A reference to it yields each key with its run.
pub struct Runs<K, I: Iterator, F> {
    state: RefCell<State<K, I, F>>,
}

/// What all the runs share.
struct State<K, I: Iterator, F> {
    items: std::iter::Fuse<I>,
    key_of: F,
    /// The next item, with its key.
    ahead: Option<(K, I::Item)>,
    /// Whether that item belongs to the latest run.
    goes_on: bool,
    /// The number of the latest run, counting from 1.
    latest: usize,
    is_latest_in_use: bool,
    /// What is left of earlier runs that are still in use, by their numbers.
    stored: BTreeMap<usize, vec::IntoIter<I::Item>>,
}

impl<K, I: Iterator, F> Runs<K, I, F> {
    /// Starts before the first run.
    pub fn new(items: I, key_of: F) -> Self {
        let state = State {
            items: items.fuse(),
            key_of,
            ahead: None,
            goes_on: false,
            latest: 0,
            is_latest_in_use: false,
            stored: BTreeMap::new(),
        };
        Runs { state: RefCell::new(state) }
    }
}

impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> State<K, I, F> {
    /// One more of `items`, with its key.
    fn fetch(&mut self) -> Option<(K, I::Item)> {
        let item = self.items.next()?;
        Some(((self.key_of)(&item), item))
    }

    /// The next item of any run, with its key.
    fn step(&mut self) -> Option<(K, I::Item)> {
        let (key, item) = self.ahead.take().or_else(|| self.fetch())?;
        self.ahead = self.fetch();
        self.goes_on = self.ahead.as_ref().is_some_and(|(next, _)| key == *next);
        Some((key, item))
    }

    /// The next item of the latest run.
    fn next_in_run(&mut self) -> Option<I::Item> {
        if !self.goes_on {
            return None;
        }
        self.step().map(|(_, item)| item)
    }
}

/// Yields each key with its run.
pub struct EachRun<'a, K, I: Iterator, F> {
    state: &'a RefCell<State<K, I, F>>,
}

/// Yields the items of one run.
pub struct Run<'a, K, I: Iterator, F> {
    state: &'a RefCell<State<K, I, F>>,
    number: usize,
    first: Option<I::Item>,
}

impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> IntoIterator for &'a Runs<K, I, F> {
    type Item = (K, Run<'a, K, I, F>);
    type IntoIter = EachRun<'a, K, I, F>;

    fn into_iter(self) -> Self::IntoIter {
        EachRun { state: &self.state }
    }
}

impl<'a, K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for EachRun<'a, K, I, F> {
    type Item = (K, Run<'a, K, I, F>);

    fn next(&mut self) -> Option<Self::Item> {
        let state = &mut *self.state.borrow_mut();
        if state.goes_on && state.is_latest_in_use {
            let rest: Vec<_> = std::iter::from_fn(|| state.next_in_run()).collect();
            state.stored.insert(state.latest, rest.into_iter());
        }
        while state.goes_on {
            state.step();
        }

        let (key, first) = state.step()?;
        state.latest += 1;
        state.is_latest_in_use = true;
        Some((key, Run { state: self.state, number: state.latest, first: Some(first) }))
    }
}

impl<K: PartialEq, I: Iterator, F: FnMut(&I::Item) -> K> Iterator for Run<'_, K, I, F> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        if self.first.is_some() {
            return self.first.take();
        }
        let state = &mut *self.state.borrow_mut();
        match state.stored.get_mut(&self.number) {
            Some(rest) => rest.next(),
            None if self.number == state.latest => state.next_in_run(),
            None => None,
        }
    }
}

impl<K, I: Iterator, F> Drop for Run<'_, K, I, F> {
    fn drop(&mut self) {
        let state = &mut *self.state.borrow_mut();
        if self.number == state.latest {
            state.is_latest_in_use = false;
        }
        state.stored.remove(&self.number);
    }
}
