//! Hears of the files that the user saves.

use anyhow::{Context, Result};
use itertools::Itertools;
use judge::{cases::finding::is_hidden, dates, target};
use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::{env, fs, time::Duration};

/// An editor takes several steps to save a file, and no longer than this between two of them.
const PAUSE: Duration = Duration::from_millis(20);

pub struct Saves {
    root: PathBuf,
    watcher: RecommendedWatcher,
    /// What is written to, moved or deleted.
    changes: Receiver<PathBuf>,
    watched: HashSet<PathBuf>,
}

impl Saves {
    pub fn new() -> Result<Self> {
        let (sender, changes) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            for path in event.into_iter().filter(is_change).flat_map(|event| event.paths) {
                _ = sender.send(path);
            }
        })?;
        let root = env::current_dir()?;
        watcher.watch(&root, RecursiveMode::NonRecursive)?;
        Ok(Saves { root, watcher, changes, watched: HashSet::new() })
    }

    /// These folders, and those that the root has by now, but for the busy `target/`.
    pub fn watch(&mut self, libraries: Vec<PathBuf>) -> Result<()> {
        let is_users = |path: &PathBuf| {
            !is_hidden(path) && !path.ends_with(target::ROOT) && !path.ends_with("judge")
        };
        let in_root =
            fs::read_dir(&self.root)?.flatten().map(|entry| entry.path()).filter(is_users);
        let outside = libraries.into_iter().filter(|folder| !folder.starts_with(&self.root));
        for folder in in_root.chain(outside).filter(|folder| folder.is_dir()) {
            if self.watched.insert(folder.clone()) {
                let result = self.watcher.watch(&folder, RecursiveMode::Recursive);
                if folder.exists() {
                    result.with_context(|| format!("cannot watch {}", folder.display()))?;
                }
            }
        }
        Ok(())
    }

    /// Waits for a change, and returns the files that were saved with it, from the root.
    pub fn next(&mut self) -> Result<Vec<PathBuf>> {
        let mut paths = vec![self.changes.recv()?];
        while let Ok(path) = self.changes.recv_timeout(PAUSE) {
            paths.push(path);
        }
        // A folder that was replaced must be watched anew.
        self.watched.retain(|folder| !paths.contains(folder));

        let is_saved =
            |path: &PathBuf| path.is_file() && !is_hidden(path) && !dates::is_our_writing(path);
        let saved = paths.into_iter().unique().filter(is_saved);
        Ok(saved.map(|path| path.strip_prefix(&self.root).unwrap_or(&path).into()).collect())
    }
}

/// We read the user's files, and touch some for cargo to see them.
fn is_change(event: &Event) -> bool {
    !matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_)))
}
