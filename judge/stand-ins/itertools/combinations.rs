pub trait Itertools: Iterator + Sized {
    fn combinations(self, len: usize) -> rising::Combinations<Self, Self::Item, 1>
    where Self::Item: Clone {
        rising::combinations(self, len)
    }
}
