/// Each left item paired with each right one.
#[derive(Clone)]
pub struct Product<I, T, J> {
    lefts: I,
    rights: J,
    /// The present left item, and the right ones that it has yet to meet.
    row: Option<(T, J)>,
}

/// Starts before the first row.
pub fn of<I: Iterator, J: IntoIterator>(lefts: I, rights: J) -> Product<I, I::Item, J::IntoIter> {
    Product { lefts, rights: rights.into_iter(), row: None }
}

impl<T: Clone, I: Iterator<Item = T>, J: Iterator + Clone> Iterator for Product<I, T, J> {
    type Item = (T, J::Item);

    fn next(&mut self) -> Option<Self::Item> {
        if let Some((left, rights)) = &mut self.row {
            if let Some(right) = rights.next() {
                return Some((left.clone(), right));
            }
        }
        let mut rights = self.rights.clone();
        let right = rights.next()?;
        let left = self.lefts.next()?;
        self.row = Some((left.clone(), rights));
        Some((left, right))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let lefts = self.lefts.size_hint();
        let rights = self.rights.size_hint();
        let row = self.row.as_ref().map_or((0, Some(0)), |(_, rights)| rights.size_hint());
        let low = lefts.0.saturating_mul(rights.0).saturating_add(row.0);
        let high = || lefts.1?.checked_mul(rights.1?)?.checked_add(row.1?);
        (low, high())
    }

    /// As two plain loops, which `sum` and `for_each` can vectorise.
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, mut total: B, mut add: F) -> B {
        let Product { lefts, rights, row } = self;
        let later_rows = lefts.map(|left| (left, rights.clone()));
        for (left, rights) in row.into_iter().chain(later_rows) {
            total = rights.fold(total, |total, right| add(total, (left.clone(), right)));
        }
        total
    }
}
