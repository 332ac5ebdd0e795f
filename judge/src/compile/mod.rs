//! Turns a source, a crate or whatever `BIN=` names into a program.

pub mod attempt;
mod bundle;
pub mod cargo;
mod complaint;
mod cpp;
mod java;
pub mod job;
pub mod languages;
pub mod naming;
pub mod newer_std;
mod python;
pub mod rust;
pub mod submission;
