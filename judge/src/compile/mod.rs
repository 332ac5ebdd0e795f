//! Turns a source into a program: a `Request` goes in, and a `Built` comes out.

pub mod built;
pub mod cargo;
mod cpp;
mod dep_info;
pub mod error;
mod java;
mod kept;
mod key;
mod python;
pub mod read_files;
mod remarks;
pub mod request;
pub mod rust;
pub mod source;
pub mod submission;
mod tries;

pub use tries::build;
