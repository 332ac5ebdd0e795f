//! Turns a Rust source and the crates that it uses into one file.

