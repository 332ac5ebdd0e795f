/// Turns each `name: kind` into a `let` that reads it.
#[macro_export]
macro_rules! stand_in_input {
    // The name of the next field, if there is one.
    (@next $tokens:ident) => {};
    (@next $tokens:ident mut $name:tt: $($rest:tt)*) => {
        $crate::stand_in_input!(@let $tokens [mut $name] $name $($rest)*)
    };
    (@next $tokens:ident $name:tt: $($rest:tt)*) => {
        $crate::stand_in_input!(@let $tokens [$name] $name $($rest)*)
    };

    // Its kind. One of several tokens, such as `marker::Chars`, is first wrapped into one.
    (@let $tokens:ident $binding:tt $name:tt with $reader:expr $(, $($rest:tt)*)?) => {
        $crate::stand_in_input!(@let $tokens $binding $name {$reader} $(, $($rest)*)?)
    };
    (@let $tokens:ident [$($binding:tt)*] $name:tt $kind:tt $(, $($rest:tt)*)?) => {
        let $($binding)* = $crate::stand_in_read!(@field $tokens stringify!($name), $kind);
        $crate::stand_in_input!(@next $tokens $($($rest)*)?)
    };
    (@let $tokens:ident $binding:tt $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::stand_in_input!(@let $tokens $binding $name $kind $(, $($rest)*)?)
    };
    (@$($rest:tt)*) => {
        compile_error!("input! expects `name: kind`, with commas between")
    };

    // The two ways to call it.
    (from $tokens:expr, $($rest:tt)*) => {
        #[allow(unused)]
        let mut source = $tokens;
        $crate::stand_in_input!(@next source $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::proconio::stand_in_stdin::lock();
        $crate::stand_in_input!(from &mut *stdin, $($rest)*);
        ::std::mem::drop(stdin);
    };
}
// Edition 2015 gives a macro a path only by way of such an export.
pub use stand_in_input as input;

// when: read_value*
/// Reads one kind, as an expression.
#[macro_export]
macro_rules! stand_in_read_value {
    (from $tokens:expr, $($kind:tt)*) => {{
        $crate::stand_in_input!(from $tokens, _unnamed: $($kind)*);
        _unnamed
    }};
    ($($kind:tt)*) => {{
        $crate::stand_in_input!(_unnamed: $($kind)*);
        _unnamed
    }};
}
// when: read_value*
pub use stand_in_read_value as read_value;

// when: input_interactive input_once
/// `input!` never waits for more than it needs, so it serves for these too.
pub use {stand_in_input as input_interactive, stand_in_input as input_once};

// when: read_value_*
/// `read_value!` never waits for more than it needs, so it serves for these too.
pub use {stand_in_read_value as read_value_interactive, stand_in_read_value as read_value_once};

/// Reads one kind from a source.
#[macro_export]
macro_rules! stand_in_read {
    // A whole field, whose name goes with the source.
    (@field $tokens:ident $name:expr, $kind:tt) => {{
        let mut field = $crate::proconio::stand_in_field::Field::new(&mut $tokens, $name);
        $crate::stand_in_read!(field $kind)
    }};
    ($tokens:ident {$reader:expr}) => {
        $crate::proconio::source::RuntimeReadable::read($reader, &mut $tokens)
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
        use $crate::proconio::stand_in_integers::NoFastPath as _;
        $crate::proconio::stand_in_integers::Kind::<$kind>::$function(
            $($places,)?
            &mut $tokens,
            |source| <$kind as $crate::proconio::source::Readable>::read(source),
        )
    }};

    // Anything else gets the error of `input!`.
    ($($rest:tt)*) => {
        $crate::stand_in_input!(@malformed)
    };
}

// when: is_stdin_empty
/// Whether standard input has no tokens left.
pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut *stand_in_stdin::lock())
}

// when: fastout
/// Lets the import resolve. The attribute itself is spelled out in the function that had it.
pub mod fastout {}

// when: marker Bytes Chars Isize1 Usize1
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

// when: (stdin) input_interactive input_once is_stdin_empty read_value_*
/// The source of an `input!` that has no `from`.
pub mod stand_in_stdin;
