use super::{binomial, tuple::Tuple};

/// Each item in turn is the head of a tuple, and leads every tail that can be picked after it.
pub struct Picks<I, T: Tuple>
where
    T::Tail: Pick<I>,
{
    /// The items after the present head.
    pub items: I,
    /// The present head, and the tails that it has yet to lead.
    pub row: Option<(T::Item, Tails<I, T>)>,
}

/// The iterator over the tails of a `T`.
type Tails<I, T> = <<T as Tuple>::Tail as Pick<I>>::All;

/// A tuple that can be picked from the items of an `I`.
pub trait Pick<I> {
    /// The iterator over all such tuples.
    type All: Iterator<Item = Self> + Clone;

    /// Every way to pick one.
    fn pick_all(items: &I) -> Self::All;
}

impl<I> Pick<I> for () {
    type All = std::iter::Once<()>;

    fn pick_all(_: &I) -> Self::All {
        std::iter::once(())
    }
}

impl<V: Clone, I: Iterator<Item = V> + Clone, T: Tuple<Item = V>> Pick<I> for T
where
    T::Tail: Pick<I>,
{
    type All = Picks<I, T>;

    fn pick_all(items: &I) -> Self::All {
        Picks { items: items.clone(), row: None }
    }
}

impl<V: Clone, I: Clone, T: Tuple<Item = V>> Clone for Picks<I, T>
where
    T::Tail: Pick<I>,
{
    fn clone(&self) -> Self {
        Picks { items: self.items.clone(), row: self.row.clone() }
    }
}

impl<V: Clone, I: Iterator<Item = V>, T: Tuple<Item = V>> Iterator for Picks<I, T>
where
    T::Tail: Pick<I>,
{
    type Item = T;

    fn next(&mut self) -> Option<T> {
        // A tuple of one never has a second tail. Saying so keeps the innermost loop tight.
        if T::LEN > 1 {
            if let Some((head, tails)) = &mut self.row {
                if let Some(tail) = tails.next() {
                    return Some(T::prepend(head.clone(), tail));
                }
            }
        }
        // A head with no tail is among the last, so no later head has one either.
        let head = self.items.next()?;
        let mut tails = T::Tail::pick_all(&self.items);
        let tail = tails.next()?;
        self.row = Some((head.clone(), tails));
        Some(T::prepend(head, tail))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (low, high) = self.items.size_hint();
        let row = self.row.as_ref().map_or((0, Some(0)), |(_, tails)| tails.size_hint());
        let low = binomial(low, T::LEN).unwrap_or(usize::MAX).saturating_add(row.0);
        let high = || binomial(high?, T::LEN)?.checked_add(row.1?);
        (low, high())
    }

    fn count(self) -> usize {
        let later = binomial(self.items.count(), T::LEN).expect("too many tuples to count");
        later + self.row.map_or(0, |(_, tails)| tails.count())
    }

    /// As plain nested loops, which `sum` and `for_each` can vectorise.
    fn fold<B, F: FnMut(B, T) -> B>(mut self, mut total: B, mut add: F) -> B {
        if let Some((head, tails)) = self.row {
            total = tails.fold(total, |total, tail| add(total, T::prepend(head.clone(), tail)));
        }
        while let Some(head) = self.items.next() {
            let tails = T::Tail::pick_all(&self.items);
            total = tails.fold(total, |total, tail| add(total, T::prepend(head.clone(), tail)));
        }
        total
    }
}
