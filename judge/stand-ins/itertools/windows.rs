pub trait Itertools: Iterator + Sized {
    fn tuple_windows<T: tuple::Tuple<Item = Self::Item>>(self) -> windows::Windows<Self, T> {
        windows::Windows(self.fuse(), None)
    }
}

mod windows {
    use super::tuple::Tuple;

    /// The items, and the last window.
    #[derive(Clone)]
    pub struct Windows<I, T>(pub std::iter::Fuse<I>, pub Option<T>);

    impl<I: Iterator, T: Tuple<Item = I::Item> + Clone> Iterator for Windows<I, T> {
        type Item = T;
        fn next(&mut self) -> Option<T> {
            self.1 = match self.1.take() {
                Some(last) => self.0.next().map(|item| last.slide(item)),
                None => T::fill(&mut self.0),
            };
            self.1.clone()
        }
        fn size_hint(&self) -> (usize, Option<usize>) {
            let windows =
                |items: usize| items.saturating_sub(self.1.as_ref().map_or(T::LEN - 1, |_| 0));
            (windows(self.0.size_hint().0), self.0.size_hint().1.map(windows))
        }
    }

    impl<I: ExactSizeIterator, T: Tuple<Item = I::Item> + Clone> ExactSizeIterator for Windows<I, T> {}
}
