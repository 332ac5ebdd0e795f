pub use self::product::of as stand_in_product;

mod product {
    #[derive(Clone)]
    pub struct Product<I, T, J> {
        lefts: I,
        /// The present left item, and the right ones that it has yet to meet.
        row: Option<(T, J)>,
        rights: J,
    }

    pub fn of<I: Iterator, J: IntoIterator>(
        lefts: I,
        rights: J,
    ) -> Product<I, I::Item, J::IntoIter> {
        Product { lefts, row: None, rights: rights.into_iter() }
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
            let (right, left) = (rights.next()?, self.lefts.next()?);
            self.row = Some((left.clone(), rights));
            Some((left, right))
        }
        fn size_hint(&self) -> (usize, Option<usize>) {
            let (lefts, rights) = (self.lefts.size_hint(), self.rights.size_hint());
            let row = self.row.as_ref().map_or((0, Some(0)), |(_, rights)| rights.size_hint());
            let high = || lefts.1?.checked_mul(rights.1?)?.checked_add(row.1?);
            (lefts.0.saturating_mul(rights.0).saturating_add(row.0), high())
        }
        /// As two plain loops, which `sum` and `for_each` can vectorise.
        fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, mut add: F) -> B {
            let Product { lefts, row, rights } = self;
            let rows = row.into_iter().chain(lefts.map(|left| (left, rights.clone())));
            rows.fold(start, |all, (left, rights)| {
                rights.fold(all, |all, right| add(all, (left.clone(), right)))
            })
        }
    }
}
