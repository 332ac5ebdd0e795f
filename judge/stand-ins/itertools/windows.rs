use super::tuple::Tuple;

/// Every tuple of items that follow one another.
#[derive(Clone)]
pub struct Windows<I, T> {
    pub items: std::iter::Fuse<I>,
    /// The one that was yielded last.
    pub window: Option<T>,
}

impl<I: Iterator, T: Tuple<Item = I::Item> + Clone> Iterator for Windows<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.window = match self.window.take() {
            Some(window) => self.items.next().map(|item| window.slide(item)),
            None => T::fill(&mut self.items),
        };
        self.window.clone()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (low, high) = self.items.size_hint();
        let lead_in = if self.window.is_some() { 0 } else { T::LEN - 1 };
        (low.saturating_sub(lead_in), high.map(|high| high.saturating_sub(lead_in)))
    }
}

impl<I: ExactSizeIterator, T: Tuple<Item = I::Item> + Clone> ExactSizeIterator for Windows<I, T> {}
