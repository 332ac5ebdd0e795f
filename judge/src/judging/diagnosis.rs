//! Names the cause of a failure, if a build with checks stops on the same input.

use super::{allowance::checked_memory, crash::Crash, task::Task};
use crate::programs::attempt::Attempt;
use crate::programs::checked::InputSize;
use crate::run::ending::{EndedBy, Run};
use crate::run::limits::Limits;
use crate::{files::read_text, problems::language::Language};
use std::{env, path::Path, time::Duration};

/// The user did not ask for a checked build, so it must not keep them waiting long.
const COMPILE_TIME: Duration = Duration::from_secs(30);
const RUN_TIME: Duration = Duration::from_secs(5);

/// For a program that had to be stopped, and so would most likely use up whatever time it gets.
const SHORT_RUN_TIME: Duration = Duration::from_secs(1);

pub struct Diagnosis {
    pub cause: String,
    /// The user's line, with its file and number.
    pub location: Option<String>,
}

/// `run` is the failed one. If anything goes wrong here there is no diagnosis, and no error.
pub fn diagnose(attempt: &Attempt, task: Task, run: &Run) -> Option<Diagnosis> {
    if attempt.is_checked() {
        return explain(run, attempt);
    }
    // It would only keep the user waiting as long again.
    let has_stalled = run.dialogue.as_ref().is_some_and(|dialogue| {
        !matches!(dialogue.ended_by, EndedBy::Interactor | EndedBy::Solution)
    });
    if !attempt.hides_faults() || has_stalled {
        return None;
    }
    let memory = checked_memory(attempt.problem);
    let size = InputSize::of(task.input);
    let program = attempt.checked_program(size, Limits::of(COMPILE_TIME, memory)).ok()?;
    let time = if run.has_exited() { RUN_TIME } else { SHORT_RUN_TIME };
    let checked_run =
        Task { limits: Limits::of(time, memory), is_shown: false, ..task }.run(&program);
    explain(&checked_run.ok()?, attempt)
}

/// What a run of a checked build says of itself.
fn explain(run: &Run, attempt: &Attempt) -> Option<Diagnosis> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let crash = Crash::find(&stderr, run.has_exited() && !run.succeeded())?;
    Some(Diagnosis { location: location(&crash, attempt), cause: crash.cause })
}

/// The first of the user's own lines that a report names.
fn location(crash: &Crash, attempt: &Attempt) -> Option<String> {
    let source = attempt.source()?;
    if source.language == Language::Rust {
        return crash.locations_in_rust().find_map(|(file, number)| quoted(file.as_ref(), number));
    }
    let own_name = source.file_name().to_string_lossy();
    let name = attempt.built.compiled_as.as_deref().unwrap_or(&own_name);
    quoted(&source.file, *crash.lines_in(name).first()?)
}

fn quoted(file: &Path, number: usize) -> Option<String> {
    let text = read_text(file).ok()?;
    let line = text.lines().nth(number.checked_sub(1)?)?;
    let root = env::current_dir().ok()?;
    Some(format!("{}:{number}: {}", file.strip_prefix(root).unwrap_or(file).display(), line.trim()))
}
