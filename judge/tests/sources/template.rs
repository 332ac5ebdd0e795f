//! A template as people keep it: strict, with renamed, unused and glob imports.
#![deny(warnings)]
#![forbid(unsafe_code)]

#[allow(unused_imports)]
use itertools::{self as tools, concat, structs::Tee, traits::*, Either, Permutations, *};
use library::*;
#[allow(unused_imports)]
use proconio::{derive_readable, read_value_interactive, StdinSource};
use proconio::{fastout as buffered, marker::*, *};

mod library {
    pub const BLOCK: usize = 450;
    pub struct Choices;
    pub struct Kind;
    pub struct Source;
    pub struct Token;
    pub struct Window;
    pub mod tuple {
        pub const LEN: usize = 2;
    }
}

#[cfg_attr(not(any()), inline, buffered)]
fn waits() {
    print!("second ");
    std::io::Write::write_all(&mut std::io::stdout(), b"first ").unwrap();
}

#[cfg_attr(any(), fastout)]
fn does_not_wait() {
    print!("third ");
    std::io::Write::write_all(&mut std::io::stdout(), b"fourth ").unwrap();
}

#[buffered]
fn main() {
    let _ = (Choices, Kind, Source, Token, Window);
    input! { from source::once::OnceSource::from("3"), start: Usize1 }
    waits();
    does_not_wait();
    println!("{:?}", (start..BLOCK).tuple_windows::<(_, _)>().take(tuple::LEN).collect_vec());
}
