//! The stand-ins against the standard library and the crates that they stand in for.

#[path = "../stand-ins/itertools.rs"]
mod itertools;
#[path = "../stand-ins/proconio.rs"]
mod proconio;

use self::proconio::{OnceSource, Source, BLOCK};
use proptest::test_runner::RngSeed;
use proptest::{collection::vec, prelude::*};
use std::io::Read;

/// Reads `text`, which arrives in two parts, and compares all that a token can tell.
fn assert_same_tokens(text: &str, cut: usize) {
    let (head, tail) = text.as_bytes().split_at(cut);
    let mut source = OnceSource::new(Read::chain(head, tail));
    let mut real = ::proconio::source::once::OnceSource::from(text);
    for (at, word) in text.split_whitespace().enumerate() {
        assert_eq!(::proconio::source::Source::next_token(&mut real), Some(word));
        let token = source.next_token().expect(word);
        macro_rules! assert_same_parse {
            ($($kind:ty)*) => { $(assert_eq!(token.parse::<$kind>(), word.parse::<$kind>());)* };
        }
        assert_same_parse!(u32 usize i64 u64 i32 u8 isize u16 i16 i8 u128 i128);
        // A token's text is found only on demand, so some must go unasked.
        if (at + cut) % 3 > 0 {
            assert_same_parse!(bool char String);
            assert_eq!(token.trim_matches(['+', 'я']), word.trim_matches(['+', 'я']));
            assert_eq!(format!("{token:.3} {token:?}"), format!("{word:.3} {word:?}"));
        }
    }
    assert!(source.next_token().is_none());
}

fn assert_same_line(numbers: &[u32]) {
    let ours = itertools::Itertools::format(Vec::from(numbers).into_iter(), " ").to_string();
    assert!(ours == ::itertools::Itertools::format(numbers.iter(), " ").to_string());
}

/// Each length of number is as likely as any other.
fn number() -> impl Strategy<Value = u32> {
    (any::<u32>(), 0..32).prop_map(|(bits, shift)| bits >> shift)
}

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        number().prop_map(|number| format!("{number} ")),
        "[0-9]{1,12}|([01] ){1,9}|429496729[4-7]|1844674407370955161[4-6]",
        "[ \t\r\n\x0b\x0c\u{85}\u{a0}\u{2003}]{1,2}",
        "[-+/:\0\x1a\x1f\u{feff}я🦀]",
    ];
    vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn reads_any_text_cut_anywhere(text in text(), cut: prop::sample::Index) {
        let cut = cut.index(text.len() + 1);
        assert_same_tokens(&text, cut);
        assert_same_tokens(&(" ".repeat(BLOCK - cut) + &text), 0);
    }

    #[test]
    fn prints_any_numbers(numbers in vec(number(), 0..20)) {
        assert_same_line(&numbers);
    }
}

#[test]
fn reads_any_character_at_any_place_in_a_number() {
    for (letter, at) in ::itertools::iproduct!('\0'..='\u{ff}', 0..=10) {
        let (head, tail) = "1234567890".split_at(at);
        assert_same_tokens(&format!("0 {head}{letter}{tail} {:16}", ""), 0);
    }
}

#[test]
fn prints_and_reads_many_blocks() {
    let edges = (0..10).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power)]);
    let flags = (0..100_000_u32).map(|at| at.count_ones() % 2);
    let numbers: Vec<u32> = (0..200_000).chain(flags).chain(edges).chain([u32::MAX]).collect();
    assert_same_line(&numbers);
    assert_same_tokens(&::itertools::join(numbers, " "), 0);
}
