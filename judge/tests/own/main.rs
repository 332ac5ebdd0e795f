//! Tests of the judge's own parts. They need a crate to run in, and any one would do.

#[path = "../../../emigration/tests/problem/mod.rs"]
mod problem;
#[allow(dead_code)]
#[path = "../../runner/mod.rs"]
mod runner;

mod judging;
mod stand_ins;
