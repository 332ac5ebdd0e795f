//! Keeps builds under `target/`, each in a folder that is named after its key.
//!
//! A build is made in a scratch folder, sealed, and only then renamed into place. So another make,
//! an interrupt or a full disk can leave nothing half made there, and a later change breaks the seal.

use super::key::Key;
use crate::files::{date, listed};
use crate::folder::{remove_unless_in_use, Folder};
use crate::target::KEPT;
use anyhow::Result;
use itertools::Itertools;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{cmp::Reverse, env, time::SystemTime};
use walkdir::WalkDir;

/// The most that is kept, in bytes.
const ROOM: u64 = 1 << 30;

/// What a build counts for at least, so that there are never too many to look through.
const LEAST_SIZE: u64 = 1 << 20;

/// Sums up the state of a folder's other files. Its own date is that of the build's last use.
const SEAL: &str = "seal";

/// The build that was kept under this key, if it is still as it was made.
pub fn find(key: &Key) -> Option<Folder> {
    let folder = Folder::lasting(folder_of(key).ok()?);
    if !is_intact(folder.path()) {
        return None;
    }
    _ = File::open(folder.file(SEAL)).and_then(|seal| seal.set_modified(SystemTime::now()));
    Some(folder)
}

/// If it cannot be kept, the build is still good for this run.
pub fn keep(key: &Key, build: Folder) -> Folder {
    let Ok(path) = publish(key, build.path()) else { return build };
    make_room(Path::new(KEPT), ROOM);
    Folder::lasting(path)
}

/// For a build that has turned out not to work.
pub fn discard(folder: Folder) {
    let path = folder.path().to_owned();
    drop(folder);
    remove_unless_in_use(&path);
}

fn folder_of(key: &Key) -> Result<PathBuf> {
    Ok(env::current_dir()?.join(KEPT).join(key.name()))
}

fn publish(key: &Key, build: &Path) -> Result<PathBuf> {
    let path = folder_of(key)?;
    if !is_intact(&path) {
        remove_unless_in_use(&path);
    }
    seal(build)?;
    fs::create_dir_all(KEPT)?;
    fs::rename(build, &path)?;
    Ok(path)
}

fn seal(folder: &Path) -> Result<()> {
    Ok(fs::write(folder.join(SEAL), state_of(folder)?)?)
}

fn is_intact(folder: &Path) -> bool {
    let sealed = fs::read_to_string(folder.join(SEAL));
    sealed.is_ok_and(|sealed| state_of(folder).is_ok_and(|state| state == sealed))
}

fn state_of(folder: &Path) -> Result<String> {
    let mut state = Key::default();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && entry.file_name() != SEAL {
            state = state.with_state_of(entry.path())?;
        }
    }
    Ok(state.name())
}

/// Removes the builds that were used longest ago, until the rest fit in `room` bytes.
fn make_room(kept: &Path, room: u64) {
    let mut total = 0;
    for build in listed(kept).sorted_by_cached_key(|build| Reverse(date(build.join(SEAL)))) {
        total += size(&build).max(LEAST_SIZE);
        if total > room {
            remove_unless_in_use(&build);
        }
    }
}

fn size(build: &Path) -> u64 {
    WalkDir::new(build)
        .into_iter()
        .flatten()
        .flat_map(|entry| entry.metadata())
        .map(|file| file.len())
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    /// A sealed build of one megabyte and a bit, last used at this second.
    fn build(kept: &Path, second: u64) -> PathBuf {
        let folder = kept.join(second.to_string());
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("main"), vec![0; 1 << 20]).unwrap();
        seal(&folder).unwrap();
        let used = SystemTime::UNIX_EPOCH + Duration::from_secs(second);
        File::open(folder.join(SEAL)).unwrap().set_modified(used).unwrap();
        folder
    }

    #[test]
    fn a_cut_or_missing_file_breaks_the_seal() {
        let kept = tempfile::tempdir().unwrap();
        let folder = build(kept.path(), 1);
        assert!(is_intact(&folder));
        fs::write(folder.join("main"), [0]).unwrap();
        assert!(!is_intact(&folder));
        fs::remove_file(folder.join("main")).unwrap();
        assert!(!is_intact(&folder));
    }

    #[test]
    fn the_oldest_builds_go_first_unless_they_are_in_use() {
        let kept = tempfile::tempdir().unwrap();
        let builds = [1, 2, 3, 4, 5].map(|second| build(kept.path(), second));
        let _in_use = Folder::lasting(builds[0].clone());
        make_room(kept.path(), 3 << 20);
        assert_eq!(builds.map(|build| build.exists()), [true, false, false, true, true]);
    }
}
