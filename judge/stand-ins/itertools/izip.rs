/// `@flat` makes a closure that turns `((a, b), c)` into `(a, b, c)`. Each `item` is a new name.
#[macro_export]
macro_rules! stand_in_izip {
    (@flat $nested:pat => $flat:tt) => { |$nested| $flat };
    (@flat $nested:pat => ($($flat:ident),*) $next:expr $(, $rest:expr)*) => {
        $crate::stand_in_izip!(@flat ($nested, item) => ($($flat,)* item) $($rest),*)
    };
    ($first:expr $(,)?) => { ::std::iter::IntoIterator::into_iter($first) };
    ($first:expr, $second:expr $(,)?) => { ::std::iter::zip($first, $second) };
    ($first:expr, $($rest:expr),+ $(,)?) => {
        $crate::stand_in_izip!($first)$(.zip($rest))+
            .map($crate::stand_in_izip!(@flat first => (first) $($rest),+))
    };
}
pub use stand_in_izip as izip;
