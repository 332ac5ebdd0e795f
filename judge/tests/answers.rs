//! The brute force vouches for the solution and the reference, and the cases catch the mistakes.

use crate::problem::Input;
use crate::runner::cases::{root, stored};
use crate::runner::problem::{line, Problem, NAME};
use crate::runner::stress;
use crate::{smallest_inputs, solve, MISTAKES};
use itertools::Itertools;

fn assert_all_agree(input: &Input) {
    let (text, expected) = (input.text(), input.brute_force());
    assert_eq!(solve(input), expected, "the solution, on\n{text}");
    assert_eq!(input.reference(), expected, "the reference, on\n{text}");
    assert_eq!(Input::parse(&text).map(|valid| valid.text()), Some(text), "not a valid input");
}

/// The stored cases that obey the statement: name, input and expected line.
fn valid_cases() -> Vec<(String, Input, String)> {
    let cases = stored(&root().join("testdata").join(NAME)).into_iter().flatten();
    let valid = cases.filter_map(|case| {
        let input = case.parse()?;
        Some((case.name, input, case.expected.split_whitespace().join(" ") + "\n"))
    });
    valid.collect()
}

#[test]
fn brute_force_gives_the_official_answers() {
    let mut samples = valid_cases();
    samples.retain(|(name, ..)| ["sample", "sample-1", "sample-2"].contains(&name.as_str()));
    assert!(!samples.is_empty());
    for (name, input, expected) in samples {
        assert_eq!(line(&input.brute_force()), expected, "{name}");
    }
}

#[test]
fn all_agree_on_every_smallest_input() {
    assert!(smallest_inputs().inspect(assert_all_agree).count() > 1000);
}

#[test]
fn all_agree_on_random_small_inputs() {
    stress::inputs(2).take(1500).for_each(|tree| assert_all_agree(&tree.current()));
}

#[test]
fn stored_cases_reject_each_mistake() {
    // Some mistakes take quadratic time, and users may store cases of any size.
    let mut cases = valid_cases();
    cases.retain(|(_, input, _)| input.text().len() < 1000);
    for (mistake, wrong) in MISTAKES {
        let right = cases.iter().filter(|(_, input, expected)| line(&wrong(input)) == *expected);
        let passed = right.count();
        assert!(passed < cases.len(), "no case rejects: {mistake}");
        assert!(passed > 0, "too crude to prove anything: {mistake}");
    }
}

/// A slow interpreter gets through few cases, so even the shortest default run must find these.
#[test]
fn stress_soon_meets_each_mistake() {
    for (mistake, wrong) in MISTAKES {
        let mut inputs = stress::inputs::<Input>(1).take(50).map(|tree| tree.current());
        assert!(inputs.any(|input| wrong(&input) != input.reference()), "{mistake}");
    }
}
