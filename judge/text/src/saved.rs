//! Text as people save it.

/// Text without the marks that editors add. `None` if it is neither UTF-8 nor UTF-16.
pub fn decoded(bytes: &[u8]) -> Option<String> {
    let text = match utf16_order(bytes) {
        Some(_) if bytes.len() % 2 == 1 => return None,
        Some(unit) => {
            let units = bytes.chunks(2).map(|pair| unit([pair[0], pair[1]]));
            String::from_utf16(&Vec::from_iter(units)).ok()?
        }
        None => String::from_utf8(bytes.into()).ok()?,
    };
    let text = text.trim_start_matches('\u{feff}');
    Some(text.trim_end_matches(['\r', '\n']).strip_suffix('\x1a').unwrap_or(text).into())
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    utf16_order(bytes).is_some()
}

/// Without a byte-order mark, the first letter tells: in Latin, Greek or Cyrillic its high byte is
/// one that UTF-8 text never has.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0..=8, ..] => Some(u16::from_be_bytes),
        [_, 1..=8, ..] => Some(u16::from_le_bytes),
        _ => None,
    }
}

/// As a judge would send it: each line ends in `\n`, the last one too.
pub fn as_sent(bytes: &[u8]) -> Option<String> {
    let mut text = decoded(bytes)?;
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Some(text)
}

/// The words of a saved file, between any white space and without the marks that editors add.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let tokens = text.split_whitespace().map(|token| token.trim_matches(['\u{feff}', '\x1a']));
    tokens.filter(|token| !token.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_save_a_text_sends_the_same() {
        for clean in ["3\n a  b \n\n-7\n", "дом\n\u{a0}\t.#\n", "\n", "a\n"] {
            let windows = clean.replace('\n', "\r\n");
            let mut forms =
                vec![clean.into(), clean.replace('\n', "\r"), format!("\u{feff}{windows}")];
            forms.extend([format!("{windows}\x1a"), format!("{windows}\x1a\r\n")]);
            for form in forms {
                assert_eq!(as_sent(form.as_bytes()).unwrap(), clean, "{form:?}");
                for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                    let utf16: Vec<u8> = form.encode_utf16().flat_map(unit).collect();
                    assert_eq!(as_sent(&utf16).unwrap(), clean, "{form:?}");
                }
            }
        }
    }

    #[test]
    fn only_a_line_gets_a_final_newline() {
        assert_eq!(as_sent(b"a ").unwrap(), "a \n");
        assert_eq!(as_sent(b"").unwrap(), "");
    }

    #[test]
    fn no_part_of_a_damaged_file_is_taken_for_the_whole() {
        for bytes in [&b"1 \xe4\xee\xec"[..], b"1\0 \0x", b"\xff\xfe1\0\0\xd8"] {
            assert_eq!(decoded(bytes), None);
        }
    }
}
