//! Turns a source, a crate or whatever `BIN=` names into a program.

pub mod attempt;
pub mod builder;
mod bundle;
pub mod cargo;
pub mod checked;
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
pub mod recipe;
mod remarks;
mod rust;
mod rust_errors;
pub mod source;
pub mod submission;

/// Where compilers' messages and panics say that the stand-ins are.
pub const STAND_INS_FOLDER: &str = "<stand-ins>";
