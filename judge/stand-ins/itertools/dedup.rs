pub trait Itertools: Iterator + Sized {
    fn dedup(self) -> dedup::Dedup<Self, Self::Item>
    where Self::Item: PartialEq {
        dedup::Dedup(self.fuse(), None)
    }
}

mod dedup {
    /// The items, and the one that ended the last run.
    #[derive(Clone)]
    pub struct Dedup<I, T>(pub std::iter::Fuse<I>, pub Option<T>);

    impl<T: PartialEq, I: Iterator<Item = T>> Iterator for Dedup<I, T> {
        type Item = T;
        fn next(&mut self) -> Option<T> {
            let item = self.1.take().or_else(|| self.0.next())?;
            self.1 = self.0.find(|other| item != *other);
            Some(item)
        }
        fn size_hint(&self) -> (usize, Option<usize>) {
            let ((low, high), held) = (self.0.size_hint(), usize::from(self.1.is_some()));
            (low.max(held).min(1), high.and_then(|high| high.checked_add(held)))
        }
    }
}
