/// The positions of the items that are wanted.
#[derive(Clone)]
pub struct Positions<I, P> {
    pub items: std::iter::Enumerate<I>,
    pub is_wanted: P,
}

impl<I: Iterator, P: FnMut(I::Item) -> bool> Iterator for Positions<I, P> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        first_wanted(&mut self.items, &mut self.is_wanted)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.items.size_hint().1)
    }
}

impl<I, P> DoubleEndedIterator for Positions<I, P>
where
    I: DoubleEndedIterator + ExactSizeIterator,
    P: FnMut(I::Item) -> bool,
{
    fn next_back(&mut self) -> Option<usize> {
        first_wanted(self.items.by_ref().rev(), &mut self.is_wanted)
    }
}

/// The position of the first of these items that is wanted.
fn first_wanted<T>(
    mut items: impl Iterator<Item = (usize, T)>,
    mut is_wanted: impl FnMut(T) -> bool,
) -> Option<usize> {
    items.find_map(|(position, item)| is_wanted(item).then_some(position))
}
