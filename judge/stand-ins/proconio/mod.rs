/// Turns each `name: kind` into a `let`. Edition 2015 gives a macro a path only by this export.
#[macro_export]
macro_rules! stand_in_input {
    (@next $source:ident) => {};
    (@next $source:ident mut $name:tt: $($rest:tt)*) => {
        $crate::stand_in_input!(@let $source [mut $name] $($rest)*)
    };
    (@next $source:ident $pattern:tt: $($rest:tt)*) => {
        $crate::stand_in_input!(@let $source [$pattern] $($rest)*)
    };
    (@let $source:ident [$($pattern:tt)*] with $reader:expr $(, $($rest:tt)*)?) => {
        let $($pattern)* = $crate::proconio::source::RuntimeReadable::read($reader, &mut $source);
        $crate::stand_in_input!(@next $source $($($rest)*)?)
    };
    (@let $source:ident [$($pattern:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($pattern)* = $crate::stand_in_read!($source $kind);
        $crate::stand_in_input!(@next $source $($($rest)*)?)
    };
    (@let $source:ident $pattern:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::stand_in_input!(@let $source $pattern $kind $(, $($rest)*)?)
    };
    (@$($rest:tt)*) => { compile_error!("input! expects `name: kind`, with commas between") };
    (from $from:expr, $($rest:tt)*) => {
        #[allow(unused_mut, unused_variables)]
        let mut source = $from;
        $crate::stand_in_input!(@next source $($rest)*);
    };
    ($($rest:tt)*) => { $crate::stand_in_from_stdin!($($rest)*); };
}
pub use stand_in_input as input;

/// Reads one kind. A type of several tokens, such as `marker::Chars`, is wrapped into one by `ty`.
#[macro_export]
macro_rules! stand_in_read {
    ($from:ident [$item:ident; $n:expr]) => { $crate::stand_in_read!(@list $from $item, 0..$n) };
    ($from:ident [$item:tt; $n:expr]) => {
        (0..$n).map(|_| $crate::stand_in_read!($from $item)).collect::<::std::vec::Vec<_>>()
    };
    ($from:ident [$item:tt]) => {
        $crate::stand_in_read!($from [$item; $crate::stand_in_read!($from usize)])
    };
    ($from:ident [$item:ty $(; $n:expr)?]) => { $crate::stand_in_read!($from [$item $(; $n)?]) };
    ($from:ident ($($items:tt)*)) => { $crate::stand_in_read!(@tuple $from [] $($items)*) };
    ($from:ident $kind:ty) => { $crate::stand_in_read!(@one $from $kind) };
    (@tuple $from:ident [$($item:tt)*]) => { ($($crate::stand_in_read!($from $item),)*) };
    (@tuple $from:ident [$($done:tt)*] $item:tt $(, $($rest:tt)*)?) => {
        $crate::stand_in_read!(@tuple $from [$($done)* $item] $($($rest)*)?)
    };
    (@tuple $from:ident [$($done:tt)*] $item:ty $(, $($rest:tt)*)?) => {
        $crate::stand_in_read!(@tuple $from [$($done)* $item] $($($rest)*)?)
    };
    (@$read:ident $from:ident $kind:ty $(, $count:expr)?) => {{
        #[allow(unused_imports)]
        use $crate::proconio::stand_in_integers::{Kind as StandInKind, Other as _};
        use $crate::proconio::source::Readable as StandInAny; // Called here, to name the caller.
        StandInKind::<$kind>::$read($($count,)? &mut $from, |s| <$kind as StandInAny>::read(s))
    }};
}
