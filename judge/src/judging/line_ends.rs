//! Tries an attempt on lines that end in CRLF. The text streams of C, C++, Python and Java hide the
//! CR on a judge that runs Windows, and Rust's `read_line` keeps it.

use super::runner::Runner;
use crate::cases::{choosing::Listed, loading::Case};
use crate::programs::checked::InputSize;
use crate::run::verdict::Verdict;
use crate::{files::read_text, folder::Folder};
use anyhow::Result;

/// One way to read shows on any of them.
const MOST_CASES: usize = 5;

/// The first small case that it fails so, with the verdict. `cases` have passed as they are.
pub fn first_failure(runner: &Runner, cases: &[Listed]) -> Result<Option<(Case, Verdict)>> {
    let is_small = |listed: &&Listed| match listed {
        Listed::Stored(pair) => InputSize::of(&pair.input) == InputSize::Small,
        Listed::FullSize(_) => false,
    };
    let loaded = cases.iter().filter(is_small).flat_map(|listed| listed.load(runner.problem));
    let folder = Folder::scratch()?;
    for case in loaded.filter(|case| case.broken_rule.is_none()).take(MOST_CASES) {
        let fed = folder.write("in", read_text(&case.input)?.replace('\n', "\r\n"))?;
        let verdict = runner.outcome_when_fed(&fed, runner.task(&case))?.verdict;
        if verdict.is_failure() && !matches!(verdict, Verdict::HelperFault(_)) {
            return Ok(Some((case, verdict)));
        }
    }
    Ok(None)
}
