//! The brute force vouches for the solution and the reference.

use super::{dcov_quarantine, emigration, madoka_seating};
use crate::harness::{root, DCOV, EMIGRATION, MADOKA};
use itertools::Itertools;
use judge::cases::finding::{stored, LoneInput};
use judge::files::read_text;
use knowledge::{all, parts::Valid, sketch::Scale, Knowledge};
use text::line;

/// What the tests need of each solution.
struct Particulars {
    /// Calls the `solve` of the crate's `main.rs` on the lines of an input.
    solve: fn(Vec<Vec<u32>>) -> Vec<u32>,
    smallest_inputs: fn() -> Vec<Valid>,
}

fn particulars(problem: &Knowledge) -> Particulars {
    match problem.name {
        EMIGRATION => {
            Particulars { solve: emigration::solve, smallest_inputs: emigration::smallest_inputs }
        }
        MADOKA => Particulars {
            solve: madoka_seating::solve,
            smallest_inputs: madoka_seating::smallest_inputs,
        },
        DCOV => Particulars {
            solve: dcov_quarantine::solve,
            smallest_inputs: dcov_quarantine::smallest_inputs,
        },
        other => panic!("{other} is known to the judge, and has no tests"),
    }
}

fn assert_all_agree(problem: &Knowledge, input: &Valid, expected: Vec<u32>) {
    let text = input.text();
    assert_eq!((particulars(problem).solve)(input.rows()), expected, "the solution, on\n{text}");
    assert_eq!(input.reference(), expected, "the reference, on\n{text}");
    assert_eq!(problem.parse(&text).unwrap().text(), text, "not a valid input");
}

pub struct StoredCase {
    pub name: String,
    pub input: Valid,
    /// As one line.
    pub expected: String,
}

/// The stored cases that obey the statement.
pub fn valid_cases(problem: &Knowledge) -> Vec<StoredCase> {
    let mut cases = Vec::new();
    for pair in stored(&root().join("testdata").join(problem.name), LoneInput::Case).pairs {
        if let Ok(input) = problem.parse(&read_text(&pair.input).unwrap()) {
            let expected =
                read_text(pair.answer.as_ref().unwrap()).unwrap().split_whitespace().join(" ")
                    + "\n";
            cases.push(StoredCase { name: pair.name.display().to_string(), input, expected });
        }
    }
    cases
}

pub fn stress_inputs(problem: &Knowledge, seed: u64) -> impl Iterator<Item = (Valid, Scale)> + '_ {
    problem.sketches(seed).map(|(sketch, scale)| ((problem.from_sketch)(&sketch).unwrap(), scale))
}

#[test]
fn brute_force_gives_the_official_answers() {
    for mut samples in all().iter().map(valid_cases) {
        samples.retain(|case| ["sample", "sample-1", "sample-2"].contains(&case.name.as_str()));
        assert!(!samples.is_empty());
        for StoredCase { name, input, expected } in samples {
            assert_eq!(line(&input.brute_force()), expected, "{name}");
        }
    }
}

#[test]
fn all_agree_on_every_smallest_input() {
    for problem in &all() {
        let inputs = (particulars(problem).smallest_inputs)();
        assert!(inputs.len() > 1000);
        for input in &inputs {
            assert_all_agree(problem, input, input.brute_force());
        }
    }
}

#[test]
fn all_agree_on_random_inputs() {
    for problem in &all() {
        for (input, scale) in stress_inputs(problem, 2).take(2200) {
            assert_all_agree(problem, &input, input.answer(scale));
        }
    }
}
