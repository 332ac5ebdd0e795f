//! The cases obey the statement, and catch each usual mistake.

use super::answers::{stress_inputs, valid_cases, StoredCase};
use super::input_rules::{samples, Sample};
use crate::harness::root;
use itertools::{iproduct, Itertools};
use judge::files::read_text;
use judge::reporting::usual_mistakes::SMALL;
use knowledge::numbers::{Bound, Numbers, Reached};
use knowledge::parts::{Effect, FullSize, Mistake};
use knowledge::{all, Knowledge};
use text::line;

/// Some mistakes take quadratic time, and users may store cases of any size.
fn small_cases(problem: &Knowledge) -> Vec<StoredCase> {
    let mut cases = valid_cases(problem);
    cases.retain(|case| case.input.text().len() < SMALL);
    cases
}

/// The mistakes that change the answer. The others only take too long.
fn wrong_methods(problem: &Knowledge) -> impl Iterator<Item = &Mistake> {
    problem.mistakes.iter().filter(|mistake| !mistake.case.starts_with("full/"))
}

fn is_caught_by(case: &StoredCase, mistake: &Mistake) -> bool {
    match (mistake.effect)(&*case.input) {
        Effect::Answer(answer) => line(&answer) != case.expected,
        Effect::Lost => true,
        Effect::Steps(_) => false,
    }
}

#[test]
fn each_mistake_fails_its_own_case_and_passes_another() {
    for problem in &all() {
        let cases = small_cases(problem);
        for mistake in wrong_methods(problem) {
            let failed = cases.iter().filter(|case| is_caught_by(case, mistake));
            let failed = failed.map(|case| case.name.as_str()).collect_vec();
            assert!(failed.contains(&mistake.case), "{} fails only {failed:?}", mistake.what);
            assert!(failed.len() < cases.len(), "too crude to prove anything: {}", mistake.what);
        }
    }
}

#[test]
fn the_stored_cases_tell_the_mistakes_apart() {
    for problem in &all() {
        let cases = small_cases(problem);
        for (one, other) in wrong_methods(problem).collect_vec().into_iter().tuple_combinations() {
            let mut inputs = cases.iter().map(|case| &*case.input);
            let differ = inputs.any(|input| (one.effect)(input) != (other.effect)(input));
            assert!(differ, "{}, and {}", one.what, other.what);
        }
    }
}

/// A slow interpreter gets through few inputs.
#[test]
fn the_shortest_stress_test_finds_each_mistake() {
    for problem in &all() {
        for mistake in wrong_methods(problem) {
            let mut inputs = stress_inputs(problem, 1).take(50).map(|(input, _)| input);
            let is_found =
                inputs.any(|input| (mistake.effect)(&*input) != Effect::Answer(input.reference()));
            assert!(is_found, "{}", mistake.what);
        }
    }
}

#[test]
fn full_size_cases_hold_up_each_slow_method() {
    for problem in &all() {
        for mistake in &problem.mistakes {
            let Some(name) = mistake.case.strip_prefix("full/") else { continue };
            let case = problem.full_size.iter().find(|case| case.name == name).unwrap();
            let effect = (mistake.effect)(&*case.generate());
            assert!(
                matches!(effect, Effect::Steps(2_000_000_000..)),
                "{}: {effect:?}",
                mistake.what
            );
        }
    }
}

/// A quantity at one of its bounds.
type Extreme = (&'static str, Bound);

/// The extremes that some case must have at once: the counts in every mix, and each other quantity
/// where the main count is highest, as its array is fullest then.
fn wanted_pairs(quantities: &Reached, counts: &[&'static str]) -> Vec<[Extreme; 2]> {
    const BOUNDS: [Bound; 2] = [Bound::Lower, Bound::Upper];
    let mut wanted = Vec::new();
    for (&name, bound) in iproduct!(quantities.keys(), BOUNDS) {
        if !counts.contains(&name) {
            wanted.push([(name, bound), (counts[0], Bound::Upper)]);
        }
    }
    for (&one, &other) in counts.iter().tuple_combinations() {
        for (bound, other_bound) in iproduct!(BOUNDS, BOUNDS) {
            wanted.push([(one, bound), (other, other_bound)]);
        }
    }
    wanted
}

/// Reading them also shows that the full-size cases obey the statement.
#[test]
fn the_cases_reach_every_bound() {
    for problem in &all() {
        let stored = valid_cases(problem).into_iter().map(|case| case.input);
        let mut cases = Vec::new();
        let mut counts = Vec::new();
        for input in stored.chain(problem.full_size.iter().map(FullSize::generate)) {
            let text = input.text();
            let mut numbers = Numbers::new(&text);
            numbers.whole(problem.read).unwrap();
            numbers.note("answer", &input.reference(), input.answer_bounds());
            cases.push(numbers.reached);
            counts = numbers.counts;
        }

        assert!(counts.len() > 1);
        for pair in wanted_pairs(&cases[0], &counts) {
            let is_reached = cases
                .iter()
                .any(|case| pair.iter().all(|(name, bound)| case[name].contains(bound)));
            assert!(is_reached, "{} never reaches {pair:?}", problem.name);
        }
    }
}

#[test]
fn each_page_has_the_sample_and_the_mistakes() {
    for (problem, Sample { input, right, .. }) in all().iter().zip(samples()) {
        let page = read_text(&root().join(problem.name).join("README.md")).unwrap();
        assert!(page.contains(&format!("```text\n{input}\n```\n\n```text\n{right}\n```")));
        let rows = problem.mistakes.iter().map(|mistake| {
            let (first, rest) = mistake.what.split_at(1);
            format!("| {}{rest} | `{}` |\n", first.to_uppercase(), mistake.case)
        });
        let table = format!("|---|---|\n{}\n</details>", String::from_iter(rows));
        assert!(page.contains(&table), "{table}");
    }
}
