//! Cargo goes by modification times alone, so it misses an older copy moved back into place. A move
//! does show in the time at which the status of the file, or of its folder, last changed.

use crate::dates::{self, note_touch, Date};
use crate::problems::Problem;
use nix::sys::stat::{utimensat, UtimensatFlags};
use nix::{fcntl::AT_FDCWD, sys::time::TimeSpec};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use walkdir::WalkDir;

pub fn touch_sources_of(problem: &Problem) {
    for folder in [&problem.package.folder].into_iter().chain(&problem.package.local_crates) {
        let is_moved = settle(folder, false, &note_touch);
        touch_moved(&folder.join("src"), is_moved, &note_touch);
    }
    settle(&problem.source, false, &note_touch);
}

/// `is_moved` tells whether a folder above has been.
fn touch_moved(folder: &Path, is_moved: bool, note: &dyn Fn(&Path, Date)) {
    let mut moved_folders = vec![is_moved];
    for entry in WalkDir::new(folder).follow_links(true).into_iter().flatten() {
        moved_folders.truncate(entry.depth() + 1);
        let is_moved = settle(entry.path(), moved_folders[entry.depth()], note);
        moved_folders.push(is_moved);
    }
}

/// Touches a file or a folder if it, or its folder, has been moved. Returns whether it did.
/// `note` gets the date that it had.
fn settle(path: &Path, is_folder_moved: bool, note: &dyn Fn(&Path, Date)) -> bool {
    let Ok(status) = path.metadata() else { return false };
    let is_moved = is_folder_moved
        || (status.ctime(), status.ctime_nsec()) > (status.mtime(), status.mtime_nsec());
    if is_moved {
        let saved = dates::saved(path);
        // Only a "now" that the system reads itself gives both times the same value.
        let now = TimeSpec::UTIME_NOW;
        _ = utimensat(AT_FDCWD, path, &now, &now, UtimensatFlags::FollowSymlink);
        note(path, saved.unwrap_or_default());
    }
    is_moved
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs::{self, File};
    use std::{thread::sleep, time::Duration, time::SystemTime};

    fn date(file: &Path) -> SystemTime {
        file.metadata().unwrap().modified().unwrap()
    }

    #[test]
    fn what_was_moved_is_touched_once_and_nothing_else_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::create_dir(path("aside")).unwrap();
        for name in ["aside/inner.rs", "dated-back.rs", "plain.rs"] {
            fs::write(path(name), "").unwrap();
        }
        let last_build = date(&path("plain.rs"));
        sleep(Duration::from_millis(20));
        fs::rename(path("aside"), path("back")).unwrap();
        File::open(path("dated-back.rs")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();

        let dates = || ["back/inner.rs", "dated-back.rs", "plain.rs"].map(|name| date(&path(name)));
        touch_moved(folder.path(), false, &|_, _| {});
        let touched = dates();
        assert_eq!(touched.map(|date| date > last_build), [true, true, false]);
        sleep(Duration::from_millis(20));
        touch_moved(folder.path(), false, &|_, _| {});
        assert_eq!(dates(), touched);
    }
}
