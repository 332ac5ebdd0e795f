//! A pipe that a program gets as its input.
//!
//! It has no name, as to open a named one, by `/dev/stdin` say, would wait for a writer. The warden's
//! own input is taken, so it inherits the pipe under another number, and is told of that as a path.

use anyhow::Result;
use nix::fcntl::{fcntl, FcntlArg, FdFlag};
use std::fs::File;
use std::sync::{Mutex, MutexGuard};

pub struct Pipe {
    pub writer: File,
    /// Keeps what is written until the program has started. Once both have let go, a write fails.
    pub reader: File,
}

impl Pipe {
    pub fn new() -> Result<Self> {
        let _no_heirs = turn();
        let (reader, writer) = nix::unistd::pipe()?;
        for end in [&reader, &writer] {
            fcntl(end, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
        }
        Ok(Pipe { writer: writer.into(), reader: reader.into() })
    }
}

/// To hold while a warden is started, lest it inherit a pipe that is meant for another.
pub fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().expect("no panic while locked")
}
