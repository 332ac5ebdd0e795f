pub trait Itertools: Iterator + Sized {
    fn combinations_with_replacement(
        self,
        len: usize,
    ) -> rising::Combinations<Self, Self::Item, 0> {
        rising::combinations(self, len)
    }
}
