//! Folders that last as long as they are needed.
//!
//! Whoever uses a folder holds a lock on it, which the system lets go of however that process ends.
//! So a folder that nobody has locked is safe to remove, even with several makes at work.

use crate::target::SCRATCH;
use anyhow::{Context, Result};
use nix::fcntl::{Flock, FlockArg};
use nix::unistd::mkdtemp;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// A new empty folder, which is removed when this is dropped.
pub struct Scratch {
    folder: PathBuf,
    _in_use: InUse,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        fs::create_dir_all(SCRATCH).context(SCRATCH)?;
        let _no_sweep_until_marked = InUse::mark(SCRATCH.as_ref());
        let folder = mkdtemp(&env::current_dir()?.join(SCRATCH).join("XXXXXX")).context(SCRATCH)?;
        Ok(Scratch { _in_use: InUse::mark(&folder), folder })
    }

    /// An absolute path.
    pub fn path(&self) -> &Path {
        &self.folder
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }

    /// Returns the new file.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        fs::write(self.file(&name), bytes)?;
        Ok(self.file(name))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}

/// Removes the scratch folders that an interrupt has left behind.
pub fn sweep() {
    let Some(_lock) = lock(SCRATCH.as_ref(), FlockArg::LockExclusiveNonblock) else { return };
    for folder in fs::read_dir(SCRATCH).into_iter().flatten().flatten() {
        remove_unless_in_use(&folder.path());
    }
}

/// Keeps `remove_unless_in_use` away from a folder.
pub struct InUse {
    /// Where a file system has no locks, nothing is removed either.
    _lock: Option<Flock<File>>,
}

impl InUse {
    pub fn mark(folder: &Path) -> Self {
        InUse { _lock: lock(folder, FlockArg::LockShared) }
    }
}

/// Waits until no other make holds the lock on this folder, and holds it until the result is dropped.
pub fn take_turn(folder: &Path) -> InUse {
    _ = fs::create_dir_all(folder);
    InUse { _lock: lock(folder, FlockArg::LockExclusive) }
}

pub fn remove_unless_in_use(folder: &Path) {
    if let Some(_lock) = lock(folder, FlockArg::LockExclusiveNonblock) {
        _ = fs::remove_dir_all(folder);
    }
}

fn lock(folder: &Path, kind: FlockArg) -> Option<Flock<File>> {
    Flock::lock(File::open(folder).ok()?, kind).ok()
}
