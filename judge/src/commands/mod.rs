//! One module for each make target. Each but `run` returns whether all has passed.

pub mod bench;
pub mod clean;
pub mod run;
pub mod stress;
pub mod submit;
pub mod test;

use crate::options::{HowMany, Options};
use crate::problems::entry::Entry;
use crate::terminal::say;
use anyhow::{bail, Result};
use std::process::ExitCode;

/// 1 when a program fails.
pub fn code_of(has_passed: bool) -> ExitCode {
    ExitCode::from(u8::from(!has_passed))
}

/// 2 when the work itself cannot be done.
pub fn exit_code(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|why| {
        eprintln!("error: {why:#}");
        ExitCode::from(2)
    })
}

/// One problem's trouble does not keep the others from their turn. Of several errors the last is
/// returned, and the others are shown. `work` is also told whether its problem was named alone.
fn for_each_problem(
    options: &Options,
    how_many: HowMany,
    mut work: impl FnMut(&Entry, bool) -> Result<bool>,
) -> Result<bool> {
    let mut result = Ok(true);
    let entries = options.entries(&Entry::all()?, how_many)?;
    let is_alone = (options.names_problems() || options.bin.is_some()) && entries.len() == 1;
    for entry in &entries {
        result = match (result, work(entry, is_alone)) {
            (Ok(so_far), Ok(has_passed)) => Ok(so_far && has_passed),
            (Err(earlier), Err(why)) => {
                eprintln!("error: {earlier:#}");
                Err(why)
            }
            (Err(why), _) | (_, Err(why)) => Err(why),
        };
    }
    result
}

/// For a problem that a command cannot serve: an error if it was named alone, and else a note.
fn pass_over(why: &str, is_alone: bool) -> Result<bool> {
    if is_alone {
        bail!("{why}");
    }
    say(&format!("note: {why}"))?;
    Ok(true)
}
