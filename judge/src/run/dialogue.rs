//! Runs a solution and an interactor, and carries the words of each to the other.
//!
//! When one side fails, the other mostly does too, and which does first is up to the scheduler. So
//! neither learns that the other has gone until that can decide nothing:
//!
//! - The interactor's input ends only once it has heard all, and waits for more.
//! - The solution's input ends only once the interactor has accepted. Else the solution is stopped.
//! - One that closes its output and then listens has not gone, so the other learns that at once.

use super::ending::{Dialogue, EndedBy, Run};
use super::family::{self, descendants, Process};
use super::limits::Limits;
use super::party::{carry, Party};
use super::program::{Program, Setup};
use super::transcript::{Side, Transcript};
use super::verdict::Verdict;
use super::warden::LOOK_EVERY;
use anyhow::Result;
use nix::libc::ino_t;
use std::sync::{mpsc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// How long an interactor may neither speak nor listen.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// With ten times the solution's own time, this ends a dialogue that a slow interactor draws out.
const LONGEST_DIALOGUE: Duration = Duration::from_secs(60);

/// Where the system does not tell, an interactor counts as waiting after this.
const ASSUMED_PAUSE: Duration = Duration::from_secs(1);

const TICK: Duration = Duration::from_millis(5);

/// The solution's run. The inputs of the setups do not count. If the solution's output is to be
/// shown, the whole dialogue is.
pub fn hold(solution: (&Program, Setup), interactor: (&Program, Setup)) -> Result<Run> {
    let (limits, is_shown) = (solution.1.limits, solution.1.is_shown);
    let transcript = Mutex::default();

    let (mut run, interactor, ended_by) = thread::scope(|scope| {
        let (wake, wakings) = mpsc::channel();
        let mut solution = Party::start(solution, scope, wake.clone())?;
        let mut interactor = Party::start(interactor, scope, wake.clone())?;
        let transcript = &transcript;
        let speak = |line, side| Some(scope.spawn(move || carry(line, side, transcript, is_shown)));
        solution.speech = speak(solution.line_to(&mut interactor), Side::Solution);
        interactor.speech = speak(interactor.line_to(&mut solution), Side::Interactor);

        let start = Instant::now();
        let mut referee = Referee {
            solution,
            interactor,
            limits,
            transcript,
            ended_by: None,
            start,
            last_look: start,
            heard: 0,
            last_sign: start,
            idle: Duration::ZERO,
        };
        while !referee.step()? {
            _ = wakings.recv_timeout(TICK);
        }
        let Referee { solution, interactor, ended_by, .. } = referee;
        anyhow::Ok((solution.into_run(), interactor.into_run(), ended_by))
    })?;
    let ended_by = ended_by.unwrap_or(EndedBy::Interactor);
    let transcript = transcript.into_inner().expect("no panic while locked");
    run.dialogue = Some(Box::new(Dialogue { interactor, ended_by, transcript }));
    Ok(run)
}

struct Referee<'scope> {
    solution: Party<'scope>,
    interactor: Party<'scope>,
    /// The solution's.
    limits: Limits,
    transcript: &'scope Mutex<Transcript>,
    /// Not yet if the interactor has accepted, as the solution may still do wrong.
    ended_by: Option<EndedBy>,
    start: Instant,
    last_look: Instant,
    /// How many bytes had been said by then.
    heard: u64,
    /// When the interactor was last seen to speak or listen.
    last_sign: Instant,
    /// How long both have waited.
    idle: Duration,
}

