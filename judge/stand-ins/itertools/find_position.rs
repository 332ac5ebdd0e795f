pub trait Itertools: Iterator + Sized {
    fn find_position<P>(&mut self, mut is_wanted: P) -> Option<(usize, Self::Item)>
    where P: FnMut(&Self::Item) -> bool {
        self.enumerate().find(|(_, item)| is_wanted(item))
    }
}
