//! The brute force vouches for the solution and the reference.

use super::{dcov_quarantine, emigration, madoka_seating};
use crate::harness::{root, DCOV, EMIGRATION, MADOKA};
use itertools::Itertools;
use judge::cases::{finding::stored, generating::drafts};
use judge::problems::{all, draft::Scale, problem::Valid, Problem};
use judge::{files::read_text, text::line};

/// Calls the `solve` of a crate's `main.rs` on the lines of an input.
type Solve = fn(Vec<Vec<u32>>) -> Vec<u32>;

fn particulars(problem: &Problem) -> (Solve, fn() -> Vec<Valid>) {
    match problem.name {
        EMIGRATION => (emigration::solve, emigration::smallest_inputs),
        MADOKA => (madoka_seating::solve, madoka_seating::smallest_inputs),
        DCOV => (dcov_quarantine::solve, dcov_quarantine::smallest_inputs),
        other => panic!("{other} is in the registry, and has no tests"),
    }
}

fn assert_all_agree(problem: &Problem, input: &Valid, expected: Vec<u32>) {
    let (text, (solve, _)) = (input.text(), particulars(problem));
    assert_eq!(solve(input.rows()), expected, "the solution, on\n{text}");
    assert_eq!(input.reference(), expected, "the reference, on\n{text}");
    assert_eq!(problem.parse(&text).unwrap().text(), text, "not a valid input");
}

/// The stored cases that obey the statement: name, input and expected line.
pub fn valid_cases(problem: &Problem) -> Vec<(String, Valid, String)> {
    let pairs = stored(&root().join("testdata").join(problem.name)).pairs;
    let valid = pairs.iter().filter_map(|pair| {
        let input = problem.parse(&read_text(&pair.input).ok()?).ok()?;
        let expected = read_text(&pair.answer).ok()?.split_whitespace().join(" ") + "\n";
        Some((pair.name.to_str()?.into(), input, expected))
    });
    valid.collect()
}

pub fn stress_inputs(problem: &Problem, seed: u64) -> impl Iterator<Item = (Valid, Scale)> + '_ {
    drafts(problem, seed).map(|(draft, scale)| ((problem.from_draft)(&draft).unwrap(), scale))
}

#[test]
fn the_registry_holds_the_workspace() {
    let members =
        format!("members = {:?}\n", all().iter().map(|problem| problem.name).collect_vec());
    assert!(read_text(&root().join("Cargo.toml")).unwrap().contains(&members), "{members}");
}

#[test]
fn brute_force_gives_the_official_answers() {
    for mut samples in all().iter().map(valid_cases) {
        samples.retain(|(name, ..)| ["sample", "sample-1", "sample-2"].contains(&name.as_str()));
        assert!(!samples.is_empty());
        for (name, input, expected) in samples {
            assert_eq!(line(&input.brute_force()), expected, "{name}");
        }
    }
}

#[test]
fn all_agree_on_every_smallest_input() {
    for problem in &all() {
        let inputs = particulars(problem).1();
        assert!(inputs.len() > 1000);
        inputs.iter().for_each(|input| assert_all_agree(problem, input, input.brute_force()));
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
