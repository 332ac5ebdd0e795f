//! Runs a problem's cases side by side, and has them heard in order.
//!
//! Programs slow one another down, so no verdict on time is given while others run: from the first
//! case that is over its time, the cases are run again, one at a time.

use super::runner::{Outcome, Runner};
use super::side_by_side::side_by_side;
use crate::cases::{choosing::Listed, loading::Case};
use crate::run::{capacity::programs_at_once, program::WorkFolder};
use anyhow::Result;

/// A result that waits for its turn holds files open, and a process may have only so many.
const MOST_WAITING: usize = 64;

/// Whoever is told the results.
pub trait Audience {
    /// Without an outcome, the case was skipped for its broken rule.
    fn hear(&mut self, case: &Case, outcome: Option<Outcome>) -> Result<()>;

    fn hear_of_unreadable(&mut self, why: &anyhow::Error) -> Result<()>;

    /// Whether it wants no further results.
    fn has_heard_enough(&self) -> bool {
        false
    }

    /// Whether a case that is to run alone need not run at all.
    fn waives(&mut self, _listed: &Listed) -> Result<bool> {
        Ok(false)
    }

    /// For the next case that runs alone.
    fn grants_overtime(&self) -> bool {
        false
    }
}

/// What came of one listed case, or why it cannot be read.
type Work = Result<(Case, Option<Outcome>)>;

pub fn judge_all(runner: &Runner, cases: &[Listed], audience: &mut dyn Audience) -> Result<()> {
    let heard = judge_side_by_side(runner, cases, audience)?;
    for listed in &cases[heard..] {
        if audience.has_heard_enough() {
            break;
        }
        if !audience.waives(listed)? {
            tell(work_on(runner, listed, audience.grants_overtime())?, audience)?;
        }
    }
    Ok(())
}

/// Returns how many cases were heard. By then, nothing is running any more.
fn judge_side_by_side(
    runner: &Runner,
    cases: &[Listed],
    audience: &mut dyn Audience,
) -> Result<usize> {
    let shares_a_folder = runner.attempt.built.program.folder == WorkFolder::Root;
    let workers = programs_at_once(runner.allowance.limits.memory).min(cases.len());
    if workers < 2 || shares_a_folder {
        return Ok(0);
    }

    let work_in_time = |listed: &Listed| match work_on(runner, listed, false) {
        Ok(Ok((_, Some(outcome))))
            if outcome.verdict.is_over_time() || runner.is_slow_for_judge(&outcome) =>
        {
            None
        }
        work => Some(work),
    };
    let mut heard = 0;
    for batch in cases.chunks(MOST_WAITING) {
        let heard_of_batch = side_by_side(batch, workers, work_in_time, |work| {
            tell(work?, audience)?;
            Ok(!audience.has_heard_enough())
        })?;
        heard += heard_of_batch;
        if heard_of_batch < batch.len() || audience.has_heard_enough() {
            break;
        }
    }
    Ok(heard)
}

fn work_on(runner: &Runner, listed: &Listed, has_overtime: bool) -> Result<Work> {
    let case = match listed.load(runner.problem) {
        Ok(case) => case,
        Err(why) => return Ok(Err(why)),
    };
    let outcome = runner.run_case(&case, has_overtime)?;
    Ok(Ok((case, outcome)))
}

fn tell(work: Work, audience: &mut dyn Audience) -> Result<()> {
    match work {
        Ok((case, outcome)) => audience.hear(&case, outcome),
        Err(why) => audience.hear_of_unreadable(&why),
    }
}
