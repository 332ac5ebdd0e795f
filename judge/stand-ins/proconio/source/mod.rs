pub mod source {
    use std::{any::type_name, fmt::Debug, io::BufRead, str::FromStr};

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;
        #[track_caller]
        fn next_token_unwrap(&mut self) -> &str { self.next_token().expect("the input ends early") }
        /// For the fast path: shows `take` the bytes at hand, and skips as many as it returns.
        fn offer_bytes(&mut self, _take: impl FnOnce(&[u8]) -> usize) where Self: Sized {}
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> { S::next_token(self) }
        fn is_empty(&mut self) -> bool { S::is_empty(self) }
        fn offer_bytes(&mut self, take: impl FnOnce(&[u8]) -> usize) { S::offer_bytes(self, take) }
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: FromStr<Err = E>, E: Debug> Readable for T {
        type Output = T;
        #[track_caller]
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let token = source.next_token_unwrap();
            let Ok(value) = token.parse() else { panic!("`{}` is no {}", token, type_name::<T>()) };
            value
        }
    }
}
