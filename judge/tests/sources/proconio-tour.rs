//! Uses all that docs/rust.md lists of proconio, on the input in `proconio-tour.in`.
#![allow(unused_imports, clippy::single_component_path_imports)]

#[macro_use]
#[rustfmt::skip]
extern crate proconio;

use proconio::marker::{self, *};
use proconio::source::{auto::AutoSource, line::LineSource, once::OnceSource};
use proconio::source::{Readable, RuntimeReadable, Source};
use proconio::{derive_readable, fastout, input as read, is_stdin_empty};
use std::{io::BufRead, net::Ipv4Addr, num::NonZeroU8};

struct Sum;

impl Readable for Sum {
    type Output = i64;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i64 {
        input! { from &mut *source, left: i64 }
        left + source.next_token_unwrap().parse::<i64>().unwrap()
    }
}

struct Times(u32);

impl RuntimeReadable for Times {
    type Output = u32;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u32 {
        self.0 * source.next_token().unwrap().parse::<u32>().unwrap()
    }
}

mod nested {
    use proconio;

    pub mod deeper {
        use ::proconio::{self, marker::Chars};

        pub fn word() -> Vec<char> {
            proconio::read_value!(Chars)
        }
    }

    #[proconio::fastout]
    pub fn buffered() -> Option<()> {
        proconio::input!(text: String);
        println!("{text} on line {}", line!());
        print!("{}", text.parse::<u8>().ok()?);
        Some(())
    }
}

fn generic<T: Readable>(text: &str) -> T::Output {
    read_value!(from OnceSource::from(text), T)
}

#[fastout]
fn primitives() {
    input! { unsigned: (u8, u16, u32, u64, u128, usize), signed: (i8, i16, i32, i64, i128, isize) }
    input!(others: (f32, f64, bool, char, String, Ipv4Addr, NonZeroU8,),);
    input! {}
    println!("{unsigned:?} {:?} {others:?}", signed);
}

fn main() {
    primitives();
    read! {
        mut n: usize,
        (rows, mut columns): (i32, u8),
        _: u8,
        grid: [[i32; columns]; rows],
        lists: [[u8]; n - 1],
        own_length: [(Usize1, [marker::Isize1; 2])],
        words: (Chars, marker::Bytes, [proconio::marker::Chars]),
        sums: [Sum; 2],
        tripled: with Times(n as u32),
    }
    (n, columns) = (n + 1, columns + 1);
    println!("{n} {columns} {grid:?} {lists:?} {own_length:?} {words:?} {sums:?} {tripled}");
    for _ in 0..read_value!(usize) {
        println!("{:?} {:?}", read_value!([(u8, char); 1]), nested::deeper::word());
    }
    nested::buffered();
    println!("{} {} {}", is_stdin_empty(), read_value!(with Times(2)), is_stdin_empty());

    let mut source = OnceSource::from("1 2 007 4");
    input! { from &mut source, pair: [u8; 2], text: String }
    println!("{pair:?} {text} {}", read_value!(from source, with Times(5)));
    input! { from LineSource::new("5\n6".as_bytes()), five: u8, six: f64 }
    let mut lines = "1 2\n3\n".as_bytes();
    input! { from LineSource::new(&mut lines), one: u8 }
    if let Some("go") = OnceSource::from("go on").next_token() {
        println!("{one} {lines:?} {}", generic::<u8>("8"));
    }
    println!("{five} {six} {}", read_value!(from AutoSource::from("-7"), i8));
}
