/// The first of each run of equal items.
#[derive(Clone)]
pub struct Dedup<I, T> {
    pub items: std::iter::Fuse<I>,
    /// The item that ended the last run.
    pub ahead: Option<T>,
}

impl<T: PartialEq, I: Iterator<Item = T>> Iterator for Dedup<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let item = self.ahead.take().or_else(|| self.items.next())?;
        self.ahead = self.items.find(|other| item != *other);
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (low, high) = self.items.size_hint();
        let held = usize::from(self.ahead.is_some());
        (low.max(held).min(1), high.and_then(|high| high.checked_add(held)))
    }
}
