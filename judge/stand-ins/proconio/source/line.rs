pub mod source {
    pub mod line {
        use std::io::{BufRead, BufReader, Cursor};

        /// Takes one line at a time, and leaves the rest in the reader.
        pub struct LineSource<R> {
            reader: R,
            line: Cursor<String>,
        }

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self { LineSource { reader, line: Cursor::default() } }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self { Self::new(BufReader::new(text.as_bytes())) }
        }

        impl<R: BufRead> super::Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                let start = (!self.is_empty()).then_some(self.line.position() as usize)?;
                let len = self.line.get_ref()[start..].split(char::is_whitespace).next()?.len();
                self.line.consume(len);
                Some(&self.line.get_ref()[start..start + len])
            }
            fn is_empty(&mut self) -> bool {
                loop {
                    let rest = &self.line.get_ref()[self.line.position() as usize..];
                    if let Some(blank) = rest.find(|letter: char| !letter.is_whitespace()) {
                        self.line.consume(blank);
                        return false;
                    }
                    self.line.set_position(0);
                    let line = self.line.get_mut();
                    line.clear();
                    if self.reader.read_line(line).expect("the input is not readable") == 0 {
                        return true;
                    }
                }
            }
            fn offer_bytes(&mut self, take: impl FnOnce(&[u8]) -> usize) {
                let len = self.line.fill_buf().map_or(0, take);
                self.line.consume(len);
            }
        }
    }
}
