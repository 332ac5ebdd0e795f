//! The tests that every solution must pass. A crate's `tests/solution.rs` includes this module and
//! supplies `problem`, `runner`, `solve`, `smallest_inputs` and `MISTAKES`.

mod answers;
pub mod builds;
mod damaged_input;
mod input_rules;

use crate::problem::Input;
use crate::runner::cases::generate;
use crate::runner::problem::Problem;
use std::{sync::mpsc, thread};

/// A wrong solution and its name.
pub type Mistake = (&'static str, fn(&Input) -> Vec<u32>);

/// Checks that a full-size case holds up `solution` for longer than the judge would wait.
#[allow(dead_code)] // Not every problem has a slow mistake.
pub fn assert_too_slow(case: &str, solution: fn(&Input) -> Vec<u32>) {
    let input = generate(Input::FULL_SIZE.iter().find(|(name, _)| *name == case).unwrap());
    let (answer, answered) = mpsc::channel();
    thread::spawn(move || answer.send(solution(&input)));
    assert_eq!(
        answered.recv_timeout(Input::TIME_LIMIT).err(),
        Some(mpsc::RecvTimeoutError::Timeout)
    );
}
