//! Turns a Rust source and the crates that it uses into one file.

mod attributes;
mod cut;
mod edits;
mod gather;
mod imports;
mod packages;
mod respell;
