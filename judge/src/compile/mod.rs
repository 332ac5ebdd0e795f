//! Turns a source, a crate or whatever `BIN=` names into a program.

pub mod builder;
mod bundle;
pub mod cargo;
mod complaint;
mod cpp;
pub mod error;
mod java;
mod kept;
mod key;
pub mod newer_std;
mod python;
pub mod recipe;
mod remarks;
pub mod request;
mod rust;
mod rust_errors;
pub mod source;
pub mod submission;
mod tries;

/// Where compilers' messages and panics say that the stand-ins are.
pub const STAND_INS_FOLDER: &str = "<stand-ins>";
