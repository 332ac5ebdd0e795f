//! The lines of `make test`, and their totals.

use super::status::Status;
use crate::{cases::finding::Leftovers, terminal::say, terminal::say_after};
use anyhow::Result;

const FAILURES_IN_DETAIL: usize = 3;

#[derive(Default)]
pub struct Tally {
    in_colour: bool,
    passed: usize,
    not_judged: usize,
    skipped: usize,
    /// The cases that a program failed.
    failed_runs: usize,
    other_failures: usize,
}

impl Tally {
    pub fn new(in_colour: bool) -> Self {
        Tally { in_colour, ..Tally::default() }
    }

    /// Prints a line with its details, and counts it.
    pub fn record(&mut self, status: Status, line: &str, details: &[String]) -> Result<()> {
        match status {
            Status::Note | Status::Ok => {}
            Status::Accepted => self.passed += 1,
            Status::NotJudged => self.not_judged += 1,
            Status::Skip => self.skipped += 1,
            Status::Fail => self.other_failures += 1,
            Status::Failed(_) => self.failed_runs += 1,
        }
        say_after(&status.painted(4, self.in_colour), &format!(" {line}"))?;
        for detail in details {
            say(&format!("     {detail}"))?;
        }
        Ok(())
    }

    pub fn note(&mut self, note: &str) -> Result<()> {
        self.record(Status::Note, note, &[])
    }

    /// Whether the next failure is among the first few.
    pub fn wants_details(&self) -> bool {
        self.failed_runs < FAILURES_IN_DETAIL
    }

    pub fn is_empty(&self) -> bool {
        self.passed + self.not_judged + self.skipped + self.failed_runs + self.other_failures == 0
    }

    pub fn record_leftovers(&mut self, leftovers: &Leftovers) -> Result<()> {
        for fault in &leftovers.faults {
            self.record(Status::Fail, &fault.why, &[])?;
        }
        for note in leftovers.notes() {
            self.note(&note)?;
        }
        Ok(())
    }

    /// Prints the totals, and returns whether the run passed.
    pub fn sum_up(mut self) -> Result<bool> {
        if self.failed_runs > FAILURES_IN_DETAIL {
            self.note("for the details of a later failure, add CASE=<name>")?;
        }
        let Tally { passed, not_judged, skipped, .. } = self;
        let failed = self.failed_runs + self.other_failures;
        let mut totals = format!("{passed} passed, {failed} failed, {skipped} skipped");
        if not_judged > 0 {
            totals += &format!(", {not_judged} not judged");
        }
        say(&totals)?;
        Ok(failed == 0 && passed + not_judged > 0)
    }
}
