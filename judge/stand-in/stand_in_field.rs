use super::source::Source;
use std::io::BufRead;

/// What `read_value!` calls its field.
pub const UNNAMED: &str = stringify!(_unnamed);

/// A source, while one field of an `input!` is read from it.
pub struct Field<'a, S> {
    tokens: &'a mut S,
    name: &'static str,
}

impl<'a, S> Field<'a, S> {
    /// Borrows `tokens` for the field `name`.
    pub fn new(tokens: &'a mut S, name: &'static str) -> Self {
        Field { tokens, name }
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for Field<'_, S> {
    fn next_token(&mut self) -> Option<&str> {
        self.tokens.next_token()
    }

    fn is_empty(&mut self) -> bool {
        self.tokens.is_empty()
    }

    fn field_name(&self) -> &'static str {
        if self.name == UNNAMED {
            return self.tokens.field_name();
        }
        self.name
    }

    fn offer_bytes(&mut self, decode: impl FnOnce(&[u8]) -> usize) {
        self.tokens.offer_bytes(decode);
    }
}

/// Ends a read that has failed, at the user's line.
#[track_caller]
pub fn fail(why: &str, field: &str) -> ! {
    if field == UNNAMED {
        panic!("{}", why);
    }
    panic!("{}, while reading `{}`", why, field)
}
