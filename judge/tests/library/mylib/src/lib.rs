//! A contestant's library, with each form that people write. It builds in Rust 2018, 2021 and 2024.
#![deny(missing_docs)]

#[macro_use]
mod macros;

/// Union-find.
pub mod dsu;
/// Numbers.
pub mod math;
/// What could silently mean something else in one file.
pub mod traps;

#[path = "other/place.rs"]
mod elsewhere;

/// What every solution imports.
pub mod prelude {
    pub use crate::dsu::*;
    pub use crate::elsewhere::{Chmin, TEXT};
    pub use crate::math::{self, modular::Mint as M};
    pub use std::fmt::Write;
}

pub use base::Scale;

include!("other/included.rs");

#[cfg(test)]
mod missing_on_purpose;
