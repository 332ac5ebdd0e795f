pub trait Itertools: Iterator + Sized {
    fn combinations_with_replacement(
        self,
        len: usize,
    ) -> choices::Choices<Self, Self::Item, rising::Rising<0>> {
        choices::Choices::new(self, rising::rule(len))
    }
}
