//! Runs a problem's cases side by side, and has them reported in order.
//!
//! Programs slow one another down, so no verdict on time is given while others run: from the first
//! case that is over its time, the cases are run again, one at a time.

use super::reporter::Reporter;
use super::runner::{CaseResult, Overtime, Runner};
use crate::cases::{choosing::Listed, loading::Case};
use crate::run::{capacity::programs_at_once, place::Place};
use anyhow::Result;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// What came of one listed case.
enum Work<'a> {
    Done { case: Case, result: CaseResult<'a> },
    Unreadable(anyhow::Error),
}

/// A worker's result on the case with this index.
struct Delivery<'a> {
    index: usize,
    work: Result<Work<'a>>,
}

pub fn judge_all(runner: &Runner, cases: &[Listed], reporter: &mut Reporter) -> Result<()> {
    let shares_a_folder = runner.attempts[0].place == Place::Root;
    let workers = programs_at_once(runner.allowance.limits.memory).min(cases.len());
    let mut reported = 0;
    if workers > 1 && !shares_a_folder {
        reported = side_by_side(runner, cases, workers, reporter)?;
    }

    for listed in &cases[reported..] {
        if matches!(listed, Listed::FullSize(_)) && reporter.has_seen_enough_tles() {
            reporter.report_not_run(&listed.name())?;
        } else {
            report(work_on(runner, listed, reporter.overtime())?, reporter)?;
        }
    }
    Ok(())
}

fn work_on<'a>(runner: &'a Runner, listed: &Listed, overtime: Overtime) -> Result<Work<'a>> {
    match listed.load(runner.problem) {
        Ok(case) => Ok(Work::Done { result: runner.run_case(&case, overtime)?, case }),
        Err(why) => Ok(Work::Unreadable(why)),
    }
}

fn report(work: Work, reporter: &mut Reporter) -> Result<()> {
    match work {
        Work::Done { case, result } => reporter.report(&case, result),
        Work::Unreadable(why) => reporter.report_unreadable(&why),
    }
}

/// Returns how many cases were reported. By then, nothing is running any more.
fn side_by_side(
    runner: &Runner,
    cases: &[Listed],
    workers: usize,
    reporter: &mut Reporter,
) -> Result<usize> {
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, deliveries) = mpsc::channel();
        for sender in vec![sender; workers] {
            scope.spawn(move || work_through(runner, cases, next, &sender));
        }
        report_in_order(deliveries, reporter)
    })
}

/// Takes the `next` case again and again. It delivers none that is over its time, and leaves no
/// further cases for the other workers then.
fn work_through<'a>(
    runner: &'a Runner,
    cases: &[Listed],
    next: &AtomicUsize,
    sender: &Sender<Delivery<'a>>,
) {
    loop {
        let index = next.fetch_add(1, Relaxed);
        let Some(listed) = cases.get(index) else { return };
        let work = work_on(runner, listed, Overtime::None);
        let is_over_time =
            matches!(&work, Ok(Work::Done { result, .. }) if runner.is_over_time(result));
        if is_over_time || sender.send(Delivery { index, work }).is_err() {
            next.store(cases.len(), Relaxed);
        }
    }
}

/// Reports up to the first case that is never delivered, and returns its index.
fn report_in_order(deliveries: Receiver<Delivery>, reporter: &mut Reporter) -> Result<usize> {
    let mut early = HashMap::new();
    let mut reported = 0;
    for Delivery { index, work } in deliveries {
        early.insert(index, work);
        while let Some(work) = early.remove(&reported) {
            report(work?, reporter)?;
            reported += 1;
        }
    }
    Ok(reported)
}
