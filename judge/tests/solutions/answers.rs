//! The brute force vouches for the solution and the reference, and the cases catch the mistakes.

use crate::{builds::root, input_rules::samples};
use itertools::Itertools;
use judge::commands::stress;
use judge::files::read_text;
use judge::problems::{line, Problem, Scale};
use judge::{cases::generate, testdata::stored};
use std::{sync::mpsc, thread};

/// A wrong solution, after what it gets wrong and the stored case that is there to catch it.
pub type Mistake<P> = (&'static str, &'static str, fn(&P) -> Vec<u32>);

pub trait Solved: Problem + Send {
    const MISTAKES: &'static [Mistake<Self>];

    /// Calls the `solve` of the crate's `main.rs`.
    fn solve(&self) -> Vec<u32>;

    fn smallest_inputs() -> Vec<Self>;
}

/// Makes a test of each function below, for the `Input` in scope.
macro_rules! shared_tests {
    () => {
        crate::answers::shared_tests! {
            brute_force_gives_the_official_answers
            all_agree_on_every_smallest_input
            all_agree_on_random_inputs
            stored_cases_reject_each_mistake
            stress_soon_meets_each_mistake
            the_page_matches_the_cases
        }
    };
    ($($test:ident)+) => {$(
        #[test]
        fn $test() {
            crate::answers::$test::<Input>();
        }
    )+};
}
pub(crate) use shared_tests;

fn assert_all_agree<P: Solved>(input: &P, expected: Vec<u32>) {
    let text = input.text();
    assert_eq!(input.solve(), expected, "the solution, on\n{text}");
    assert_eq!(input.reference(), expected, "the reference, on\n{text}");
    assert_eq!(P::parse(&text).unwrap().text(), text, "not a valid input");
}

/// The stored cases that obey the statement: name, input and expected line.
fn valid_cases<P: Problem>() -> Vec<(String, P, String)> {
    let pairs = stored(&root().join("testdata").join(P::NAME)).pairs;
    let valid = pairs.iter().filter_map(|pair| {
        let input = P::parse(&read_text(&pair.input).ok()?).ok()?;
        let expected = read_text(&pair.answer).ok()?.split_whitespace().join(" ") + "\n";
        Some((pair.name.to_str()?.into(), input, expected))
    });
    valid.collect()
}

pub fn stress_inputs<P: Problem>(seed: u64) -> impl Iterator<Item = (P, Scale)> {
    stress::drafts::<P>(seed).map(|(draft, scale)| (P::from_draft(&draft).unwrap(), scale))
}

pub fn brute_force_gives_the_official_answers<P: Solved>() {
    let mut samples = valid_cases::<P>();
    samples.retain(|(name, ..)| ["sample", "sample-1", "sample-2"].contains(&name.as_str()));
    assert!(!samples.is_empty());
    for (name, input, expected) in samples {
        assert_eq!(line(&input.brute_force()), expected, "{name}");
    }
}

pub fn all_agree_on_every_smallest_input<P: Solved>() {
    let inputs = P::smallest_inputs();
    assert!(inputs.len() > 1000);
    inputs.iter().for_each(|input| assert_all_agree(input, input.brute_force()));
}

pub fn all_agree_on_random_inputs<P: Solved>() {
    for (input, scale) in stress_inputs::<P>(2).take(2200) {
        assert_all_agree(&input, input.answer(scale));
    }
}

pub fn stored_cases_reject_each_mistake<P: Solved>() {
    // Some mistakes take quadratic time, and users may store cases of any size.
    let mut cases = valid_cases::<P>();
    cases.retain(|(_, input, _)| input.text().len() < 1000);
    for (mistake, case, wrong) in P::MISTAKES {
        let failed = cases.iter().filter(|(_, input, expected)| line(&wrong(input)) != *expected);
        let failed = failed.map(|(name, ..)| name.as_str()).collect_vec();
        assert!(failed.contains(case), "{mistake} passes {case}, and fails {failed:?}");
        assert!(failed.len() < cases.len(), "too crude to prove anything: {mistake}");
    }
}

/// A slow interpreter gets through few cases, so even the shortest default run must find these.
pub fn stress_soon_meets_each_mistake<P: Solved>() {
    for (mistake, _, wrong) in P::MISTAKES {
        let mut inputs = stress_inputs::<P>(1).take(50);
        assert!(inputs.any(|(input, _)| wrong(&input) != input.reference()), "{mistake}");
    }
}

pub fn the_page_matches_the_cases<P: Solved>() {
    let page = read_text(&root().join(P::NAME).join("README.md")).unwrap();
    let (_, input, answer) = samples().into_iter().find(|sample| sample.0 == P::NAME).unwrap();
    assert!(page.contains(&format!("```text\n{input}\n```\n\n```text\n{answer}\n```")));

    let rows = page.lines().filter_map(|row| Some(row.strip_suffix("` |")?.rsplit_once('`')?.1));
    let (full_size, small): (Vec<_>, Vec<_>) = rows.partition(|case| case.starts_with("full/"));
    assert_eq!(small, P::MISTAKES.iter().map(|mistake| mistake.1).collect_vec());
    for case in full_size {
        assert!(P::FULL_SIZE.iter().any(|(name, _)| case == format!("full/{name}")), "{case}");
    }
}

/// Checks that a full-size case holds up `solution` for longer than the judge would wait.
pub fn assert_too_slow<P: Solved>(case: &str, solution: fn(&P) -> Vec<u32>) {
    let input = generate(P::FULL_SIZE.iter().find(|(name, _)| *name == case).unwrap());
    let (answer, answered) = mpsc::channel();
    thread::spawn(move || answer.send(solution(&input)));
    let waited = answered.recv_timeout(P::HOST.time_limit);
    assert_eq!(waited.err(), Some(mpsc::RecvTimeoutError::Timeout));
}
