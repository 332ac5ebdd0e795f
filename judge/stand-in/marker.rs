use super::source::{Readable, Source};
use super::stand_in_field::fail;
use super::stand_in_integers::Integer;
use std::io::BufRead;

/// A token as a `Vec<char>`.
pub enum Chars {}

impl Readable for Chars {
    type Output = Vec<char>;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(tokens: &mut S) -> Vec<char> {
        tokens.next_token_unwrap().chars().collect()
    }
}

/// A token as a `Vec<u8>`.
pub enum Bytes {}

impl Readable for Bytes {
    type Output = Vec<u8>;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(tokens: &mut S) -> Vec<u8> {
        tokens.next_token_unwrap().into()
    }
}

/// A `usize` less one, for an index that the input counts from 1.
pub enum Usize1 {}

impl Readable for Usize1 {
    type Output = usize;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(tokens: &mut S) -> usize {
        match usize::read(tokens) {
            0 => fail("`0` is no Usize1", tokens.field_name()),
            number => number - 1,
        }
    }
}

impl Integer for Usize1 {
    fn narrow(number: i64) -> Option<usize> {
        usize::narrow(number - 1)
    }
}

/// An `isize` less one.
pub enum Isize1 {}

impl Readable for Isize1 {
    type Output = isize;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(tokens: &mut S) -> isize {
        match isize::read(tokens) {
            isize::MIN => fail("the lowest isize is no Isize1", tokens.field_name()),
            number => number - 1,
        }
    }
}

impl Integer for Isize1 {
    fn narrow(number: i64) -> Option<isize> {
        isize::narrow(number - 1)
    }
}
