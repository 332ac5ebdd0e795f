//! Stands in for the proconio crate, which the judges lack.
#![allow(dead_code, unused_imports)]

use std::convert::TryFrom;
use std::fmt::{self, Debug, Display, Formatter};
use std::io::{self, BufRead, BufReader, Stdin};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::{
    any::{self, Any, TypeId},
    cell::Cell,
    hint,
    ops::Deref,
    ops::Range,
    str,
    str::FromStr,
};

// The real crate's paths. An empty module lets an unused import resolve.
pub mod derive_readable {}
pub mod fastout {}
pub mod source {
    pub use super::{Readable, RuntimeReadable, Source};
    pub mod auto {
        pub use super::super::OnceSource as AutoSource;
    }
    pub mod line {
        pub use super::super::OnceSource as LineSource;
    }
    pub mod once {
        pub use super::super::OnceSource;
    }
}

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
        let $($pattern)* = $crate::proconio::RuntimeReadable::read($reader, &mut *$source);
        $crate::stand_in_input!(@next $source $($($rest)*)?)
    };
    (@let $source:ident [$($pattern:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($pattern)* = $crate::stand_in_read_value!(@read $source $kind);
        $crate::stand_in_input!(@next $source $($($rest)*)?)
    };
    (@let $source:ident $pattern:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::stand_in_input!(@let $source $pattern $kind $(, $($rest)*)?)
    };
    (@$($rest:tt)*) => { compile_error!("input! expects `name: kind`, with commas between") };
    (from $from:expr, $($rest:tt)*) => {
        let mut from = $from;
        #[allow(unused_variables)]
        let source = $crate::proconio::Source::itself(&mut from);
        $crate::stand_in_input!(@next source $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::proconio::lock_stdin();
        $crate::stand_in_input!(from &mut *stdin, $($rest)*);
        ::std::mem::drop(stdin);
    };
}

/// A type of several tokens, such as `marker::Chars`, is first wrapped into one by `ty`.
#[macro_export]
macro_rules! stand_in_read_value {
    (@read $source:ident [$item:tt; $len:expr]) => {{
        let len = $len;
        let items = (0..len).map(|_| $crate::stand_in_read_value!(@read $source $item));
        items.collect::<::std::vec::Vec<_>>()
    }};
    (@read $source:ident [$item:tt]) => {
        $crate::stand_in_read_value!(@read $source
            [$item; $crate::stand_in_read_value!(@read $source usize)])
    };
    (@read $source:ident [$item:ty $(; $len:expr)?]) => {
        $crate::stand_in_read_value!(@read $source [$item $(; $len)?])
    };
    (@read $source:ident ($($items:tt)*)) => {
        $crate::stand_in_read_value!(@tuple $source [] $($items)*)
    };
    (@read $source:ident $kind:ty) => {
        <$kind as $crate::proconio::Readable>::read(&mut *$source)
    };
    (@tuple $source:ident [$($item:tt)*]) => {
        ($($crate::stand_in_read_value!(@read $source $item),)*)
    };
    (@tuple $source:ident [$($done:tt)*] $item:tt $(, $($rest:tt)*)?) => {
        $crate::stand_in_read_value!(@tuple $source [$($done)* $item] $($($rest)*)?)
    };
    (@tuple $source:ident [$($done:tt)*] $item:ty $(, $($rest:tt)*)?) => {
        $crate::stand_in_read_value!(@tuple $source [$($done)* $item] $($($rest)*)?)
    };
    (@$($rest:tt)*) => { compile_error!("expected a type, [kind; length], [kind] or a tuple") };
    (from $from:expr, $($kind:tt)*) => {{
        $crate::stand_in_input!(from $from, value: $($kind)*);
        value
    }};
    ($($kind:tt)*) => {{
        $crate::stand_in_input!(value: $($kind)*);
        value
    }};
}

// Exported and renamed, because edition 2015 has no other way to give a macro a path.
pub use stand_in_input as input;
pub use stand_in_input as input_interactive;
pub use stand_in_read_value as read_value;

#[inline]
pub fn lock_stdin() -> MutexGuard<'static, OnceSource<BufReader<Stdin>>> {
    static STDIN: OnceLock<Mutex<OnceSource<BufReader<Stdin>>>> = OnceLock::new();
    let stdin = STDIN.get_or_init(|| Mutex::new(OnceSource::new(BufReader::new(io::stdin()))));
    stdin.lock().expect("an earlier read has failed")
}

pub fn is_stdin_empty() -> bool {
    lock_stdin().is_empty()
}

pub trait Source<R: BufRead> {
    /// The source behind any number of references, which would slow every read.
    fn itself(&mut self) -> &mut OnceSource<R>;

    #[inline(always)]
    fn is_empty(&mut self) -> bool {
        let source = self.itself();
        if source.served != source.decoded {
            return false;
        }
        rarely();
        (source.served, source.decoded) = (0, source.input.decode_batch());
        source.decoded == 0
    }

    #[inline(always)]
    fn next_token<'a>(&'a mut self) -> Option<Token<'a>>
    where
        R: 'a,
    {
        if self.is_empty() {
            return None;
        }
        let source = self.itself();
        source.served += 1;
        Some(Token { batch: &source.input.batch, index: source.served - 1 })
    }

    fn next_token_unwrap<'a>(&'a mut self) -> &'a str
    where
        R: 'a,
    {
        self.next_token().expect("the input ends early: no token is left").text()
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    #[inline(always)]
    fn itself(&mut self) -> &mut OnceSource<R> {
        (**self).itself()
    }
}

