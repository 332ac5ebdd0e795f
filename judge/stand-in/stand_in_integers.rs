use super::source::{Readable, Source};
use super::stand_in_digits::leading_number;
use std::{convert::TryInto, io::BufRead};

/// A kind that the fast path can read.
pub trait Integer: Readable {
    /// What `number` is read as, if it is in range.
    fn narrow(number: i64) -> Option<Self::Output>;
}

/// Implements `Integer` for primitive types.
macro_rules! integers {
    ($($primitive:ty)*) => {$(
        impl Integer for $primitive {
            fn narrow(number: i64) -> Option<$primitive> {
                number.try_into().ok()
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// Picks the way to read a `T`. Rust prefers a type's own functions to a trait's, so an `Integer`
/// gets those further down, and any other kind gets those of `NoFastPath`.
pub struct Kind<T>(T);

/// The way to read all but integers.
pub trait NoFastPath {
    /// Reads one value.
    fn read_one<S, V>(tokens: &mut S, slowly: impl Fn(&mut S) -> V) -> V {
        slowly(tokens)
    }

    /// Reads a value for each of `places`.
    fn read_list<S, V>(
        places: impl Iterator,
        tokens: &mut S,
        slowly: impl Fn(&mut S) -> V,
    ) -> Vec<V> {
        places.map(|_| slowly(tokens)).collect()
    }
}

impl<T> NoFastPath for Kind<T> {}

impl<T: Integer<Output = V>, V: Copy + Default> Kind<T> {
    /// Reads one integer, `slowly` if it is oddly written or spans two of the reader's blocks.
    pub fn read_one<R: BufRead, S: Source<R>>(tokens: &mut S, slowly: impl Fn(&mut S) -> V) -> V {
        let mut found = None;
        tokens.offer_bytes(|text| {
            // Of a Windows line end, the last read took only the "\r".
            let start = text.strip_prefix(b"\n").unwrap_or(text);
            let Some((value, rest)) = Self::split_first(start) else { return 0 };
            found = Some(value);
            text.len() - rest.len()
        });
        found.unwrap_or_else(|| slowly(tokens))
    }

    /// Reads an integer for each of `places`, in runs that are as long as they can be.
    pub fn read_list<R: BufRead, S: Source<R>>(
        places: impl Iterator,
        tokens: &mut S,
        slowly: impl Fn(&mut S) -> V,
    ) -> Vec<V> {
        let mut list = vec![V::default(); places.size_hint().0];
        let mut filled = 0;
        while filled < list.len() {
            list[filled] = Self::read_one(tokens, &slowly);
            filled += 1;
            // A full list must not wait for more input.
            if filled < list.len() {
                tokens.offer_bytes(|text| Self::fill(&mut list, &mut filled, text));
            }
        }
        list
    }

    /// Fills more of `list` from `text`, as far as it can. Returns the number of bytes used.
    fn fill(list: &mut [V], filled: &mut usize, text: &[u8]) -> usize {
        let mut rest = text;
        for slot in &mut list[*filled..] {
            let Some((value, after)) = Self::split_first(rest) else { break };
            *slot = value;
            *filled += 1;
            rest = after;
        }
        text.len() - rest.len()
    }

    /// The integer that starts `text`, and what follows the space after it.
    #[inline(always)]
    fn split_first(text: &[u8]) -> Option<(V, &[u8])> {
        // Flags are common enough to earn a short cut.
        if let [digit @ b'0'..=b'9', b' ' | b'\n', rest @ ..] = text {
            return Some((T::narrow((digit - b'0').into())?, rest));
        }

        let is_signed = T::narrow(-1).is_some();
        let is_negative = is_signed && text.starts_with(b"-");
        let digits = &text[usize::from(is_negative)..];
        let (magnitude, length) = leading_number(digits)?;
        if !digits[length].is_ascii_whitespace() {
            return None;
        }
        let value = T::narrow(if is_negative { -magnitude } else { magnitude })?;
        Some((value, &digits[length + 1..]))
    }
}
