/// The fast path, which decodes integers in the reader's buffer and leaves odd ones to `read`.
pub mod stand_in_integers {
    use super::source::{Readable, Source};
    use std::{convert::TryInto, io::BufRead};

    pub trait Integer: Readable { fn narrow(number: i64) -> Option<Self::Output>; }
    macro_rules! integers {
        ($($T:ty)*) => {$(impl Integer for $T {
            fn narrow(number: i64) -> Option<$T> { number.try_into().ok() }
        })*};
    }
    integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

    /// Has its own `one` and `list` for an integer. For any other type, Rust finds the trait's.
    pub struct Kind<T>(T);
    impl<T> Other for Kind<T> {}
    pub trait Other {
        fn one<S, V>(from: &mut S, read: impl Fn(&mut S) -> V) -> V { read(from) }
        fn list<S, V>(count: impl Iterator, from: &mut S, read: impl Fn(&mut S) -> V) -> Vec<V> {
            count.map(|_| read(from)).collect()
        }
    }

    impl<T: Integer<Output = V>, V: Copy + Default> Kind<T> {
        pub fn one<R: BufRead, S: Source<R>>(from: &mut S, read: impl Fn(&mut S) -> V) -> V {
            let mut one = None;
            from.offer_bytes(|text| {
                let next = integer::<T>(text.strip_prefix(b"\n").unwrap_or(text)); // As after "\r".
                one = next.map(|(value, _)| value);
                next.map_or(0, |(_, rest)| text.len() - rest.len())
            });
            one.unwrap_or_else(|| read(from))
        }

        pub fn list<R, S>(count: impl Iterator, from: &mut S, read: impl Fn(&mut S) -> V) -> Vec<V>
        where R: BufRead, S: Source<R> {
            let (mut list, mut at) = (vec![V::default(); count.size_hint().0], 0);
            while at < list.len() {
                (list[at], at) = (Self::one(from, &read), at + 1);
                if at < list.len() { from.offer_bytes(|text| Self::fill(text, &mut list, &mut at)) }
            }
            list
        }

        /// Fills `list` from `at` on, as far as it can, and returns the bytes used.
        fn fill(text: &[u8], list: &mut [V], at: &mut usize) -> usize {
            let mut rest = text;
            for slot in &mut list[*at..] {
                let Some(next) = integer::<T>(rest) else { break };
                ((*slot, rest), *at) = (next, *at + 1);
            }
            text.len() - rest.len()
        }
    }

    /// The integer that starts `text`, and what follows the space after it.
    #[inline(always)]
    fn integer<T: Integer>(text: &[u8]) -> Option<(T::Output, &[u8])> {
        if let [digit @ b'0'..=b'9', b' ' | b'\n', rest @ ..] = text {
            return Some((T::narrow((digit - b'0').into())?, rest));
        }
        let minus = T::narrow(-1).is_some() && text.first() == Some(&b'-');
        let text = Some(&text[usize::from(minus)..]).filter(|text| text.len() > 18)?;
        let bytes = u64::from_le_bytes(text[..8].try_into().ok()?) ^ 0x3030_3030_3030_3030;
        let over_nine = (bytes.wrapping_add(0x7676_7676_7676_7676) | bytes) & 0x8080_8080_8080_8080;
        let ninth_on = text[8..18].iter().take_while(|byte| byte.is_ascii_digit());
        let append = |(value, len), digit: &u8| (value * 10 + i64::from(digit - b'0'), len + 1);
        let (value, len) = match over_nine.trailing_zeros() as usize / 8 {
            8 => ninth_on.fold((join(bytes), 8), append),
            len => (join(bytes.checked_shl(64 - 8 * len as u32)?), len),
        };
        let value = T::narrow(if minus { -value } else { value })?;
        text[len].is_ascii_whitespace().then_some((value, &text[len + 1..]))
    }

    /// Joins eight digits side by side: into twos, then fours, then one number.
    fn join(digits: u64) -> i64 {
        let twos = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
        (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64
    }
}
