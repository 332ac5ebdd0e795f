//! Names the cause of a failure, if a build with checks stops on the same input.

use super::{evidence::labelled, failure::Failure};
use crate::compile::attempt::{Attempt, CHECKED_MEMORY};
use crate::run::limits::{Limits, MEMORY_LIMIT};
use crate::{files::read_text, problems::hosts::Language, run::process::Run};
use std::{path::Path, time::Duration};

/// The user is waiting, and did not ask for this.
const COMPILE_TIME: Duration = Duration::from_secs(30);
const RUN_TIME: Duration = Duration::from_secs(5);

/// With DEBUG=1, `run` was checked already, and this takes the place of its long report. Whatever
/// goes wrong here, the verdict stands alone.
pub fn diagnosis(attempt: &Attempt, input: &Path, run: &mut Run) -> Option<Vec<String>> {
    if attempt.settings.debug {
        let lines = explained(run, &attempt.source.as_ref()?.file)?;
        run.stderr.clear();
        return Some(lines);
    }
    attempt
        .language()
        .filter(|language| [Language::Rust, Language::Cpp, Language::C].contains(language))?;
    let limits = |time| Limits { memory: CHECKED_MEMORY * MEMORY_LIMIT, ..Limits::of(time) };
    let program = attempt.checked_for(input, limits(COMPILE_TIME)).ok()?;
    explained(&program.run(input, limits(RUN_TIME)).ok()?, &attempt.source.as_ref()?.file)
}

fn explained(run: &Run, source: &Path) -> Option<Vec<String>> {
    if run.succeeded() || matches!(run.ending, crate::run::ending::Ending::Stopped(_)) {
        return None;
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    let failure = Failure::find(&stderr)?;
    let place = place(&failure, source).unwrap_or_default();
    Some(labelled("checked:", &format!("{}\n{place}", failure.cause)))
}

/// The first of the user's own lines that a report names. The stand-ins' lines lie beyond them.
fn place(failure: &Failure, source: &Path) -> Option<String> {
    let text = read_text(source).ok()?;
    let numbers = failure.lines_in(&source.file_name()?.to_string_lossy());
    numbers.into_iter().find_map(|number| {
        let line = text.lines().nth(number.checked_sub(1)?)?;
        Some(format!("{}:{number}: {}", source.display(), line.trim()))
    })
}
