//! Turns a source into a program: a `Request` goes in, and a `Built` comes out.

pub mod built;
mod bundle;
pub mod cargo;
mod complaint;
mod cpp;
pub mod error;
mod java;
mod kept;
mod key;
pub mod newer_std;
mod one_try;
mod python;
mod remarks;
pub mod request;
mod rust;
mod rust_errors;
pub mod source;
pub mod submission;
mod tries;

pub use tries::build;

/// Where compilers' messages and panics say that the stand-ins are.
pub const STAND_INS_FOLDER: &str = "<stand-ins>";
