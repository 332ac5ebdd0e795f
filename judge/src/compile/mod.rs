//! Turns a source, a crate or whatever `BIN=` names into a program.

pub mod attempt;
mod bundle;
pub mod cargo;
mod complaint;
mod cpp;
pub mod error;
mod java;
pub mod job;
mod kept;
mod key;
mod languages;
mod naming;
pub mod newer_std;
mod python;
mod remarks;
mod rust;
mod rust_errors;
pub mod source;
pub mod submission;

/// Where compilers' messages and panics say that the stand-ins are.
pub const STAND_INS_FOLDER: &str = "<stand-ins>";
