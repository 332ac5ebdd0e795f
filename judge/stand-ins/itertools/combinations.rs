pub trait Itertools: Iterator + Sized {
    fn combinations(self, len: usize) -> choices::Choices<Self, Self::Item, rising::Rising<1>>
    where Self::Item: Clone {
        choices::Choices::new(self, rising::rule(len))
    }
}
