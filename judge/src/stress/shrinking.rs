//! Makes an input that breaks a program as small as it can.

use anyhow::Result;
use knowledge::sketch::Sketch;
use std::iter::successors;
use std::time::{Duration, Instant};

const TIME: Duration = Duration::from_secs(12);

/// Deletes rows and lowers numbers for as long as the sketch still `fails`.
pub fn shrink(sketch: Sketch, fails: &mut dyn FnMut(&Sketch) -> Result<bool>) -> Result<Sketch> {
    let mut shrinker = Shrinker { sketch, fails, deadline: Instant::now() + TIME };
    loop {
        let before = shrinker.sketch.clone();
        shrinker.delete_rows()?;
        // Numbers take far more tries, so they wait until no row can go.
        if shrinker.sketch == before {
            shrinker.lower_numbers()?;
        }
        if shrinker.sketch == before {
            return Ok(before);
        }
    }
}

struct Shrinker<'a> {
    /// The smallest that is known to fail.
    sketch: Sketch,
    fails: &'a mut dyn FnMut(&Sketch) -> Result<bool>,
    deadline: Instant,
}

impl Shrinker<'_> {
    /// Tries long runs of rows first, and single rows last.
    fn delete_rows(&mut self) -> Result<()> {
        let most_rows = self.sketch.iter().map(Vec::len).max().unwrap_or(0);
        for len in halvings(most_rows) {
            for table in 0..self.sketch.len() {
                let mut start = 0;
                while start + len <= self.sketch[table].len() {
                    let mut shorter = self.sketch.clone();
                    shorter[table].drain(start..start + len);
                    if !self.adopt_if_it_fails(shorter)? {
                        start += len;
                    }
                }
            }
        }
        Ok(())
    }

    fn lower_numbers(&mut self) -> Result<()> {
        for table in (0..self.sketch.len()).rev() {
            for row in 0..self.sketch[table].len() {
                for column in 0..self.sketch[table][row].len() {
                    self.lower_number(table, row, column)?;
                }
            }
        }
        Ok(())
    }

    fn lower_number(&mut self, table: usize, row: usize, column: usize) -> Result<()> {
        for step in halvings(self.sketch[table][row][column] as usize) {
            let old = self.sketch[table][row][column];
            let Some(new) = old.checked_sub(step as u32) else { continue };

            // A fault may rest on a tie, so equal numbers first go down together.
            let mut together = self.sketch.clone();
            for tied in together[table].iter_mut().filter(|other| other[column] == old) {
                tied[column] = new;
            }
            if !self.adopt_if_it_fails(together)? {
                let mut alone = self.sketch.clone();
                alone[table][row][column] = new;
                self.adopt_if_it_fails(alone)?;
            }
        }
        Ok(())
    }

    /// Returns whether it did. Once time is up, it never does.
    fn adopt_if_it_fails(&mut self, smaller: Sketch) -> Result<bool> {
        if Instant::now() > self.deadline || !(self.fails)(&smaller)? {
            return Ok(false);
        }
        self.sketch = smaller;
        Ok(true)
    }
}

fn halvings(start: usize) -> impl Iterator<Item = usize> {
    successors(Some(start), |size| Some(size / 2)).take_while(|&size| size > 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;
    use knowledge::sketch::table;

    /// Shrinks a column of numbers, beside a table that does not matter.
    fn shrunk(numbers: &[u32], fails: fn(&[u32]) -> bool) -> Vec<u32> {
        let sketch = [table(numbers.iter().map(|&number| [number])), table([[7, 7]])];
        let [numbers, other] =
            shrink(sketch, &mut |sketch| Ok(fails(&sketch[0].concat()))).unwrap();
        assert!(other.is_empty());
        numbers.concat()
    }

    #[test]
    fn rows_go_until_one_more_would_hide_the_fault() {
        assert_eq!(shrunk(&[5; 100], |numbers| numbers.len() >= 3), [0, 0, 0]);
    }

    #[test]
    fn a_number_falls_to_the_least_that_fails() {
        let is_large = |numbers: &[u32]| numbers.iter().any(|&number| number >= 12_345);
        assert_eq!(shrunk(&[3, 1_000_000_000, 8], is_large), [12_345]);
    }

    #[test]
    fn tied_numbers_fall_together() {
        assert_eq!(shrunk(&[900, 4, 900], |numbers| !numbers.iter().all_unique()), [0, 0]);
    }
}
