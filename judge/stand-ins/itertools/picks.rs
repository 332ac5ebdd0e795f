pub trait Itertools: Iterator + Sized {
    fn tuple_combinations<T: tuple::Tuple<Item = Self::Item>>(self) -> picks::Picks<Self, T>
    where T::Tail: picks::Pick<Self> {
        picks::Picks(self, None)
    }
}

/// Nested loops, one for each place in the tuple, so that the compiler sees them as such.
mod picks {
    use super::{binomial, tuple::Tuple};

    /// The items after the head, then the head and the tails that it has yet to lead.
    pub struct Picks<I, T: Tuple>(pub I, pub Option<(T::Item, Tails<I, T>)>)
    where T::Tail: Pick<I>;

    type Tails<I, T> = <<T as Tuple>::Tail as Pick<I>>::All;

    pub trait Pick<I> {
        type All: Iterator<Item = Self> + Clone;
        fn all(items: &I) -> Self::All;
    }

    impl<I> Pick<I> for () {
        type All = std::iter::Once<()>;
        fn all(_: &I) -> Self::All { std::iter::once(()) }
    }

    impl<V: Clone, I: Iterator<Item = V> + Clone, T: Tuple<Item = V>> Pick<I> for T
    where T::Tail: Pick<I>
    {
        type All = Picks<I, T>;
        fn all(items: &I) -> Self::All { Picks(items.clone(), None) }
    }

    impl<V: Clone, I: Clone, T: Tuple<Item = V>> Clone for Picks<I, T>
    where T::Tail: Pick<I>
    {
        fn clone(&self) -> Self { Picks(self.0.clone(), self.1.clone()) }
    }

    impl<V: Clone, I: Iterator<Item = V>, T: Tuple<Item = V>> Iterator for Picks<I, T>
    where T::Tail: Pick<I>
    {
        type Item = T;
        fn next(&mut self) -> Option<T> {
            if let Some((head, tails)) = self.1.as_mut().filter(|_| T::LEN > 1) {
                if let Some(tail) = tails.next() {
                    return Some(T::join(head.clone(), tail));
                }
            }
            // A head with no tail is among the last, so no later head has one either.
            let (head, mut tails) = (self.0.next()?, T::Tail::all(&self.0));
            let tuple = T::join(head.clone(), tails.next()?);
            self.1 = Some((head, tails));
            Some(tuple)
        }
        fn size_hint(&self) -> (usize, Option<usize>) {
            let row = self.1.as_ref().map_or((0, Some(0)), |(_, tails)| tails.size_hint());
            let all = |items: Option<usize>, row: Option<usize>| {
                binomial(items?, T::LEN)?.checked_add(row?)
            };
            let (low, high) = self.0.size_hint();
            (all(Some(low), Some(row.0)).unwrap_or(usize::MAX), all(high, row.1))
        }
        fn count(self) -> usize {
            let later = binomial(self.0.count(), T::LEN).expect("too many tuples to count");
            later + self.1.map_or(0, |(_, tails)| tails.count())
        }
        fn fold<B, F: FnMut(B, T) -> B>(mut self, mut all: B, mut add: F) -> B {
            let mut row = |all, (head, tails): (V, Tails<I, T>)| {
                tails.fold(all, |all, tail| add(all, T::join(head.clone(), tail)))
            };
            all = self.1.into_iter().fold(all, &mut row);
            while let Some(head) = self.0.next() {
                all = row(all, (head, T::Tail::all(&self.0)));
            }
            all
        }
    }
}
