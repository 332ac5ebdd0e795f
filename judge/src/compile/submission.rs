//! Writes and removes the files under `target/submit/`. Only what can be submitted is left there.

use super::{built::Built, read_files::ReadFiles};
use crate::files::{read, save};
use crate::folder::Folder;
use crate::{options::Choice, target};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub fn withdraw(problem: &str, is_yours: bool) {
    _ = fs::remove_file(target::submission(problem, is_yours));
    if !is_yours {
        _ = fs::remove_file(target::submission_binary(problem));
    }
}

/// It may lie ready in an open tab.
pub fn remove_if_stale(Choice { entry, options, .. }: &Choice) {
    let file = target::submission(&entry.name, false);
    let is_on_trial = options.bin.as_ref().is_some_and(|bin| Path::new(bin).ends_with(&file));
    let is_stale = || !ReadFiles::load(&target::read_for_submission(&entry.name)).are_unchanged();
    if !is_on_trial && file.exists() && is_stale() && fs::remove_file(&file).is_ok() {
        eprintln!("    Removing {}, which is out of date", file.display());
    }
}

/// A file that is up to date keeps its date.
pub fn publish(problem: &str, is_yours: bool, paste: &str, built: &Built) -> Result<()> {
    let file = target::submission(problem, is_yours);
    if !read(&file).is_ok_and(|old| old == paste.as_bytes()) {
        save(&file, paste)?;
    }
    if is_yours {
        return Ok(());
    }

    built.read.save(&target::read_for_submission(problem))?;
    let (binary, binary_file) = (built.program.executable(), target::submission_binary(problem));
    if read(&binary_file).ok() != Some(read(binary)?) {
        let folder = Folder::scratch()?;
        fs::copy(binary, folder.file("copy"))?;
        fs::rename(folder.file("copy"), binary_file)?;
    }
    Ok(())
}
