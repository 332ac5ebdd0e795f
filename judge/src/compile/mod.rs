//! Turns a source into a program: a `Request` goes in, and a `Built` comes out.

pub mod built;
pub mod bundle;
pub mod cargo;
pub mod complaint;
mod cpp;
pub mod error;
mod java;
mod kept;
mod key;
mod one_try;
mod python;
mod remarks;
pub mod request;
pub mod rust;
mod rust_errors;
pub mod source;
pub mod submission;
mod tries;

pub use tries::build;

/// Where compilers' messages and panics say that the appended modules are.
pub const APPENDED_FOLDER: &str = "<appended>";