pub trait RuntimeReadable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}

pub trait Readable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: FromStr + 'static> Readable for T
where
    T::Err: Debug,
{
    type Output = T;
    #[inline(always)]
    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let Some(token) = source.next_token() else {
            panic!("the input ends early: no token is left for a {}", any::type_name::<T>())
        };
        match token.parse() {
            Ok(value) => value,
            Err(why) => {
                panic!("the token `{}` is no {}: {:?}", token.text(), any::type_name::<T>(), why)
            }
        }
    }
}

// If mentioned: marker Chars Bytes Usize1 Isize1
pub mod marker {
    use super::{BufRead, Readable, Source};

    macro_rules! markers {
        ($($name:ident($source:ident) -> $output:ty $read:block)*) => {$(
            pub enum $name {}
            impl Readable for $name {
                type Output = $output;
                #[inline(always)]
                #[track_caller]
                fn read<R: BufRead, S: Source<R>>($source: &mut S) -> $output $read
            }
        )*};
    }
    markers! {
        Chars(source) -> Vec<char> { source.next_token_unwrap().chars().collect() }
        Bytes(source) -> Vec<u8> { source.next_token_unwrap().into() }
        Usize1(source) -> usize {
            usize::read(source).checked_sub(1).expect("the token `0` is no Usize1")
        }
        Isize1(source) -> isize {
            let too_low = || panic!("the token `{}` is no Isize1", isize::MIN);
            isize::read(source).checked_sub(1).unwrap_or_else(too_low)
        }
    }
}
// End if

/// Answers as the real crate's `&str` does, but a plain number comes already decoded.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    batch: &'a Batch,
    index: usize,
}

/// In place of a number, for a token that must be parsed from its text.
const WORD: u64 = u64::MAX;

impl<'a> Token<'a> {
    #[inline(always)]
    pub fn parse<T: FromStr + 'static>(self) -> Result<T, T::Err> {
        // The remainder changes nothing, but spares a bounds check.
        let number = self.batch.numbers[self.index % BATCH];
        match as_integer(number) {
            Some(integer) if number != WORD => Ok(integer),
            _ => self.text().parse(),
        }
    }

    #[inline(always)]
    fn text(self) -> &'a str {
        rarely();
        self.find_text()
    }

    /// Walks to the token from the last one whose text was wanted.
    #[inline(never)]
    fn find_text(self) -> &'a str {
        let (block, (mut passed, mut word)) = (&self.batch.block, self.batch.last_word.take());
        while passed <= self.index {
            (passed, word) = (passed + 1, next_word(block, word.end));
        }
        self.batch.last_word.set((passed, word.clone()));
        str::from_utf8(&block[word]).expect("the input is not UTF-8")
    }
}

impl Deref for Token<'_> {
    type Target = str;
    #[inline(always)]
    fn deref(&self) -> &str {
        self.text()
    }
}

impl PartialEq<&str> for Token<'_> {
    fn eq(&self, other: &&str) -> bool {
        self.text() == *other
    }
}

impl Debug for Token<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(self.text(), out)
    }
}

impl Display for Token<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self.text(), out)
    }
}

