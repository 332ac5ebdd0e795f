#[macro_export]
macro_rules! stand_in_iproduct {
    ($first:expr $(,)?) => { $crate::stand_in_izip!($first).map(|item| (item,)) };
    (@pairs $all:expr) => { $all };
    (@pairs $all:expr, $next:expr $(, $rest:expr)*) => {
        $crate::stand_in_iproduct!(
            @pairs $crate::itertools::stand_in_product($all, $next) $(, $rest)*
        )
    };
    ($first:expr, $($rest:expr),+ $(,)?) => {
        $crate::stand_in_iproduct!(@pairs $crate::stand_in_izip!($first), $($rest),+)
            .map($crate::stand_in_izip!(@flat first => (first) $($rest),+))
    };
}
pub use stand_in_iproduct as iproduct;