impl Referee<'_> {
    /// Returns whether both have ended.
    fn step(&mut self) -> Result<bool> {
        let has_solution_ended = self.solution.run()?.is_some();
        let has_accepted = self.interactor.run()?.map(Run::succeeded);
        match has_accepted {
            Some(_) if has_solution_ended => return Ok(true),
            Some(true) => self.interactor.end_speech(),
            Some(false) => _ = self.ended_by.get_or_insert(EndedBy::Interactor),
            None => {}
        }

        let is_look_due = self.solution.has_gone() || self.last_look.elapsed() >= LOOK_EVERY;
        if self.ended_by.is_none() && is_look_due {
            self.ended_by = self.look(has_accepted.is_some());
        }
        match self.ended_by {
            Some(EndedBy::Solution) if self.last_sign.elapsed() <= LONGEST_SILENCE => {
                self.solution.end_speech()
            }
            Some(_) => [&self.solution, &self.interactor].into_iter().for_each(Party::stop),
            None => {}
        }
        Ok(false)
    }

    /// Why the dialogue must end, if it must.
    fn look(&mut self, has_interactor_ended: bool) -> Option<EndedBy> {
        self.last_look = Instant::now();
        // First, so that an interactor which is then found listening has heard the last word.
        let has_solution_gone = self.solution.has_gone();
        let is_quiet = self.is_quiet();
        let has_heard_all = is_quiet && !self.interactor.has_unread_input();
        let [input, output] = self.interactor.pipes;
        let is_listening = has_heard_all && self.awaits(&self.interactor, input);
        if is_listening && has_solution_gone {
            self.last_sign = self.last_look;
            return Some(EndedBy::Solution);
        }
        if is_listening {
            self.pass_on_closed_outputs();
        }

        let is_stuck = is_quiet && !is_listening && self.awaits(&self.interactor, output);
        let is_waiting = has_interactor_ended || is_listening || is_stuck;
        if (is_waiting && family::is_visible()) || (!is_quiet && !has_solution_gone) {
            self.last_sign = self.last_look;
        }
        if is_waiting && is_quiet && !has_solution_gone && !self.is_solution_busy() {
            self.idle += LOOK_EVERY;
        }
        self.broken_limit(is_waiting)
    }

    /// For an interactor that listens. A solution that does too is not in the midst of a crash.
    fn pass_on_closed_outputs(&mut self) {
        self.interactor.end_speech();
        if self.solution.has_said_all() && self.awaits(&self.solution, self.solution.pipes[0]) {
            self.solution.end_speech();
        }
    }

    /// Whether nothing has been said since the last look.
    fn is_quiet(&mut self) -> bool {
        let heard = self.said_by(Side::Solution) + self.said_by(Side::Interactor);
        mem::replace(&mut self.heard, heard) == heard
    }

    fn said_by(&self, side: Side) -> u64 {
        self.transcript.lock().expect("no panic while locked").len_of(side)
    }

    fn is_solution_busy(&self) -> bool {
        descendants(self.solution.warden).iter().any(Process::is_runnable)
    }

    fn broken_limit(&self, is_interactor_waiting: bool) -> Option<EndedBy> {
        let longest = LONGEST_DIALOGUE.saturating_add(self.limits.time.saturating_mul(10));
        if self.said_by(Side::Solution) > self.limits.output {
            Some(EndedBy::Limit(Verdict::OutputLimit))
        } else if self.idle > self.limits.idle {
            Some(EndedBy::Limit(self.standstill()))
        } else if !is_interactor_waiting && self.last_sign.elapsed() > LONGEST_SILENCE {
            Some(EndedBy::Silence(LONGEST_SILENCE))
        } else {
            let why = format!("the dialogue has not ended after {} s", longest.as_secs());
            (self.start.elapsed() > longest).then_some(EndedBy::Limit(Verdict::Stall(why)))
        }
    }

    /// For two that have both waited.
    fn standstill(&self) -> Verdict {
        let limit = self.limits.idle;
        if self.solution.has_unread_input() && !self.interactor.has_gone() {
            let seconds = limit.as_secs_f64();
            Verdict::Stall(format!("it has left the interactor's replies unread for {seconds} s"))
        } else if self.solution.has_said_all() || self.interactor.has_said_all() {
            Verdict::Idle(limit)
        } else {
            Verdict::Deadlock(limit)
        }
    }

    /// Whether it sleeps until the pipe with this number is ready.
    fn awaits(&self, party: &Party, pipe: ino_t) -> bool {
        if !family::is_visible() {
            return self.last_sign.elapsed() > ASSUMED_PAUSE;
        }
        let family = descendants(party.warden);
        family.iter().any(|process| process.may_await(pipe))
            && !family.iter().any(Process::is_runnable)
    }
}
