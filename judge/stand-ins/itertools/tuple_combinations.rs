pub trait Itertools: Iterator + Sized {
    fn tuple_combinations<T>(self) -> rising::Combinations<Self, Self::Item, T, 1>
    where T: tuple::Tuple<Item = Self::Item> {
        rising::combinations(self, T::LEN)
    }
}

impl<T: tuple::Tuple> choices::Choice<T::Item> for T {
    fn of(items: impl Iterator<Item = T::Item>) -> T {
        T::fill(items).expect("a choice is as long as the tuple")
    }
}
