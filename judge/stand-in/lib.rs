/// Turns each `name: kind` into a `let` that reads it.
#[macro_export]
macro_rules! input {
    // The name of the next field, if there is one.
    (@next $tokens:ident) => {};
    (@next $tokens:ident mut $name:tt: $($rest:tt)*) => {
        $crate::input!(@let $tokens [mut $name] $name $($rest)*)
    };
    (@next $tokens:ident $name:tt: $($rest:tt)*) => {
        $crate::input!(@let $tokens [$name] $name $($rest)*)
    };

    // Its kind. One of several tokens, such as `marker::Chars`, is first wrapped into one.
    (@let $tokens:ident $binding:tt $name:tt with $reader:expr $(, $($rest:tt)*)?) => {
        $crate::input!(@let $tokens $binding $name {$reader} $(, $($rest)*)?)
    };
    (@let $tokens:ident [$($binding:tt)*] $name:tt $kind:tt $(, $($rest:tt)*)?) => {
        let $($binding)* = $crate::stand_in_read!(@field $tokens ::std::stringify!($name), $kind);
        $crate::input!(@next $tokens $($($rest)*)?)
    };
    (@let $tokens:ident $binding:tt $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@let $tokens $binding $name $kind $(, $($rest)*)?)
    };
    (@$($rest:tt)*) => {
        ::std::compile_error!("input! expects `name: kind`, with commas between")
    };

    // The two ways to call it.
    (from $tokens:expr, $($rest:tt)*) => {
        #[allow(unused)]
        let mut stand_in_source = $tokens;
        $crate::input!(@next stand_in_source $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut stand_in_stdin = $crate::stand_in_stdin::lock();
        $crate::input!(from &mut *stand_in_stdin, $($rest)*);
        ::std::mem::drop(stand_in_stdin);
    };
}

/// Reads one kind, as an expression.
#[macro_export]
macro_rules! read_value {
    (from $tokens:expr, $($kind:tt)*) => {{
        $crate::input!(from $tokens, _unnamed: $($kind)*);
        _unnamed
    }};
    ($($kind:tt)*) => {{
        $crate::input!(_unnamed: $($kind)*);
        _unnamed
    }};
}

// Neither macro waits for more than it needs, so they serve for these too.
pub use self::input as input_interactive;
pub use self::input as input_once;
pub use self::read_value as read_value_interactive;
pub use self::read_value as read_value_once;

/// Reads one kind from a source.
#[macro_export]
macro_rules! stand_in_read {
    // A whole field, whose name goes with the source.
    (@field $tokens:ident $name:expr, $kind:tt) => {{
        let mut stand_in_field = $crate::stand_in_field::Field::new(&mut $tokens, $name);
        $crate::stand_in_read!(stand_in_field $kind)
    }};
    ($tokens:ident {$reader:expr}) => {
        $crate::source::RuntimeReadable::read($reader, &mut $tokens)
    };

    // A list, with its length given or else read first.
    ($tokens:ident [$item:ident; $size:expr]) => {
        $crate::stand_in_read!(@call read_list $tokens $item, 0..$size)
    };
    ($tokens:ident [$item:tt; $size:expr]) => {
        (0..$size).map(|_| $crate::stand_in_read!($tokens $item)).collect::<::std::vec::Vec<_>>()
    };
    ($tokens:ident [$item:tt]) => {
        $crate::stand_in_read!($tokens [$item; $crate::stand_in_read!($tokens usize)])
    };
    ($tokens:ident [$item:ty $(; $size:expr)?]) => {
        $crate::stand_in_read!($tokens [$item $(; $size)?])
    };

    // A tuple. Its items gather between the square brackets, one token each.
    ($tokens:ident ($($rest:tt)*)) => {
        $crate::stand_in_read!(@tuple $tokens [] $($rest)*)
    };
    (@tuple $tokens:ident [$($item:tt)*]) => {
        ($($crate::stand_in_read!($tokens $item),)*)
    };
    (@tuple $tokens:ident [$($done:tt)*] $item:tt $(, $($rest:tt)*)?) => {
        $crate::stand_in_read!(@tuple $tokens [$($done)* $item] $($($rest)*)?)
    };
    (@tuple $tokens:ident [$($done:tt)*] $item:ty $(, $($rest:tt)*)?) => {
        $crate::stand_in_read!(@tuple $tokens [$($done)* $item] $($($rest)*)?)
    };

    // A single type. The slow way is spelled out here, so that a panic names the user's line.
    ($tokens:ident $kind:ty) => {
        $crate::stand_in_read!(@call read_one $tokens $kind)
    };
    (@call $function:ident $tokens:ident $kind:ty $(, $places:expr)?) => {{
        #[allow(unused)]
        use $crate::stand_in_integers::NoFastPath as _;
        $crate::stand_in_integers::Kind::<$kind>::$function(
            $($places,)?
            &mut $tokens,
            |stand_in_source| <$kind as $crate::source::Readable>::read(stand_in_source),
        )
    }};

    // Anything else gets the error of `input!`.
    ($($rest:tt)*) => {
        $crate::input!(@malformed)
    };
}

/// Whether standard input has no tokens left.
pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut *stand_in_stdin::lock())
}

/// Lets the import resolve. The attribute itself is spelled out in the function that had it.
pub mod fastout {}

/// Kinds that read a token as something else than their own type.
pub mod marker;

/// Where tokens come from, and what can be made of them.
pub mod source;

/// Decodes the digits of an integer eight at a time.
mod stand_in_digits;

/// Lets a failed read name its field.
pub mod stand_in_field;

/// The fast path: it decodes integers in the reader's buffer, and leaves odd ones to `Readable`.
pub mod stand_in_integers;

/// The source of an `input!` that has no `from`.
pub mod stand_in_stdin;