/// Moves its caller's branch out of the hot path. `#[cold]` does that only for a call that
/// cannot unwind.
#[cold]
#[inline(never)]
extern "C" fn rarely() {
    hint::black_box(());
}

/// `number` as a `T`, if that is a common integer type that holds it. The optimiser leaves
/// nothing of the search.
#[inline(always)]
fn as_integer<T: 'static>(number: u64) -> Option<T> {
    macro_rules! try_types {
        ($($integer:ty)*) => {$(
            let mut value = <$integer>::try_from(number).ok();
            if let Some(value) = <dyn Any>::downcast_mut::<Option<T>>(&mut value) {
                return value.take();
            }
        )*};
    }
    try_types!(u32 usize i64 u64 i32 u8 isize u16 i16 i8 u128 i128);
    None
}

pub const BLOCK: usize = 1 << 16;
const BATCH: usize = 1 << 10;

/// A number is fetched this many bytes at a time, so a block has as many to spare.
const AHEAD: usize = 16;

pub struct OnceSource<R> {
    /// Boxed, so that the compiler sees that no call can change the two counters.
    input: Box<Input<R>>,
    /// The tokens in `served..decoded` come next.
    served: usize,
    decoded: usize,
}

/// Reads block by block: memory for the whole input costs more time than parsing it.
struct Input<R> {
    /// `None` after the end, which a terminal reports only once.
    reader: Option<R>,
    batch: Batch,
    /// The block's whole tokens, yet to be decoded. The start of one may follow, to `filled`.
    whole: Range<usize>,
    filled: usize,
}

struct Batch {
    block: Vec<u8>,
    numbers: [u64; BATCH],
    /// How many of these tokens have been found in the block, and where the last one is.
    last_word: Cell<(usize, Range<usize>)>,
}

impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        OnceSource::new(BufReader::new(text.as_bytes()))
    }
}

impl<R: BufRead> Source<R> for OnceSource<R> {
    #[inline(always)]
    fn itself(&mut self) -> &mut Self {
        self
    }
}

impl<R: BufRead> OnceSource<R> {
    pub fn new(reader: R) -> Self {
        // Once it has freed a large block, glibc keeps freed memory for reuse. That spares the
        // solution page faults, which cost as much as parsing does.
        drop(hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
        let batch = Batch { block: Vec::new(), numbers: [0; BATCH], last_word: Cell::default() };
        let input = Box::new(Input { reader: Some(reader), batch, whole: 0..0, filled: 0 });
        OnceSource { input, served: 0, decoded: 0 }
    }
}

impl<R: BufRead> Input<R> {
    /// Returns the number of tokens, which is 0 only at the end.
    #[cold]
    #[inline(never)]
    fn decode_batch(&mut self) -> usize {
        loop {
            self.batch.last_word.set((0, 0..self.whole.start));
            let count = decode(&self.batch.block, &mut self.whole, &mut self.batch.numbers);
            if count > 0 || self.reader.is_none() {
                return count;
            }
            self.read_block();
        }
    }

