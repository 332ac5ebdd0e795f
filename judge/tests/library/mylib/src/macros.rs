/// Counts its arguments.
#[macro_export]
macro_rules! count {
    () => { $crate::math::ZERO };
    ($first:expr $(, $rest:expr)*) => { 1 + $crate::count!($($rest),*) };
}

macro_rules! operator {
    ($name:ident, $method:ident, $sign:tt, $target:ty) => {
        impl std::ops::$name for $target {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self::new(self.0 $sign other.0)
            }
        }
    };
}

macro_rules! unit {
    ($name:ident = $value:expr) => {
        /// Made by a macro.
        pub struct $name;
        impl $name {
            /// Its value.
            pub fn value() -> u32 {
                $value
            }
        }
    };
}
