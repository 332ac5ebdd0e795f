/// Stands in for the proconio crate, which the judge lacks. It offers only what the solution
/// uses, and reads block by block: memory for the whole input costs more time than parsing it.
mod proconio {
    use std::fmt::{self, Display, Formatter};
    use std::{io::BufRead, num::ParseIntError, str};

    // Exported and renamed, because edition 2015 has no other way to give a macro a path.
    #[macro_export]
    macro_rules! stand_in_input {
        (from $source:expr, $($name:ident: with $reader:expr),* $(,)?) => {
            $(let $name = $crate::proconio::source::RuntimeReadable::read($reader, $source);)*
        };
    }
    pub use stand_in_input as input;

    /// The paths that the real crate uses.
    pub mod source {
        pub use super::{RuntimeReadable, Source};
        pub mod once {
            pub use super::super::OnceSource;
        }
    }

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<Token<'_>>;
    }

    pub trait RuntimeReadable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }

    /// Answers as the real crate's `&str` does, but a plain number comes already decoded.
    #[derive(Clone, Copy)]
    pub enum Token<'a> {
        Number(u32),
        Word(&'a str),
    }

    impl Token<'_> {
        #[inline(always)]
        pub fn parse(self) -> Result<u32, ParseIntError> {
            match self {
                Token::Number(number) => Ok(number),
                Token::Word(word) => word.parse(),
            }
        }

        #[inline(always)]
        pub fn trim_matches(self, marks: [char; 2]) -> Self {
            debug_assert!(!marks[0].is_ascii_digit() && !marks[1].is_ascii_digit());
            match self {
                Token::Number(_) => self,
                Token::Word(word) => Token::Word(word.trim_matches(marks)),
            }
        }

        #[inline(always)]
        pub fn is_empty(self) -> bool {
            matches!(self, Token::Word(""))
        }
    }

    impl Display for Token<'_> {
        fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
            match *self {
                Token::Number(number) => number.to_string().fmt(out),
                Token::Word(word) => word.fmt(out),
            }
        }
    }

    pub const BLOCK: usize = 1 << 16;
    const BATCH: usize = 1 << 10;

    pub struct OnceSource<R> {
        input: Blocks<R>,
        /// Numbers decoded ahead. Those in `served..decoded` come next.
        numbers: [u32; BATCH],
        served: usize,
        decoded: usize,
        word: String,
    }

    impl<R: BufRead> Source<R> for OnceSource<R> {
        #[inline(always)]
        fn next_token(&mut self) -> Option<Token<'_>> {
            if self.served == self.decoded && !self.decode_batch() {
                return self.next_word().map(Token::Word);
            }
            // The remainder changes nothing, but spares a bounds check.
            let number = self.numbers[self.served % BATCH];
            self.served += 1;
            Some(Token::Number(number))
        }
    }

    impl<R: BufRead> OnceSource<R> {
        pub fn new(reader: R) -> Self {
            let input = Blocks { reader, block: Vec::new(), at: 0, ended: false };
            let word = String::new();
            OnceSource { input, numbers: [0; BATCH], served: 0, decoded: 0, word }
        }

        /// The fast way: decodes plain numbers in a loop whose state fits in registers.
        /// Returns whether it found any.
        #[cold]
        #[inline(never)]
        fn decode_batch(&mut self) -> bool {
            let (mut rest, mut count) = (&self.input.block[self.input.at..], 0);
            while rest.len() >= 16 && count < BATCH - 4 {
                let bytes = eight_bytes(rest);
                if let Some((number, len)) = long_number(rest) {
                    self.numbers[count] = number;
                    (rest, count) = (&rest[len + 1..], count + 1);
                } else if bytes & !0x0001_0001_0001_0001 == eight_bytes(b"0 0 0 0 ") {
                    // Four flags at once.
                    for flag in 0..4 {
                        self.numbers[count + flag] = (bytes >> (16 * flag)) as u32 & 1;
                    }
                    (rest, count) = (&rest[8..], count + 4);
                } else if rest[0].is_ascii_digit() && rest[1].is_ascii_whitespace() {
                    self.numbers[count] = u32::from(rest[0] - b'0');
                    (rest, count) = (&rest[2..], count + 1);
                } else if rest[0].is_ascii_whitespace() {
                    rest = &rest[1..];
                } else {
                    break;
                }
            }
            self.input.at = self.input.block.len() - rest.len();
            (self.served, self.decoded) = (0, count);
            count > 0
        }

        /// The slow way, for a block's last bytes and for all that is no plain number.
        #[cold]
        #[inline(never)]
        fn next_word(&mut self) -> Option<&str> {
            self.word.clear();
            while let Some(next) = self.input.next_char() {
                if !next.is_whitespace() {
                    self.word.push(next);
                } else if !self.word.is_empty() {
                    break;
                }
            }
            Some(self.word.as_str()).filter(|word| !word.is_empty())
        }
    }

    /// The input, of which `block[at..]` has been fetched but not yet used.
    struct Blocks<R> {
        reader: R,
        block: Vec<u8>,
        at: usize,
        ended: bool,
    }

    impl<R: BufRead> Blocks<R> {
        fn next_char(&mut self) -> Option<char> {
            let first = self.next_byte()?;
            if first.is_ascii() {
                return Some(char::from(first));
            }
            let bytes = &mut [first; 8][..first.leading_ones() as usize];
            bytes[1..].fill_with(|| self.next_byte().unwrap_or(0));
            str::from_utf8(bytes).expect("the input is UTF-8").chars().next()
        }

        fn next_byte(&mut self) -> Option<u8> {
            // A terminal reports the end only once, so never ask again.
            if self.at == self.block.len() && !self.ended {
                self.block.resize(BLOCK, 0);
                let len = self.reader.read(&mut self.block).expect("the input is readable");
                self.block.truncate(len);
                (self.at, self.ended) = (0, len == 0);
            }
            let byte = *self.block.get(self.at)?;
            self.at += 1;
            Some(byte)
        }
    }

    /// The value and length of the token that starts `text`, if it is a `u32` of two or
    /// more digits, written as Rust would print it. Takes the first eight bytes at once.
    #[inline(always)]
    fn long_number(text: &[u8]) -> Option<(u32, usize)> {
        if text[1] < b'0' || !matches!(text[0], b'1'..=b'9') {
            return None;
        }
        // Digits become 0..=9, the only bytes that stay below 0x80 when 0x76 is added.
        let digits = eight_bytes(text) ^ eight_bytes(b"00000000");
        let sums = digits.wrapping_add(0x7676_7676_7676_7676);
        let others = (sums | digits) & 0x8080_8080_8080_8080;
        if others != 0 {
            let len = others.trailing_zeros() as usize / 8;
            let value = join_digits(digits << (64 - 8 * len));
            return text[len].is_ascii_whitespace().then_some((value as u32, len));
        }
        let mut value = join_digits(digits);
        for (len, &byte) in (8..).zip(&text[8..11]) {
            if !byte.is_ascii_digit() {
                let plain = byte.is_ascii_whitespace() && value <= u64::from(u32::MAX);
                return plain.then_some((value as u32, len));
            }
            value = value * 10 + u64::from(byte - b'0');
        }
        None
    }

    #[inline(always)]
    fn eight_bytes(text: &[u8]) -> u64 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&text[..8]);
        u64::from_le_bytes(bytes)
    }

    /// The number whose digits are these eight bytes, first digit lowest. Each
    /// multiplication joins all neighbours at once: into twos, fours, then all eight.
    #[inline(always)]
    fn join_digits(digits: u64) -> u64 {
        let twos = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
        fours.wrapping_mul((10_000 << 32) + 1) >> 32
    }
}
