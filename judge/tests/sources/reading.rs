//! Reads seeded random texts, arriving in pieces of any size, and checks each value against `parse`.

use proconio::source::{line::LineSource, once::OnceSource, Source};
use proconio::{input, marker::Isize1, marker::Usize1};
use std::io::BufReader;

const SPACES: [&str; 12] =
    [" ", " ", " ", " ", " ", "\n", "\r\n", " \n\n", "\t", "\x0b", "\u{a0}", "\u{2003} "];

/// Writes `numbers` with any spacing, and reads them back as a list, one by one and as words.
macro_rules! round_trip {
    ($random:ident, $source:ident, $offset:expr, $($kind:ident)*) => {$({
        let (len, bits) = ($random(60) as usize, 1 + $random(80) as u32);
        let mut text = String::new();
        let mut numbers = Vec::new();
        for _ in 0..3 * len {
            let magnitude = (($random(1 << 40) << 40 | $random(1 << 40)) >> (80 - bits)) as i128;
            let number = if $random(3) == 0 { -magnitude } else { magnitude };
            let number = (number - $offset).try_into().unwrap_or(7);
            let written = number as i128 + $offset;
            text += &match $random(30) {
                0 => format!("{written:+}"),
                1 => format!("{written:00$}", $random(25) as usize),
                _ => written.to_string(),
            };
            text += SPACES[$random(1 + bits as u128 % 12) as usize];
            numbers.push(number);
        }
        let text = if len % 2 == 0 { text.trim_end() } else { &text };
        let mut source = $source::new(BufReader::with_capacity(1 << $random(12), text.as_bytes()));
        input! { from &mut source, list: [$kind; len], singles: [($kind,); len], words: [String; len] }
        assert!(source.is_empty(), "{text:?}");
        assert_eq!(list, numbers[..len], "{text:?}");
        assert!(singles.iter().map(|single| &single.0).eq(&numbers[len..2 * len]), "{text:?}");
        assert!(words.iter().eq(text.split_whitespace().skip(2 * len)), "{text:?}");
        println!("{:?}", [list, numbers].concat().last());
    })*};
}

fn main() {
    let mut state = 1_u64;
    let mut random = |below: u128| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        u128::from(state >> 24) % below
    };
    for _ in 0..500 {
        round_trip!(random, OnceSource, 0, u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
        round_trip!(random, OnceSource, 1, Usize1 Isize1);
        round_trip!(random, LineSource, 0, i64);
    }

    // Any character at any place in a number ends it, spoils it or is one more digit.
    std::panic::set_hook(Box::new(|_| {}));
    for (letter, at) in ('\0'..='\u{ff}').flat_map(|letter| (0..=12).map(move |at| (letter, at))) {
        for digits in ["1", "123456789012"].map(|digits| digits.split_at(at.min(digits.len()))) {
            let text = format!("{}{letter}{} 5{:600}", digits.0, digits.1, "");
            let longer = format!("0 {text}");
            let read = std::panic::catch_unwind(|| {
                input! { from OnceSource::from(&*text), one: i64 }
                input! { from OnceSource::from(&*longer), list: [u64; 3] }
                (one, list)
            });
            println!("{:?}", read.ok());
        }
    }
}
