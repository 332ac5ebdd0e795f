use std::io::{BufRead, BufReader};

/// About how many bytes the slow way takes from the reader at a time.
const PIECE: usize = 512;

/// Reads as it goes: memory for the whole input would cost more time than parsing it.
pub struct OnceSource<R> {
    reader: R,
    /// A few whole tokens, ending in white space. Those after `used` come before the reader's.
    piece: String,
    used: usize,
}

impl<R: BufRead> OnceSource<R> {
    /// A source of the tokens in `reader`.
    pub fn new(reader: R) -> Self {
        OnceSource { reader, piece: String::new(), used: 0 }
    }
}

impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        // Some programs make a source of each line, so the buffer is no larger than the text.
        Self::new(BufReader::with_capacity(text.len().min(1 << 16), text.as_bytes()))
    }
}

impl<R: BufRead> super::Source<R> for OnceSource<R> {
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        // Bytes are quicker to scan than characters, and most tokens are all ASCII.
        let rest = &self.piece[self.used..];
        let ascii = rest.bytes().take_while(u8::is_ascii_graphic).count();
        let length = ascii + rest[ascii..].find(char::is_whitespace)?;
        self.used += length;
        Some(&rest[..length])
    }

    fn is_empty(&mut self) -> bool {
        loop {
            let rest = self.piece[self.used..].trim_start();
            self.used = self.piece.len() - rest.len();
            if !rest.is_empty() {
                return false;
            }
            self.piece = next_piece(&mut self.reader);
            self.used = 0;
            if self.piece.is_empty() {
                return true;
            }
        }
    }

    #[inline]
    fn offer_bytes(&mut self, decode: impl FnOnce(&[u8]) -> usize) {
        // The reader's turn comes when only the piece's final space is left.
        if self.used + 1 >= self.piece.len() {
            let taken = self.reader.fill_buf().map_or(0, decode);
            self.reader.consume(taken);
        }
    }
}

/// Some more of the input, ending in white space. It is empty only at the end of the input.
fn next_piece(reader: &mut impl BufRead) -> String {
    let mut piece = Vec::new();
    while !piece.last().is_some_and(u8::is_ascii_whitespace) {
        let block = reader.fill_buf().expect("the input is not readable");
        if block.is_empty() {
            if !piece.is_empty() {
                piece.push(b' ');
            }
            break;
        }
        let block = &block[..block.len().min(PIECE)];
        let last_space = block.iter().rposition(u8::is_ascii_whitespace);
        let length = last_space.map_or(block.len(), |space| space + 1);
        piece.extend(&block[..length]);
        reader.consume(length);
    }
    String::from_utf8(piece).expect("the input is not UTF-8")
}