    fn read_block(&mut self) {
        let block = &mut self.batch.block;
        block.copy_within(self.whole.end..self.filled, 0);
        (self.filled, self.whole) = (self.filled - self.whole.end, 0..0);
        while let (Some(reader), 0) = (&mut self.reader, self.whole.end) {
            let (old, size) = (self.filled, self.filled + BLOCK + AHEAD);
            // Doubling could exhaust the memory on an endless token.
            block.reserve_exact(size.saturating_sub(block.len()));
            block.resize(size, 0);
            let new = &mut block[old..];
            let mut len = reader.read(&mut new[..BLOCK]).expect("the input is not readable");
            new[len..len + AHEAD].fill(0);
            if len == 0 {
                (self.reader, new[0], len) = (None, b' ', 1);
            }
            let last_space = new[..len].iter().rposition(u8::is_ascii_whitespace);
            (self.filled, self.whole.end) = (old + len, last_space.map_or(0, |at| old + at + 1));
        }
    }
}

/// Moves tokens from `block[whole]` to `numbers`, in a loop whose state fits in registers.
/// Returns their count.
#[inline(never)]
fn decode(block: &[u8], whole: &mut Range<usize>, numbers: &mut [u64; BATCH]) -> usize {
    let end = block.len().min(whole.end + AHEAD - 1);
    let (mut rest, mut count) = (&block[whole.start..end], 0);
    while rest.len() >= AHEAD && count < BATCH - 4 {
        let bytes = eight_bytes(rest);
        if let Some((number, len)) = long_number(rest) {
            numbers[count] = number;
            (rest, count) = (&rest[len + 1..], count + 1);
        } else if bytes & !0x0001_0001_0001_0001 == eight_bytes(b"0 0 0 0 ") {
            // Four flags at once.
            for flag in 0..4 {
                numbers[count + flag] = (bytes >> (16 * flag)) & 1;
            }
            (rest, count) = (&rest[8..], count + 4);
        } else if rest[0].is_ascii_digit() && IS_SPACE[usize::from(rest[1])] {
            numbers[count] = u64::from(rest[0] - b'0');
            (rest, count) = (&rest[2..], count + 1);
        } else if rest[0].is_ascii_whitespace() {
            rest = &rest[1..];
        } else if first_char(rest).is_whitespace() {
            rest = &rest[first_char(rest).len_utf8()..];
        } else {
            let len = next_word(rest, 0).end;
            numbers[count] = odd_number(&rest[..len]).unwrap_or(WORD);
            (rest, count) = (&rest[len..], count + 1);
        }
    }
    whole.start = end - rest.len();
    count
}

/// The first word from `start` on. There must be one, then white space and seven more bytes.
#[inline(never)]
fn next_word(text: &[u8], mut start: usize) -> Range<usize> {
    while first_char(&text[start..]).is_whitespace() {
        start += first_char(&text[start..]).len_utf8();
    }
    let mut end = start;
    loop {
        // Passes up to eight bytes of visible ASCII at once.
        let bytes = eight_bytes(&text[end..]);
        let others = (bytes.wrapping_sub(0x2121_2121_2121_2121) | bytes) & 0x8080_8080_8080_8080;
        end += others.trailing_zeros() as usize / 8;
        match first_char(&text[end..]) {
            space if space.is_whitespace() => return start..end,
            letter => end += letter.len_utf8(),
        }
    }
}

/// A number with a plus sign or many digits, or before an unusual space.
fn odd_number(word: &[u8]) -> Option<u64> {
    matches!(word[0], b'+' | b'0'..=b'9').then(|| str::from_utf8(word).ok()?.parse().ok())?
}

#[inline]
fn first_char(text: &[u8]) -> char {
    if text[0].is_ascii() {
        return char::from(text[0]);
    }
    let letter = str::from_utf8(&text[..text[0].leading_ones() as usize]).ok();
    letter.and_then(|letter| letter.chars().next()).expect("the input is not UTF-8")
}

/// The value and length of the token that starts `text`, if it has two to ten digits.
#[inline(always)]
fn long_number(text: &[u8]) -> Option<(u64, usize)> {
    // Every digit has bit 4 and no white space does. Whether these are digits is checked later,
    // while the processor already works on the next token.
    let gaps = !eight_bytes(text) & 0x1010_1010_1010_1010;
    if gaps as u16 != 0 {
        return None;
    }
    let digits = eight_bytes(text) ^ eight_bytes(b"00000000");
    if gaps != 0 {
        let len = gaps.trailing_zeros() as usize / 8;
        let value = join_digits(digits << (64 - 8 * len))?;
        return IS_SPACE[usize::from(text[len])].then_some((value, len));
    }
    let mut value = join_digits(digits)?;
    for (len, &byte) in (8..).zip(&text[8..11]) {
        if !byte.is_ascii_digit() {
            return IS_SPACE[usize::from(byte)].then_some((value, len));
        }
        value = value * 10 + u64::from(byte - b'0');
    }
    None
}

static IS_SPACE: [bool; 256] = {
    let mut table = [false; 256];
    (table[0x09], table[0x0a], table[0x0d], table[0x20]) = (true, true, true, true);
    table
};

#[inline(always)]
fn eight_bytes(text: &[u8]) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[..8]);
    u64::from_le_bytes(bytes)
}

/// The number whose digits are these eight bytes, first digit lowest, unless a byte is over 9.
/// Each multiplication joins all neighbours at once: into twos, fours, then all eight.
#[inline(always)]
fn join_digits(digits: u64) -> Option<u64> {
    if (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080 != 0 {
        return None;
    }
    let twos = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul((10_000 << 32) + 1) >> 32)
}
