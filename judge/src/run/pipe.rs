//! A named pipe that a program gets as its input.

use anyhow::Result;
use nix::{fcntl::OFlag, sys::stat::Mode, unistd::mkfifo};
use std::{fs::File, os::unix::fs::OpenOptionsExt, path::Path};

pub struct Pipe {
    pub writer: File,
    /// Keeps what is written until the program has started. Once both have let go, a write fails.
    pub holder: File,
}

impl Pipe {
    pub fn make(path: &Path) -> Result<Self> {
        mkfifo(path, Mode::S_IRWXU)?;
        let holder =
            File::options().read(true).custom_flags(OFlag::O_NONBLOCK.bits()).open(path)?;
        Ok(Pipe { writer: File::options().write(true).open(path)?, holder })
    }
}
