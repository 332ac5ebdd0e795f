use super::stand_in_field::{fail, UNNAMED};
use std::{any::type_name, fmt::Debug, io::BufRead, str::FromStr};

/// A stream of tokens, with white space between them.
pub trait Source<R: BufRead> {
    /// The next token, if there is one.
    fn next_token(&mut self) -> Option<&str>;

    /// Whether no tokens are left.
    fn is_empty(&mut self) -> bool;

    /// The next token, or a panic.
    #[track_caller]
    fn next_token_unwrap(&mut self) -> &str {
        let field = self.field_name();
        match self.next_token() {
            Some(token) => token,
            None => fail("the input ends early", field),
        }
    }

    /// For a panic: the field that is being read.
    fn field_name(&self) -> &'static str {
        UNNAMED
    }

    /// For the fast path: shows `decode` the bytes at hand, and skips as many as it returns.
    fn offer_bytes(&mut self, _decode: impl FnOnce(&[u8]) -> usize)
    where
        Self: Sized,
    {
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    fn next_token(&mut self) -> Option<&str> {
        S::next_token(self)
    }

    fn is_empty(&mut self) -> bool {
        S::is_empty(self)
    }

    fn field_name(&self) -> &'static str {
        S::field_name(self)
    }

    fn offer_bytes(&mut self, decode: impl FnOnce(&[u8]) -> usize) {
        S::offer_bytes(self, decode);
    }
}

/// A kind that `input!` can read.
pub trait Readable {
    /// What it is read as.
    type Output;

    /// Takes as many tokens as it needs.
    fn read<R: BufRead, S: Source<R>>(tokens: &mut S) -> Self::Output;
}

impl<T: FromStr<Err = E>, E: Debug> Readable for T {
    type Output = T;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(tokens: &mut S) -> T {
        let field = tokens.field_name();
        let token = tokens.next_token_unwrap();
        match token.parse() {
            Ok(value) => value,
            Err(_) => fail(&format!("`{}` is no {}", token, type_name::<T>()), field),
        }
    }
}

/// A reader for `name: with reader`.
pub trait RuntimeReadable {
    /// What it reads.
    type Output;

    /// Takes as many tokens as it needs.
    fn read<R: BufRead, S: Source<R>>(self, tokens: &mut S) -> Self::Output;
}

/// The source that reads ahead.
pub mod once;

/// The source that reads no further than the end of a line.
pub mod line;

/// The real crate's choice between its two sources.
pub mod auto {
    pub use super::once::OnceSource as AutoSource;
}
