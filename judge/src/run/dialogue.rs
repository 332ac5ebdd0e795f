//! Runs a solution and an interactor, and carries the words of each to the other.
//!
//! When one side fails, the other mostly does too, and which does first is up to the scheduler. So
//! neither learns that the other has gone until that can decide nothing:
//!
//! - The interactor's input ends only once it has heard all, and waits for more.
//! - The solution's input ends only once the interactor has accepted. Else the solution is stopped.

use super::ending::{Dialogue, End, Run};
use super::family::{self, descendants, Process};
use super::limits::Limits;
use super::party::Party;
use super::program::{Output, Program, Setup};
use super::transcript::{Side, Transcript};
use super::warden::LOOK_EVERY;
use crate::scratch::Scratch;
use anyhow::Result;
use std::sync::{mpsc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, os::fd::RawFd, thread};

/// How long an interactor may neither speak nor listen.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// With ten times the solution's own time, this ends a dialogue that a slow interactor draws out.
const LONGEST_DIALOGUE: Duration = Duration::from_secs(60);

/// Where the system does not tell, an interactor counts as waiting after this.
const ASSUMED_PAUSE: Duration = Duration::from_secs(1);

const STDIN: RawFd = 0;
const STDOUT: RawFd = 1;

const TICK: Duration = Duration::from_millis(5);

/// The solution's run. The inputs of the setups do not count. If the solution's output is to be
/// shown, the whole dialogue is.
pub fn hold(solution: (&Program, Setup), interactor: (&Program, Setup)) -> Result<Run> {
    let pipes = Scratch::new()?;
    let inputs = [pipes.file("to-solution"), pipes.file("to-interactor")];
    let (limits, is_shown) = (solution.1.limits, matches!(solution.1.output, Output::Shown));
    let transcript = Mutex::default();

    let (mut run, interactor, end) = thread::scope(|scope| {
        let (wake, wakings) = mpsc::channel();
        let mut solution = Party::start(solution, &inputs[0], scope, wake.clone())?;
        let mut interactor = Party::start(interactor, &inputs[1], scope, wake.clone())?;
        solution.speak_to(&mut interactor, Side::Solution, &transcript, is_shown);
        interactor.speak_to(&mut solution, Side::Interactor, &transcript, is_shown);

        let mut referee = Referee::new(solution, interactor, limits, &transcript);
        while !referee.step()? {
            _ = wakings.recv_timeout(TICK);
        }
        let Referee { solution, interactor, end, .. } = referee;
        anyhow::Ok((solution.into_run(), interactor.into_run(), end.unwrap_or(End::Interactor)))
    })?;
    let transcript = transcript.into_inner().expect("no panic while locked");
    run.dialogue = Some(Box::new(Dialogue { interactor, end, transcript }));
    Ok(run)
}

struct Referee<'scope, 'env> {
    solution: Party<'scope, 'env>,
    interactor: Party<'scope, 'env>,
    /// The solution's.
    limits: Limits,
    transcript: &'scope Mutex<Transcript>,
    /// Not yet if the interactor has accepted, as the solution may still do wrong.
    end: Option<End>,
    start: Instant,
    last_look: Instant,
    /// How many bytes had been said by then.
    heard: u64,
    /// When the interactor was last seen to speak or listen.
    last_sign: Instant,
    /// How long both have waited.
    idle: Duration,
}

impl<'scope, 'env> Referee<'scope, 'env> {
    fn new(
        solution: Party<'scope, 'env>,
        interactor: Party<'scope, 'env>,
        limits: Limits,
        transcript: &'scope Mutex<Transcript>,
    ) -> Self {
        let start = Instant::now();
        Referee {
            solution,
            interactor,
            limits,
            transcript,
            end: None,
            start,
            last_look: start,
            heard: 0,
            last_sign: start,
            idle: Duration::ZERO,
        }
    }

    /// Returns whether both have ended.
    fn step(&mut self) -> Result<bool> {
        let has_solution_ended = self.solution.run()?.is_some();
        let has_accepted = self.interactor.run()?.map(Run::succeeded);
        match has_accepted {
            Some(_) if has_solution_ended => return Ok(true),
            Some(true) => self.interactor.end_speech(),
            Some(false) => _ = self.end.get_or_insert(End::Interactor),
            None => {}
        }

        let is_look_due = self.solution.has_said_all() || self.last_look.elapsed() >= LOOK_EVERY;
        if self.end.is_none() && is_look_due {
            self.end = self.look(has_accepted.is_some());
        }
        match self.end {
            Some(End::Solution) if self.last_sign.elapsed() <= LONGEST_SILENCE => {
                self.solution.end_speech()
            }
            Some(_) => [&self.solution, &self.interactor].into_iter().for_each(Party::stop),
            None => {}
        }
        Ok(false)
    }

    /// Why the dialogue must end, if it must.
    fn look(&mut self, has_interactor_ended: bool) -> Option<End> {
        self.last_look = Instant::now();
        // First, so that an interactor which is then found listening has heard the last word.
        let has_solution_gone = self.solution.has_said_all();
        let [asked, answered] = [Side::Solution, Side::Interactor]
            .map(|side| self.transcript.lock().expect("no panic while locked").len_of(side));
        let is_quiet = mem::replace(&mut self.heard, asked + answered) == asked + answered;
        let has_heard_all = has_solution_gone && is_quiet && !self.interactor.has_unread_input();
        if has_heard_all && self.does_interactor_await(&[STDIN]) {
            self.last_sign = self.last_look;
            return Some(End::Solution);
        }

        let is_waiting =
            has_interactor_ended || (is_quiet && self.does_interactor_await(&[STDIN, STDOUT]));
        if (is_waiting && family::is_visible()) || (!is_quiet && !has_solution_gone) {
            self.last_sign = self.last_look;
        }
        let is_solution_busy =
            || descendants(self.solution.warden).iter().any(Process::is_runnable);
        if is_waiting && is_quiet && !has_solution_gone && !is_solution_busy() {
            self.idle += LOOK_EVERY;
        }

        let longest = LONGEST_DIALOGUE.saturating_add(self.limits.time.saturating_mul(10));
        if asked > self.limits.output {
            Some(End::Flood)
        } else if self.idle > self.limits.idle {
            Some(End::Deadlock)
        } else if !is_waiting && self.last_sign.elapsed() > LONGEST_SILENCE {
            Some(End::Silence(LONGEST_SILENCE))
        } else {
            (self.start.elapsed() > longest).then_some(End::Clock(longest))
        }
    }

    /// Whether it sleeps until one of these streams is ready.
    fn does_interactor_await(&self, streams: &[RawFd]) -> bool {
        if !family::is_visible() {
            return self.last_sign.elapsed() > ASSUMED_PAUSE;
        }
        let family = descendants(self.interactor.warden);
        let awaits = |process: &Process| {
            streams.iter().any(|&stream| process.may_await(stream)) && process.has_wardens_input()
        };
        family.iter().any(awaits) && !family.iter().any(Process::is_runnable)
    }
}
