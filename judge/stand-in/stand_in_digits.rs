use std::convert::TryInto;

/// Any 18 digits fit in an `i64`.
const MAX_DIGITS: usize = 18;

/// Times a byte, this is a word with that byte in all eight places.
const EVERY_BYTE: u64 = u64::MAX / 0xff;

/// The value of the digits that start `text`, at most `MAX_DIGITS` of them, and their number.
/// There is none unless `text` is longer than that, so the byte after them is always there.
#[inline(always)]
pub fn leading_number(text: &[u8]) -> Option<(i64, usize)> {
    if text.len() <= MAX_DIGITS {
        return None;
    }

    // The first byte is the word's lowest. This turns the digits, and only them, into 0 to 9.
    let word = u64::from_le_bytes(text[..8].try_into().ok()?) ^ (EVERY_BYTE * 0x30);
    // A byte over 9 has its top bit set, or gets it by adding 0x80 - 10. A carry out of that byte
    // spoils only later ones.
    let over_nine = (word | word.wrapping_add(EVERY_BYTE * 0x76)) & (EVERY_BYTE * 0x80);
    let mut length = over_nine.trailing_zeros() as usize / 8;
    if length < 8 {
        // The shift drops what follows the number, and pads it with leading zeros.
        let padded = word.checked_shl(64 - 8 * length as u32)?;
        return Some((join_eight(padded), length));
    }

    let mut value = join_eight(word);
    while length < MAX_DIGITS && text[length].is_ascii_digit() {
        value = value * 10 + i64::from(text[length] - b'0');
        length += 1;
    }
    Some((value, length))
}

/// Makes one number of eight digits, the first in the lowest byte.
#[inline(always)]
fn join_eight(digits: u64) -> i64 {
    const ALTERNATE_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    const ALTERNATE_PAIRS: u64 = 0x0000_ffff_0000_ffff;
    // Each step joins neighbours: multiplying by `(10 << 8) + 1` adds ten times each byte to the
    // next, and the shift and the mask keep every second sum. So 1 2 3 4 5 6 7 8 becomes
    // 12 34 56 78, then 1234 5678, then 12345678.
    let twos = (digits.wrapping_mul((10 << 8) + 1) >> 8) & ALTERNATE_BYTES;
    let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & ALTERNATE_PAIRS;
    (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn padded(start: &[u8]) -> Option<(i64, usize)> {
        leading_number(&[start, &[b' '; MAX_DIGITS]].concat())
    }

    #[test]
    fn decodes_the_extremes_of_every_length() {
        for length in 1..=MAX_DIGITS {
            for pattern in ["0", "9", "10000000000000000000", "1234567890"] {
                let digits = &pattern.repeat(MAX_DIGITS)[..length];
                assert_eq!(padded(digits.as_bytes()), Some((digits.parse().unwrap(), length)));
            }
        }
    }

    #[test]
    fn any_other_byte_ends_the_number_at_any_place() {
        for other in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
            assert_eq!(padded(&[other, b'1']), None);
            for length in 1..MAX_DIGITS {
                let digits = &"908172635445362718"[..length];
                let text = [digits.as_bytes(), &[other], b"99999999"].concat();
                assert_eq!(padded(&text), Some((digits.parse().unwrap(), length)));
            }
        }
    }

    #[test]
    fn stops_before_an_overflow() {
        assert_eq!(padded(&[b'9'; 19]), Some((999_999_999_999_999_999, 18)));
    }

    #[test]
    fn leaves_the_end_of_a_block_alone() {
        assert_eq!(leading_number(format!("{:18}", "12").as_bytes()), None);
        assert_eq!(leading_number(format!("{:19}", "12").as_bytes()), Some((12, 2)));
    }
}
