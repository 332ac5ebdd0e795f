use std::io::{BufRead, BufReader};

/// Takes one line at a time, and leaves the rest in the reader.
pub struct LineSource<R> {
    reader: R,
    line: String,
    /// How many bytes of the line are read.
    used: usize,
}

impl<R: BufRead> LineSource<R> {
    /// A source of the tokens in `reader`.
    pub fn new(reader: R) -> Self {
        LineSource { reader, line: String::new(), used: 0 }
    }
}

impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        Self::new(BufReader::new(text.as_bytes()))
    }
}

impl<R: BufRead> super::Source<R> for LineSource<R> {
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        let token = self.line[self.used..].split_whitespace().next()?;
        self.used += token.len();
        Some(token)
    }

    fn is_empty(&mut self) -> bool {
        loop {
            let rest = self.line[self.used..].trim_start();
            self.used = self.line.len() - rest.len();
            if !rest.is_empty() {
                return false;
            }
            self.line.clear();
            self.used = 0;
            if self.reader.read_line(&mut self.line).expect("the input is not readable") == 0 {
                return true;
            }
        }
    }

    fn offer_bytes(&mut self, decode: impl FnOnce(&[u8]) -> usize) {
        self.used += decode(&self.line.as_bytes()[self.used..]);
    }
}
