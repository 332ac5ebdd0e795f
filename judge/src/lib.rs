//! Plays the online judge's part. All paths are relative to the repository's root.

// From the bottom up: each module uses only those in the groups before it.
pub mod files;
pub mod metadata;
pub mod target;
pub mod terminal;

pub mod folder;
pub mod lookup;

pub mod problems;

pub mod run;
pub mod words;

pub mod clipboard;
pub mod options;

pub mod cases;
pub mod compile;

pub mod programs;

pub mod judging;

pub mod stress;
pub mod watching;

pub mod reporting;

pub mod commands;
