//! One module for each make target. Each but `run` returns whether all has passed.

pub mod bench;
pub mod clean;
pub mod run;
pub mod stress;
pub mod submit;
pub mod test;
pub mod watch;

use crate::options::{Choice, HowMany, Options};
use crate::problems::entry::Entry;
use crate::terminal::{say, tell};
use anyhow::{bail, Result};
use std::process::ExitCode;

/// 1 when a program fails.
pub fn code_of(has_passed: bool) -> ExitCode {
    ExitCode::from(u8::from(!has_passed))
}

/// 2 when the work itself cannot be done.
pub fn exit_code(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|why| {
        tell(&format!("error: {why:#}"));
        ExitCode::from(2)
    })
}

/// One problem's trouble does not keep the others from their turn. Of several errors the last is
/// returned, and the others are shown.
fn for_each_problem(
    options: &Options,
    how_many: HowMany,
    mut work: impl FnMut(&Choice) -> Result<bool>,
) -> Result<bool> {
    // A bad TL is one error, and not one for each problem.
    options.time_limit()?;
    let mut result = Ok(true);
    for choice in &options.choices(&Entry::all()?, how_many)? {
        let own = choice.why_skipped().map_or_else(|| work(choice), |why| pass_over(&why, choice));
        result = match (result, own) {
            (Ok(so_far), Ok(has_passed)) => Ok(so_far && has_passed),
            (Err(earlier), Err(why)) => {
                tell(&format!("error: {earlier:#}"));
                Err(why)
            }
            (Err(why), _) | (_, Err(why)) => Err(why),
        };
    }
    result
}

/// For a problem that a command cannot serve: an error if it was named alone, and else a note.
fn pass_over(why: &str, choice: &Choice) -> Result<bool> {
    if choice.is_alone {
        bail!("{why}");
    }
    say(&format!("note: {why}"))?;
    Ok(true)
}
