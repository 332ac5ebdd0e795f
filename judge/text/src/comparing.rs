//! Compares an answer with the expected one, token by token.

use crate::saved::tokens;
use itertools::Itertools;

/// The first token that is not as expected. `None` stands for the end of the text.
#[derive(Debug, PartialEq)]
pub struct Difference<'a> {
    /// Counting from 1.
    pub position: usize,
    pub expected: Option<&'a str>,
    pub got: Option<&'a str>,
}

/// How far a token may differ from the expected one.
#[derive(Clone, Copy, Default)]
pub struct Leniency {
    /// For numbers: the absolute or the relative difference.
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
}

impl Leniency {
    fn are_alike(self, expected: &str, got: &str) -> bool {
        (self.ignores_case && expected.to_lowercase() == got.to_lowercase())
            || self.tolerance.is_some_and(|most| is_within(most, expected, got))
    }
}

pub fn first_difference<'a>(
    expected: &'a str,
    got: &'a str,
    leniency: Leniency,
) -> Option<Difference<'a>> {
    // Most right answers are the very same text, and this is far quicker.
    if expected.trim_end() == got.trim_end_matches([' ', '\r', '\n']) {
        return None;
    }
    let are_alike = |expected, got| leniency.are_alike(expected, got);
    difference(expected.split_ascii_whitespace(), got, are_alike)?;
    // The expected text is a saved file, and may have an editor's no-break spaces for plain ones.
    difference(tokens(expected), got, are_alike)
}

/// Whether the two would be alike, but for how far real numbers are worked out or printed.
pub fn differ_in_last_digits(expected: &str, got: &str) -> bool {
    let are_alike = |expected, got| {
        let rounding = match decimals(expected).min(decimals(got)) {
            0 => 0.0,
            decimals => 0.5 / 10_f64.powi(decimals as i32),
        };
        is_within(1e-4, expected, got) || gap(expected, got).is_some_and(|gap| gap <= rounding)
    };
    let has_real_numbers = tokens(expected).any(|token| decimals(token) > 0);
    has_real_numbers && difference(tokens(expected), got, are_alike).is_none()
}

fn difference<'a>(
    expected: impl Iterator<Item = &'a str>,
    got: &'a str,
    are_alike: impl Fn(&'a str, &'a str) -> bool,
) -> Option<Difference<'a>> {
    for (position, pair) in (1..).zip(expected.zip_longest(got.split_ascii_whitespace())) {
        match pair.left_and_right() {
            (Some(expected), Some(got)) if expected == got || are_alike(expected, got) => {}
            (expected, got) => return Some(Difference { position, expected, got }),
        }
    }
    None
}

/// As testlib has it, with a little more for the rounding of the numbers themselves.
fn is_within(tolerance: f64, expected: &str, got: &str) -> bool {
    let (Ok(expected), Ok(got)) = (expected.parse::<f64>(), got.parse::<f64>()) else {
        return false;
    };
    if !expected.is_finite() || !got.is_finite() {
        return expected.is_nan() && got.is_nan();
    }
    (expected - got).abs() <= (tolerance + 1e-15) * expected.abs().max(1.0)
}

fn gap(expected: &str, got: &str) -> Option<f64> {
    Some((expected.parse::<f64>().ok()? - got.parse::<f64>().ok()?).abs())
}

fn decimals(token: &str) -> usize {
    let (_, fraction) = token.split_once('.').unwrap_or_default();
    fraction.bytes().take_while(u8::is_ascii_digit).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position(expected: &str, got: &str, tolerance: Option<f64>) -> Option<usize> {
        first_difference(expected, got, Leniency { tolerance, ignores_case: false })
            .map(|difference| difference.position)
    }

    #[test]
    fn white_space_does_not_matter() {
        assert_eq!(position("\u{feff}1 1\u{a0}0 \r\n", " 1\r\n1\t0", None), None);
        assert_eq!(position("a\u{a0}b\nc\n", "a\u{a0}b c", None), None);
        assert_eq!(position("\n", "", None), None);
    }

    #[test]
    fn without_a_tolerance_a_number_is_text() {
        assert_eq!(position("1 1 0", "1 01 0", None), Some(2));
        assert_eq!(position("0.5", "0.50", None), Some(1));
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative() {
        let is_right = |expected, got| position(expected, got, Some(1e-6)).is_none();
        assert!(is_right("YES 0.5 -2e9", "YES 0.500001 -2000002000"));
        assert!(is_right("nan inf 0", "NaN inf -0.0"));
        for (expected, got) in [
            ("0.5", "0.5000011"),
            ("2e9", "2000002001"),
            ("YES", "yes"),
            ("1", "nan"),
            ("inf", "1e308"),
            ("1e400", "2e400"),
            ("1 2", "1"),
        ] {
            assert!(!is_right(expected, got), "{expected} and {got}");
        }
    }

    #[test]
    fn letter_case_counts_unless_it_is_ignored() {
        let leniency = Leniency { tolerance: None, ignores_case: true };
        assert_eq!(position("YES ДА", "Yes да", None), Some(1));
        assert_eq!(first_difference("YES ДА", "Yes да", leniency), None);
        assert!(first_difference("YES", "no", leniency).is_some());
    }

    #[test]
    fn only_real_numbers_differ_in_their_last_digits() {
        assert!(differ_in_last_digits("2 0.33 1.0000001", "2.0 0.333333 1"));
        for (expected, got) in
            [("0.5", "0.6"), ("1000000", "1000001"), ("2", "2.0"), ("0.5 a", "0.5 b")]
        {
            assert!(!differ_in_last_digits(expected, got), "{expected} and {got}");
        }
    }
}
