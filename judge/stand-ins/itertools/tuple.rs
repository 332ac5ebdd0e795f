mod tuple {
    /// A tuple whose items all have one type.
    pub trait Tuple: Sized {
        type Item;
        type Tail;
        const LEN: usize;
        fn join(head: Self::Item, tail: Self::Tail) -> Self;
        fn fill(items: impl Iterator<Item = Self::Item>) -> Option<Self>;
        fn slide(self, item: Self::Item) -> Self;
    }

    /// Implements `Tuple` for this length and for every shorter one.
    macro_rules! tuples {
        (@ $name:ident $instead:tt) => { $instead };
        () => {};
        ($first:ident $($rest:ident)*) => {
            impl<T> Tuple for (T, $(tuples!(@ $rest T),)*) {
                type Item = T;
                type Tail = ($(tuples!(@ $rest T),)*);
                const LEN: usize = 1 $(+ tuples!(@ $rest 1))*;
                fn join(head: T, ($($rest,)*): Self::Tail) -> Self { (head, $($rest,)*) }
                fn fill(mut items: impl Iterator<Item = T>) -> Option<Self> {
                    Some((items.next()?, $(tuples!(@ $rest { items.next()? }),)*))
                }
                fn slide(self, item: T) -> Self {
                    let (_, $($rest,)*) = self;
                    ($($rest,)* item,)
                }
            }
            tuples!($($rest)*);
        };
    }
    tuples!(a b c d e f g h i j k l);
}
