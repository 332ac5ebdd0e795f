//! Turns a Rust source and the crates that it uses into one file.

mod attributes;
mod edits;
mod gather;
mod imports;
mod packages;
