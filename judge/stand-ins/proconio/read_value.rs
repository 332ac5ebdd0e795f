#[macro_export]
macro_rules! stand_in_read_value {
    (from $from:expr, $($kind:tt)*) => {{
        $crate::stand_in_input!(from $from, value: $($kind)*);
        value
    }};
    ($($kind:tt)*) => {{
        $crate::stand_in_input!(value: $($kind)*);
        value
    }};
}
pub use stand_in_read_value as read_value;
