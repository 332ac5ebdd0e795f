//! Names the cause of a failure, if a build with checks stops on the same input.

use super::evidence::labelled;
use crate::compile::attempt::{Attempt, CHECKED_MEMORY};
use crate::run::limits::{Limits, MEMORY_LIMIT};
use crate::{files::read_text, problems::hosts::Language, run::process::Run};
use itertools::Itertools;
use std::{path::Path, time::Duration};

/// The user is waiting, and did not ask for this.
const COMPILE_TIME: Duration = Duration::from_secs(30);
const RUN_TIME: Duration = Duration::from_secs(5);

/// What comes before a cause and what ends it. The general ones are last, as an abort has several.
const CAUSES: [(&str, &str); 8] = [
    (" panicked at ", "\nstack backtrace"),
    ("fatal runtime error: ", "\n"),
    (" runtime error: ", "\n"),
    ("\nError: ", "\n\n"),
    (": Assertion ", "\n"),
    ("terminate called after throwing an instance of ", "\n"),
    ("ERROR: AddressSanitizer: ", " on "),
    ("Exception in thread \"main\" ", "\n"),
];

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
    let (start, marker, end) =
        CAUSES.iter().find_map(|&(marker, end)| Some((stderr.find(marker)?, marker, end)))?;
    let cause = stderr[start + marker.len()..].split(end).next()?;
    let cause = match marker.trim() {
        "panicked at" => cause.split_once('\n')?.1.into(),
        ": Assertion" => format!("assertion {cause}"),
        thrown if thrown.starts_with("terminate") => format!("nothing catches {cause}"),
        _ => cause.into(),
    };
    let report = &stderr[stderr[..start].rfind('\n').unwrap_or(0)..];
    let lines = [Some(cause.split_whitespace().join(" ")), place(report, source)];
    Some(labelled("checked:", &lines.iter().flatten().join("\n")))
}

/// The first of the user's own lines that a report names. The stand-ins' lines lie beyond them.
fn place(report: &str, source: &Path) -> Option<String> {
    let (name, text) =
        (format!("{}:", source.file_name()?.to_string_lossy()), read_text(source).ok()?);
    let whole_names = report
        .match_indices(&name)
        .filter(|&(at, _)| !report[..at].ends_with(char::is_alphanumeric));
    whole_names.map(|(at, _)| &report[at + name.len()..]).find_map(|after| {
        let number: usize =
            after.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()?;
        Some(format!(
            "{}:{number}: {}",
            source.display(),
            text.lines().nth(number.checked_sub(1)?)?.trim()
        ))
    })
}
