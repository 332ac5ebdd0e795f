//! `make stress`: tries a program on random inputs, and reports the smallest that breaks it.

use super::{for_each_problem, pass_over};
use crate::building::{attempt::Build, checked::InputSize};
use crate::judging::runner::Runner;
use crate::reporting::counter_example;
use crate::stress::search::{Inputs, Search, MOST_CASES, TIME};
use crate::stress::{generated::Generated, sketches::Sketches};
use crate::{options::Options, problems::Problem, terminal::say};
use anyhow::Result;

pub fn run(options: &Options) -> Result<bool> {
    // A bad variable is one error, and not one for each problem.
    let seed = options.seed()?;
    options.cases()?;
    options.time_limit()?;
    for_each_problem(options, |entry, is_alone| {
        let problem = &Problem::of(entry)?;
        if let Some(why) = problem.why_not_judged() {
            return pass_over(&why, is_alone);
        }
        match (Generated::new(problem, &options.tools, seed), &problem.knowledge) {
            (Ok(mut generated), _) => stress(problem, &mut generated, options),
            (Err(_), Some(knowledge)) => {
                stress(problem, &mut Sketches::new(knowledge, seed), options)
            }
            (Err(why), None) => pass_over(&why.to_string(), is_alone),
        }
    })
}

fn stress(problem: &Problem, inputs: &mut dyn Inputs, options: &Options) -> Result<bool> {
    let runner = Runner::build(problem, options, Build::Cargo, InputSize::Small)?;
    for note in runner.attempt.notes() {
        eprintln!("note: {note}");
    }

    let search = Search::run(&runner, inputs, options.cases()?)?;
    let different = search.different_inputs();
    if let Some((found, number)) = &search.smallest {
        let which = if search.is_shrunk {
            "after shrinking".into()
        } else {
            format!("the smallest that fails of {different}")
        };
        counter_example::report(found, *number, &which, problem, options)?;
    }
    if let Some(why) = search.error {
        return Err(why);
    }
    if search.smallest.is_some() {
        return Ok(false);
    }

    let cases =
        if different == 1 { "1 case agrees".into() } else { format!("{different} cases agree") };
    say(&format!(
        "{}: {cases} with {} (SEED={})",
        problem.name,
        inputs.authority(),
        options.seed()?
    ))?;
    let repeats = search.made - different;
    if repeats > different {
        say(&format!(
            "note: {repeats} of the {} inputs were repeats; unless there are few, seed the generator \
             from its last argument, as in srand(atoi(argv[argc - 1])) or random.seed(sys.argv[-1])",
            search.made
        ))?;
    }
    if search.is_late {
        let seconds = TIME.as_secs();
        say(&format!(
            "note: stopped early, as it took over {seconds} s; CASES={MOST_CASES} runs them all"
        ))?;
    }
    Ok(true)
}
