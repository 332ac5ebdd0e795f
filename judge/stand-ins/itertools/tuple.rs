/// A tuple whose items all have one type.
pub trait Tuple: Sized {
    /// That type.
    type Item;

    /// The tuple that is one shorter.
    type Tail;

    /// The number of items.
    const LEN: usize;

    /// The tuple of `head` and then the items of `tail`.
    fn prepend(head: Self::Item, tail: Self::Tail) -> Self;

    /// The tuple of the next items, if there are enough.
    fn fill(items: impl Iterator<Item = Self::Item>) -> Option<Self>;

    /// Drops the first item, and adds `item` at the end.
    fn slide(self, item: Self::Item) -> Self;
}

/// Implements `Tuple` for as many items as it is given names, and for every smaller number.
macro_rules! tuples {
    // Lets a repetition over the names spell something else.
    (@for $name:ident $instead:tt) => {
        $instead
    };

    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<T> Tuple for (T, $(tuples!(@for $rest T),)*) {
            type Item = T;
            type Tail = ($(tuples!(@for $rest T),)*);
            const LEN: usize = 1 $(+ tuples!(@for $rest 1))*;

            fn prepend(head: T, ($($rest,)*): Self::Tail) -> Self {
                (head, $($rest,)*)
            }

            fn fill(mut items: impl Iterator<Item = T>) -> Option<Self> {
                Some((items.next()?, $(tuples!(@for $rest { items.next()? }),)*))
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
