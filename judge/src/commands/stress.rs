//! `make stress`: tries a program on random inputs, and reports the smallest that breaks it.

use super::{for_each_problem, pass_over};
use crate::compile::{request::Builder, submission};
use crate::judging::runner::Runner;
use crate::options::{HowMany, Options};
use crate::problems::helpers::Role;
use crate::programs::checked::InputSize;
use crate::reporting::counter_example;
use crate::stress::search::{Inputs, Search, MOST_CASES, TIME};
use crate::stress::{generated::Generated, sketches::Sketches};
use crate::{problems::Problem, terminal::say, terminal::tell};
use anyhow::Result;

pub fn run(options: &Options) -> Result<bool> {
    // A bad variable is one error, and not one for each problem.
    let seed = options.seed()?;
    options.cases()?;
    for_each_problem(options, HowMany::Any, |choice| {
        submission::remove_if_stale(choice);
        let (problem, options) = (&Problem::of(&choice.entry)?, &choice.options);
        if let Some(why) = problem.why_not_judged() {
            return pass_over(&why, choice);
        }
        match (Generated::new(problem, &options.tools, seed), &problem.knowledge) {
            (Some(mut generated), _) => stress(problem, &mut generated, options),
            (None, Some(knowledge)) => {
                stress(problem, &mut Sketches::new(knowledge, seed), options)
            }
            (None, None) => {
                let advice = problem.advice_to_write(Role::Generator);
                pass_over(&format!("for a stress test of {}, {advice}", problem.entry.name), choice)
            }
        }
    })
}

fn stress(problem: &Problem, inputs: &mut dyn Inputs, options: &Options) -> Result<bool> {
    let runner = Runner::build(problem, options, Builder::Cargo, InputSize::Small)?;
    for note in runner.attempt.notes() {
        tell(&format!("note: {note}"));
    }

    let search = Search::run(&runner, inputs, options.cases()?)?;
    let different = search.different_inputs();
    if let Some((found, number)) = &search.smallest {
        let which = if search.is_shrunk {
            "after shrinking".into()
        } else {
            format!("the smallest that fails of {different}")
        };
        counter_example::report(found, *number, &which, &runner)?;
    }
    if let Some(why) = search.error {
        return Err(why);
    }
    if search.smallest.is_some() {
        return Ok(false);
    }

    let checked = what_was_checked(problem, inputs.authority(), different);
    let conclusion = format!("{}: {checked} (SEED={})", problem.entry.name, options.seed()?);
    let mut lines = notes(&search);
    match inputs.authority() {
        Some(_) => lines.insert(0, conclusion),
        // That nothing was compared must not be missed, so it comes last.
        None => lines.push(conclusion),
    }
    say(&lines.join("\n"))?;
    Ok(true)
}

fn what_was_checked(problem: &Problem, authority: Option<&str>, count: u64) -> String {
    let (cases, verb_ending) =
        if count == 1 { ("1 case".into(), "s") } else { (format!("{count} cases"), "") };
    if let Some(authority) = authority {
        return format!("{cases} agree{verb_ending} with {authority}");
    }
    if problem.has(Role::Interactor) && !problem.has(Role::Checker) {
        return format!("the interactor accepts {cases}");
    }
    let by_checker =
        if problem.has(Role::Checker) { ", and the checker finds no fault" } else { "" };
    let advice = problem.advice_to_write(Role::Reference);
    format!(
        "{cases} end{verb_ending} with no crash and within the limits{by_checker}, \
         but nothing was compared; for that, {advice}"
    )
}

fn notes(search: &Search) -> Vec<String> {
    let mut notes = Vec::new();
    let repeats = search.made - search.different_inputs();
    if repeats > search.different_inputs() {
        notes.push(format!(
            "note: {repeats} of the {} inputs were repeats; unless there are few, seed the generator \
             from its last argument, as in srand(atoi(argv[argc - 1])) or random.seed(sys.argv[-1])",
            search.made
        ));
    }
    if search.is_late {
        let seconds = TIME.as_secs();
        notes.push(format!(
            "note: stopped early, as it took over {seconds} s; CASES={MOST_CASES} runs them all"
        ));
    }
    notes
}
