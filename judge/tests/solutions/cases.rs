//! The cases obey the statement, and catch each usual mistake.

use super::answers::{stress_inputs, valid_cases};
use super::input_rules::samples;
use crate::harness::root;
use itertools::Itertools;
use judge::problems::problem::Effect::{Answer, Steps};
use judge::{cases::generating::generate, files::read_text, problems::all, text::line};

#[test]
fn stored_cases_reject_each_wrong_answer() {
    for problem in &all() {
        // Some mistakes take quadratic time, and users may store cases of any size.
        let mut cases = valid_cases(problem);
        cases.retain(|(_, input, _)| input.text().len() < 1000);
        for mistake in problem.mistakes.iter().filter(|mistake| !mistake.case.starts_with("full/"))
        {
            let failed = cases.iter().filter(|(_, input, expected)| {
                matches!((mistake.effect)(&**input), Answer(wrong) if line(&wrong) != *expected)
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

#[test]
fn full_size_cases_obey_the_statement() {
    for problem in &all() {
        problem
            .full_size
            .iter()
            .for_each(|case| _ = problem.parse(&generate(case).text()).expect(case.0));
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
