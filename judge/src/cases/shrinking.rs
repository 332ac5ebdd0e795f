//! Makes an input that breaks a program as small as it can.

use crate::problems::draft::{Draft, Table};
use anyhow::Result;
use std::iter::successors;
use std::time::{Duration, Instant};

const TIME: Duration = Duration::from_secs(12);

/// Deletes rows and lowers numbers for as long as the draft still `fails`.
pub fn shrink(draft: Draft, fails: &mut dyn FnMut(&Draft) -> Result<bool>) -> Result<Draft> {
    let mut search = Search { draft, fails, deadline: Instant::now() + TIME };
    loop {
        let before = search.draft.clone();
        for len in halvings(before.iter().map(Vec::len).max().unwrap_or(0)) {
            (0..before.len()).try_for_each(|table| search.delete_rows(table, len))?;
        }
        if search.draft == before {
            (0..before.len()).rev().try_for_each(|table| search.lower_numbers(table))?;
        }
        if search.draft == before {
            return Ok(before);
        }
    }
}

struct Search<'a> {
    draft: Draft,
    fails: &'a mut dyn FnMut(&Draft) -> Result<bool>,
    deadline: Instant,
}

impl Search<'_> {
    /// Tries to delete each run of `len` rows.
    fn delete_rows(&mut self, table: usize, len: usize) -> Result<()> {
        let mut start = 0;
        while start + len <= self.draft[table].len() {
            if !self.attempt(table, |rows| drop(rows.drain(start..start + len)))? {
                start += len;
            }
        }
        Ok(())
    }

    fn lower_numbers(&mut self, table: usize) -> Result<()> {
        for row in 0..self.draft[table].len() {
            for column in 0..self.draft[table][row].len() {
                for step in halvings(self.draft[table][row][column] as usize) {
                    let old = self.draft[table][row][column];
                    let Some(new) = old.checked_sub(step as u32) else { continue };
                    // A fault may rest on a tie, so equal numbers first go down together.
                    let together = |rows: &mut Table| {
                        rows.iter_mut()
                            .filter(|row| row[column] == old)
                            .for_each(|row| row[column] = new);
                    };
                    if !self.attempt(table, together)? {
                        self.attempt(table, |rows| rows[row][column] = new)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Keeps a change to one table if the fault outlives it.
    fn attempt(&mut self, table: usize, change: impl FnOnce(&mut Table)) -> Result<bool> {
        if Instant::now() > self.deadline {
            return Ok(false);
        }
        let mut changed = self.draft.clone();
        change(&mut changed[table]);
        let fails = (self.fails)(&changed)?;
        if fails {
            self.draft = changed;
        }
        Ok(fails)
    }
}

fn halvings(start: usize) -> impl Iterator<Item = usize> {
    successors(Some(start), |size| Some(size / 2)).take_while(|&size| size > 0)
}
