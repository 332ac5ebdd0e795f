//! The lines of `make test`, and their totals.

use crate::{cases::finding::Unjudged, terminal::painted};
use anyhow::Result;
use std::io::{stdout, Write};

const FAILURES_IN_DETAIL: usize = 3;

#[derive(Default)]
pub struct Tally {
    colour: bool,
    passed: usize,
    failed: usize,
    skipped: usize,
    /// The failures of a program on a case.
    faulted: usize,
}

impl Tally {
    pub fn new(colour: bool) -> Self {
        Tally { colour, ..Tally::default() }
    }

    /// Prints a line, and counts it by its code.
    pub fn say(&mut self, code: &str, line: &str, details: &[String]) -> Result<()> {
        match code {
            "note" => {}
            "AC" | "ok" => self.passed += 1,
            "skip" => self.skipped += 1,
            "FAIL" => self.failed += 1,
            _ => (self.failed, self.faulted) = (self.failed + 1, self.faulted + 1),
        }
        writeln!(stdout(), "{} {line}", painted(&format!("{code:4}"), self.colour))?;
        Ok(details.iter().try_for_each(|detail| writeln!(stdout(), "     {detail}"))?)
    }

    pub fn wants_details(&self) -> bool {
        self.faulted < FAILURES_IN_DETAIL
    }

    pub fn is_empty(&self) -> bool {
        self.passed + self.failed + self.skipped == 0
    }

    /// The files that are no whole case.
    pub fn unjudged(&mut self, stored: &Unjudged) -> Result<()> {
        stored.faults.iter().try_for_each(|fault| self.say("FAIL", &fault.why, &[]))?;
        let advice = "is not judged; a case is testdata/<problem>/<name>.in and one <name>.out";
        stored
            .strays
            .iter()
            .try_for_each(|file| self.say("note", &format!("{} {advice}", file.display()), &[]))
    }

    /// Prints the totals, and returns whether the run passed.
    pub fn sum_up(mut self) -> Result<bool> {
        if self.faulted > FAILURES_IN_DETAIL {
            self.say("note", "for the details of a later failure, add CASE=<name>", &[])?;
        }
        let Tally { passed, failed, skipped, .. } = self;
        writeln!(stdout(), "{passed} passed, {failed} failed, {skipped} skipped")?;
        Ok(failed == 0 && passed > 0)
    }
}
