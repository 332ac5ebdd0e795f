//! Reads the parts of Rust's syntax that several steps need.

pub mod attributes;
pub mod imports;
pub mod items;
