//! Folders that last as long as they are needed.
//!
//! Whoever uses a folder holds a lock on it, which the system lets go of however that process ends.
//! So a folder that nobody has locked is safe to remove, even with several makes at work.

use crate::files::listed;
use crate::target::SCRATCH;
use anyhow::{Context, Result};
use nix::fcntl::{Flock, FlockArg};
use nix::unistd::mkdtemp;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub struct Folder {
    path: PathBuf,
    /// Whether it is removed when this is dropped.
    is_scratch: bool,
    _in_use: Lock,
}

/// Where a file system has none, nothing is removed either.
pub type Lock = Option<Flock<File>>;

impl Folder {
    /// A new empty one.
    pub fn scratch() -> Result<Self> {
        fs::create_dir_all(SCRATCH).context(SCRATCH)?;
        let _no_sweep_until_marked = lock(SCRATCH.as_ref(), FlockArg::LockShared);
        let path = mkdtemp(&env::current_dir()?.join(SCRATCH).join("XXXXXX")).context(SCRATCH)?;
        Ok(Folder { _in_use: lock(&path, FlockArg::LockShared), path, is_scratch: true })
    }

    /// One that is there already, and stays.
    pub fn lasting(path: PathBuf) -> Self {
        Folder { _in_use: lock(&path, FlockArg::LockShared), path, is_scratch: false }
    }

    /// An absolute path.
    pub fn path(&self) -> &Path {
        &self.path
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

impl Drop for Folder {
    fn drop(&mut self) {
        if self.is_scratch {
            _ = fs::remove_dir_all(&self.path);
        }
    }
}

/// Removes the scratch folders that an interrupt has left behind.
pub fn sweep() {
    let Some(_lock) = lock(SCRATCH.as_ref(), FlockArg::LockExclusiveNonblock) else { return };
    for folder in listed(SCRATCH) {
        remove_unless_in_use(&folder);
    }
}

/// Waits until no other make holds the lock on this folder, and holds it until the result is dropped.
pub fn take_turn(folder: &Path) -> Lock {
    _ = fs::create_dir_all(folder);
    lock(folder, FlockArg::LockExclusive)
}

pub fn remove_unless_in_use(folder: &Path) {
    if let Some(_lock) = lock(folder, FlockArg::LockExclusiveNonblock) {
        _ = fs::remove_dir_all(folder);
    }
}

fn lock(folder: &Path, kind: FlockArg) -> Lock {
    Flock::lock(File::open(folder).ok()?, kind).ok()
}
