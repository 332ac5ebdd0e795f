//! Looks at the dates of files, to see which the user has saved. The system's events would be lost
//! behind a link, on a Windows drive, or in a full table.

use crate::cases::finding::{is_hidden, may_be_half_a_case};
use crate::problems::{language::Language, testdata};
use crate::{folder::take_turn, target};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::os::unix::{ffi::OsStrExt, fs::MetadataExt};
use std::path::{Path, PathBuf};
use std::{thread::sleep, time::Duration};
use walkdir::WalkDir;

/// Between two looks at the problem that one is on. After so many of those, one is at all code.
const TICK: Duration = Duration::from_millis(50);
const TICKS: usize = 4;

/// Most files are other problems' cases, so only one in so many such looks takes those in.
const LOOKS_FOR_CASES: usize = 10;

/// An editor takes several steps to save a file, and no longer than this for them.
const PAUSE: Duration = Duration::from_millis(20);

/// A file's number, size and date. `None` if it is missing.
type Stamp = Option<[i64; 4]>;

#[derive(Default)]
pub struct Saves {
    /// A folder's changes when it gets or loses a file.
    stamps: BTreeMap<PathBuf, Stamp>,
    looks: usize,
}

impl Saves {
    /// These files, and all that counts in these folders, from how they are now.
    pub fn watch(&mut self, places: Vec<PathBuf>) {
        for place in places {
            if !self.stamps.contains_key(&place) {
                self.stamps.insert(place.clone(), stamp(&place));
                self.add_new_in(&place);
            }
        }
    }

    /// For a fraction of a second. If anything has changed, returns the files that were saved.
    pub fn wait(&mut self, near: &[PathBuf]) -> Option<Vec<PathBuf>> {
        let has_near_change = (0..TICKS).any(|_| {
            sleep(TICK);
            near.iter().any(|folder| self.has_change_in(folder))
        });
        if !has_near_change && !self.has_change_elsewhere() {
            return None;
        }
        sleep(PAUSE);
        // So that a problem is never seen half received.
        let _turn =
            Path::new(target::NEW_TURN).exists().then(|| take_turn(target::NEW_TURN.as_ref()));
        Some(self.take_changes())
    }

    fn has_change_in(&self, folder: &Path) -> bool {
        let from_there = self.stamps.range(folder.to_owned()..);
        from_there.take_while(|(path, _)| path.starts_with(folder)).any(has_changed)
    }

    fn has_change_elsewhere(&mut self) -> bool {
        self.looks += 1;
        let are_cases_due = self.looks % LOOKS_FOR_CASES == 0;
        // By its bytes, as to take a path apart costs half as much as to look at its file.
        let is_case =
            |path: &Path| path.as_os_str().as_bytes().starts_with(testdata::ROOT.as_bytes());
        self.stamps.iter().filter(|(path, _)| are_cases_due || !is_case(path)).any(has_changed)
    }

    fn take_changes(&mut self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for (path, old) in &mut self.stamps {
            let new = stamp(path);
            if new != *old {
                *old = new;
                changed.push(path.clone());
            }
        }
        let added = changed.iter().flat_map(|path| self.add_new_in(path)).collect_vec();
        changed.into_iter().chain(added).filter(|path| path.is_file()).collect()
    }

    /// Returns what it has added. A folder that is known has a stamp of its own to tell of more.
    fn add_new_in(&mut self, folder: &Path) -> Vec<PathBuf> {
        let entries = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        let new = entries
            .filter_entry(|entry| !self.stamps.contains_key(entry.path()) && counts(entry.path()));
        let new = new.flatten().map(|entry| entry.into_path()).collect_vec();
        self.stamps.extend(new.iter().map(|path| (path.clone(), stamp(path))));
        new
    }
}

/// Code, a manifest, a case, or a folder that may have some.
fn counts(path: &Path) -> bool {
    let is_header = path.extension().is_some_and(|ending| ending == "h" || ending == "hpp");
    let is_case = path.starts_with(testdata::ROOT) && may_be_half_a_case(path);
    let is_folder = path.is_dir() && !path.ends_with(target::ROOT);
    let is_ours = Language::of(path).is_some() || is_header || is_case || is_folder;
    (is_ours || path.ends_with("Cargo.toml")) && !is_hidden(path)
}

fn has_changed((path, old): (&PathBuf, &Stamp)) -> bool {
    stamp(path) != *old
}

fn stamp(path: &Path) -> Stamp {
    let status = path.metadata().ok()?;
    Some([status.ino() as i64, status.size() as i64, status.mtime(), status.mtime_nsec()])
}
