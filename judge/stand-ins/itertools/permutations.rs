pub trait Itertools: Iterator + Sized {
    fn permutations(self, len: usize) -> choices::Choices<Self, Self::Item, any_order::AnyOrder>
    where Self::Item: Clone {
        choices::Choices::new(self, any_order::rule(len))
    }
}
