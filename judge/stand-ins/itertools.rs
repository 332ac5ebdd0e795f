/// Stands in for the itertools crate, which the judge lacks. It offers only what the solution
/// uses: `format`, for numbers with one byte between them.
mod itertools {
    use std::cell::Cell;
    use std::fmt::{self, Display, Formatter};
    use std::str;

    pub trait Itertools: Iterator + Sized {
        fn format(self, separator: &str) -> Format<Self> {
            assert_eq!(separator.len(), 1, "the stand-in takes one-byte separators only");
            Format { numbers: Cell::new(Some(self)), separator: separator.as_bytes()[0] }
        }
    }

    impl<I: Iterator> Itertools for I {}

    pub struct Format<I> {
        numbers: Cell<Option<I>>,
        separator: u8,
    }

    impl<I: Iterator<Item = u32>> Display for Format<I> {
        /// Hands over text in blocks, as a call to the formatter costs more than a number does.
        fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
            const BLOCK: usize = 1 << 15;
            let mut numbers = self.numbers.take().expect("a `Format` is shown only once");
            if let Some(first) = numbers.next() {
                first.fmt(out)?;
            }
            let mut block = vec![0; BLOCK + 16];
            loop {
                let mut len = 0;
                while len < BLOCK {
                    let Some(number) = numbers.next() else { break };
                    block[len] = self.separator;
                    len += 1 + write_number(number, &mut block[len + 1..len + 16]);
                }
                out.write_str(str::from_utf8(&block[..len]).expect("digits are ASCII"))?;
                if len < BLOCK {
                    return Ok(());
                }
            }
        }
    }

    /// Writes `number` at the start of `text` and returns its length. Later bytes may change too.
    #[inline(always)]
    fn write_number(number: u32, text: &mut [u8]) -> usize {
        if number < 10 {
            text[0] = b'0' + number as u8;
            1
        } else if number < 100_000_000 {
            let four_digits = |part: u32| u64::from(FOUR_DIGITS[part as usize]);
            let digits = four_digits(number / 10_000) | (four_digits(number % 10_000) << 32);
            let zeros = digits.trailing_zeros() as usize / 8;
            let ascii = digits | u64::from_le_bytes(*b"00000000");
            text[..8].copy_from_slice(&(ascii >> (8 * zeros)).to_le_bytes());
            8 - zeros
        } else {
            let digits = number.to_string();
            text[..digits.len()].copy_from_slice(digits.as_bytes());
            digits.len()
        }
    }

    /// The digits of each number below 10,000, one to a byte, first digit lowest.
    static FOUR_DIGITS: [u32; 10_000] = {
        let (mut table, mut at) = ([0; 10_000], 1);
        while at < 10_000 {
            table[at] = (table[at / 10] >> 8) | ((at as u32 % 10) << 24);
            at += 1;
        }
        table
    };
}
