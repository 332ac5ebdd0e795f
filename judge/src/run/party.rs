//! One of the two programs in a dialogue.

use super::ending::Run;
use super::limits::Limits;
use super::pipe::Pipe;
use super::program::{Program, Setup};
use super::transcript::{Side, Transcript};
use crate::terminal::say;
use anyhow::Result;
use nix::poll::{poll, PollFd, PollFlags, PollTimeout};
use nix::{libc::ino_t, sys::stat::fstat, unistd::Pid};
use std::io::{Read, Write};
use std::os::{fd::AsFd, unix::net::UnixStream};
use std::process::ChildStdout;
use std::sync::{mpsc::Sender, Mutex};
use std::thread::{Scope, ScopedJoinHandle};
use std::{fs::File, net::Shutdown, time::Duration};

/// A longer one is shown in parts.
const LONGEST_LINE: usize = 1 << 16;

pub struct Party<'scope> {
    pub warden: Pid,
    /// The numbers of those that are its input and its output.
    pub pipes: [ino_t; 2],
    socket: UnixStream,
    /// Each until the two parties are joined.
    mouth: Option<ChildStdout>,
    ear: Option<File>,
    /// Carries its words to the other party, and ends in the pipe to that, still open.
    pub speech: Option<ScopedJoinHandle<'scope, File>>,
    running: Option<ScopedJoinHandle<'scope, Result<Run>>>,
    run: Option<Run>,
    /// Until its end is seen. From then on, what the other party says is dropped.
    holder: Option<File>,
}

impl<'scope> Party<'scope> {
    /// `wake` is told when it has ended.
    pub fn start(
        (program, setup): (&'scope Program, Setup<'scope>),
        scope: &'scope Scope<'scope, '_>,
        wake: Sender<()>,
    ) -> Result<Self> {
        let Pipe { writer, reader } = Pipe::new()?;
        // Its warden cannot tell whom it waits for.
        let limits = Limits { idle: Duration::MAX, ..setup.limits };
        let setup = Setup { limits, is_in_dialogue: true, ..setup };
        let mut running = program.start(Setup { pipe: Some(&reader), ..setup })?;
        let (warden, socket) =
            (Pid::from_raw(running.warden.id() as i32), running.socket.try_clone()?);
        let mouth = running.warden.stdout.take();
        let output = fstat(mouth.as_ref().expect("it is piped"))?.st_ino;
        let running = scope.spawn(move || {
            let run = running.finish(program, setup);
            _ = wake.send(());
            run
        });
        Ok(Party {
            warden,
            pipes: [fstat(&reader)?.st_ino, output],
            socket,
            mouth,
            ear: Some(writer),
            speech: None,
            running: Some(running),
            run: None,
            holder: Some(reader),
        })
    }

    /// What `carry` needs to take its words to the other party.
    pub fn line_to(&mut self, other: &mut Party) -> (ChildStdout, File) {
        self.mouth.take().zip(other.ear.take()).expect("they are joined once")
    }

    /// Whether it has closed its output, and all its words are with the other party.
    pub fn has_said_all(&self) -> bool {
        self.speech.as_ref().map_or(true, ScopedJoinHandle::is_finished)
    }

    /// Whether it has ended too.
    pub fn has_gone(&self) -> bool {
        self.run.is_some() && self.has_said_all()
    }

    /// Ends the other party's input, once that is so.
    pub fn end_speech(&mut self) {
        if self.has_said_all() {
            drop(self.speech.take().map(ScopedJoinHandle::join));
        }
    }

    /// Whether its pipe still holds some of the other party's words.
    pub fn has_unread_input(&self) -> bool {
        self.holder.as_ref().is_some_and(|holder| {
            let mut pipe = [PollFd::new(holder.as_fd(), PollFlags::POLLIN)];
            poll(&mut pipe, PollTimeout::ZERO).is_ok_and(|ready| ready > 0)
        })
    }

    pub fn stop(&self) {
        _ = self.socket.shutdown(Shutdown::Write);
    }

    /// If it has ended.
    pub fn run(&mut self) -> Result<Option<&Run>> {
        if self.running.as_ref().is_some_and(ScopedJoinHandle::is_finished) {
            self.run =
                self.running.take().map(|thread| thread.join().expect("no panic")).transpose()?;
            self.holder = None;
        }
        Ok(self.run.as_ref())
    }

    pub fn into_run(mut self) -> Run {
        self.run.take().expect("it has ended")
    }
}

/// After an error, nothing must be left to wait for.
impl Drop for Party<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The speaker never finds its pipe closed, as what the listener is not there for is dropped.
pub fn carry(
    (mut mouth, mut ear): (ChildStdout, File),
    side: Side,
    transcript: &Mutex<Transcript>,
    is_shown: bool,
) -> File {
    let mut block = [0; 1 << 16];
    let mut unshown = Vec::new();
    while let Ok(len @ 1..) = mouth.read(&mut block) {
        transcript.lock().expect("no panic while locked").add(side, &block[..len]);
        if is_shown {
            unshown.extend(&block[..len]);
            let whole = unshown.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
            let shown = if unshown.len() - whole > LONGEST_LINE { unshown.len() } else { whole };
            show(unshown.drain(..shown).as_slice(), side);
        }
        _ = ear.write_all(&block[..len]);
    }
    show(&unshown, side);
    ear
}

fn show(lines: &[u8], side: Side) {
    for line in lines.split_inclusive(|&byte| byte == b'\n') {
        _ = say(&side.quote(line, usize::MAX));
    }
}
