//! Turns a Rust source and the crates that it uses into one file.

mod ask;
mod attributes;
mod complaint;
mod cut;
mod draft;
mod edits;
mod gather;
mod imports;
mod obstacles;
mod packages;
mod repair;
mod respell;
