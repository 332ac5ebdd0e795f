pub mod source {
    pub mod once {
        use std::io::{BufRead, BufReader};

        /// Reads as it goes: memory for the whole input would cost more time than parsing it.
        /// `text` holds a few whole tokens. Those from `at` on come before the reader's.
        pub struct OnceSource<R> { reader: R, text: String, at: usize }
        impl<R: BufRead> OnceSource<R> {
            pub fn new(reader: R) -> Self { OnceSource { reader, text: String::new(), at: 0 } }
        }

        impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                let (short, long) = if text.len() < 512 { (text, "") } else { ("", text) };
                let reader = BufReader::with_capacity(long.len().min(1 << 16), long.as_bytes());
                OnceSource { reader, text: [short, " "].concat(), at: 0 }
            }
        }

        impl<R: BufRead> super::Source<R> for OnceSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                let rest = (!self.is_empty()).then_some(&self.text[self.at..])?;
                let ascii = rest.bytes().take_while(u8::is_ascii_graphic).count();
                let len = rest[ascii..].find(char::is_whitespace).map_or(rest.len(), |n| ascii + n);
                self.at += len;
                Some(&rest[..len])
            }
            fn is_empty(&mut self) -> bool {
                self.at = self.text.len() - self.text[self.at..].trim_start().len();
                while self.at == self.text.len() {
                    let Some(text) = whole_tokens(&mut self.reader) else { return true };
                    (self.at, self.text) = (text.len() - text.trim_start().len(), text);
                }
                false
            }
            fn offer_bytes(&mut self, take: impl FnOnce(&[u8]) -> usize) {
                if self.at + 1 >= self.text.len() {
                    let len = self.reader.fill_buf().map_or(0, take);
                    self.reader.consume(len);
                }
            }
        }

        /// Some more of the input, ending in white space.
        fn whole_tokens(reader: &mut impl BufRead) -> Option<String> {
            let mut bytes = Vec::new();
            while !bytes.last().is_some_and(u8::is_ascii_whitespace) {
                let block = reader.fill_buf().expect("the input is not readable");
                let space = block.iter().take(512).rposition(u8::is_ascii_whitespace);
                let len = space.map_or(block.len().min(512), |space| space + 1);
                bytes.extend(if len > 0 { &block[..len] } else { bytes.first().map(|_| b" ")? });
                reader.consume(len);
            }
            Some(String::from_utf8(bytes).expect("the input is not UTF-8"))
        }
    }
}
