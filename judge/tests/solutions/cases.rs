//! The cases obey the statement, and catch each usual mistake.

use super::answers::{stress_inputs, valid_cases};
use super::input_rules::samples;
use crate::harness::root;
use itertools::{iproduct, Itertools};
use judge::problems::numbers::Numbers;
use judge::problems::problem::{Effect::Answer, Effect::Lost, Effect::Steps, Mistake};
use judge::trial::pattern::SMALL;
use judge::{cases::generating::generate, files::read_text, problems::all, text::line};

#[test]
fn stored_cases_reject_each_wrong_answer() {
    for problem in &all() {
        // Some mistakes take quadratic time, and users may store cases of any size.
        let mut cases = valid_cases(problem);
        cases.retain(|(_, input, _)| input.text().len() < SMALL);
        let mistakes = problem.mistakes.iter().filter(|mistake| !mistake.case.starts_with("full/"));
        let answers = |mistake: &Mistake| {
            format!("{:?}", cases.iter().map(|case| (mistake.effect)(&*case.1)).collect_vec())
        };
        let twin = mistakes.clone().duplicates_by(|mistake| answers(mistake)).next();
        assert_eq!(twin.map(|twin| twin.what), None, "the cases must tell mistakes apart");
        for mistake in mistakes {
            let failed =
                cases.iter().filter(|(_, input, expected)| match (mistake.effect)(&**input) {
                    Answer(wrong) => line(&wrong) != *expected,
                    effect => effect == Lost,
                });
            let (what, failed) =
                (mistake.what, failed.map(|(name, ..)| name.as_str()).collect_vec());
            assert!(failed.contains(&mistake.case), "{what} fails only {failed:?}");
            assert!(failed.len() < cases.len(), "too crude to prove anything: {what}");

            // A slow interpreter gets through few cases, so the shortest stress run must find it.
            let mut inputs = stress_inputs(problem, 1).take(50);
            assert!(
                inputs.any(|(input, _)| (mistake.effect)(&*input) != Answer(input.reference())),
                "{what}"
            );
        }
    }
}

#[test]
fn full_size_cases_hold_up_each_slow_method() {
    for problem in &all() {
        for mistake in &problem.mistakes {
            let Some(name) = mistake.case.strip_prefix("full/") else { continue };
            let input = generate(problem.full_size.iter().find(|case| case.0 == name).unwrap());
            let effect = (mistake.effect)(&*input);
            assert!(matches!(effect, Steps(2_000_000_000..)), "{}: {effect:?}", mistake.what);
        }
    }
}

/// Reading them also shows that the full-size cases obey the statement.
#[test]
fn the_cases_reach_every_bound() {
    for problem in &all() {
        let stored = valid_cases(problem).into_iter().map(|(_, input, _)| input);
        let (mut cases, mut counts) = (Vec::new(), Vec::new());
        for text in stored.chain(problem.full_size.iter().map(generate)).map(|input| input.text()) {
            let mut numbers = Numbers::new(&text);
            let input = numbers.whole(problem.read).unwrap();
            numbers.note("answer", &input.reference(), input.answer_bounds());
            cases.push(numbers.reached);
            counts = numbers.counts;
        }
        let mut wanted = Vec::new();
        for (name, end) in
            iproduct!(cases[0].keys(), 0..2).filter(|(name, _)| !counts.contains(name))
        {
            wanted.push([(*name, end), (counts[0], 1)]); // Where an array is fullest.
        }
        for ((one, other), end, other_end) in
            iproduct!(counts.iter().tuple_combinations(), 0..2, 0..2)
        {
            wanted.push([(one, end), (other, other_end)]);
        }
        wanted.retain(|both| {
            !cases.iter().any(|case| both.iter().all(|&(name, end)| case[name][end]))
        });
        assert!(counts.len() > 1 && wanted.is_empty(), "{} never reaches {wanted:?}", problem.name);
    }
}

#[test]
fn each_page_has_the_sample_and_the_mistakes() {
    for (problem, (_, input, answer)) in all().iter().zip(samples()) {
        let page = read_text(&root().join(problem.name).join("README.md")).unwrap();
        assert!(page.contains(&format!("```text\n{input}\n```\n\n```text\n{answer}\n```")));
        let rows = problem.mistakes.iter().map(|mistake| {
            let (first, rest) = mistake.what.split_at(1);
            format!("| {}{rest} | `{}` |\n", first.to_uppercase(), mistake.case)
        });
        let table = format!("|---|---|\n{}\n</details>", String::from_iter(rows));
        assert!(page.contains(&table), "{table}");
    }
}
