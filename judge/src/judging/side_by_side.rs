//! Works on a list in several threads, and takes the results in the list's order.

use anyhow::Result;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{sync::mpsc, thread};

/// Goes on until `work` has no result for an item, or `take` returns false. Returns how many results
/// were taken.
pub fn side_by_side<Item: Sync, Work: Send>(
    items: &[Item],
    workers: usize,
    work: impl Fn(&Item) -> Option<Work> + Sync,
    mut take: impl FnMut(Work) -> Result<bool>,
) -> Result<usize> {
    let next = &AtomicUsize::new(0);
    let work = &work;
    thread::scope(|scope| {
        let (sender, deliveries) = mpsc::channel();
        for sender in vec![sender; workers] {
            scope.spawn(move || loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(item) = items.get(index) else { return };
                let is_delivered =
                    work(item).is_some_and(|work| sender.send((index, work)).is_ok());
                if !is_delivered {
                    next.store(items.len(), Relaxed);
                }
            });
        }

        let mut early = HashMap::new();
        let mut taken = 0;
        for (index, work) in deliveries {
            early.insert(index, work);
            while let Some(work) = early.remove(&taken) {
                taken += 1;
                if !take(work)? {
                    return Ok(taken);
                }
            }
        }
        Ok(taken)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;

    /// What is taken of the numbers 0 to 9, up to `last`.
    fn taken(work: impl Fn(&u32) -> Option<u32> + Sync, last: u32) -> Vec<u32> {
        let mut taken = Vec::new();
        let count = side_by_side(&Vec::from_iter(0..10), 2, work, |number| {
            taken.push(number);
            Ok(number < last)
        });
        assert_eq!(count.unwrap(), taken.len());
        taken
    }

    #[test]
    fn a_later_item_may_end_first_and_is_still_taken_later() {
        let first_waits_for_last = Barrier::new(2);
        let work = |&number: &u32| {
            if number == 0 || number == 9 {
                first_waits_for_last.wait();
            }
            Some(number)
        };
        assert_eq!(taken(work, 9), Vec::from_iter(0..10));
    }

    #[test]
    fn nothing_is_taken_after_an_item_without_a_result() {
        assert_eq!(taken(|&number| (number != 3).then_some(number), 9), [0, 1, 2]);
    }

    #[test]
    fn nothing_is_taken_once_enough_is() {
        assert_eq!(taken(|&number| Some(number), 1), [0, 1]);
    }
}
