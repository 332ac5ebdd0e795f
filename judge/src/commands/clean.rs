//! `make clean P=`: removes what was built or generated for some problems. Without P, the Makefile
//! removes all.

use crate::options::{HowMany, Options};
use crate::target::{self, KEPT};
use crate::{metadata, problems::entry::Entry};
use anyhow::Result;
use itertools::Itertools;
use std::fs;

pub fn run(options: &Options) -> Result<bool> {
    if !options.names_problems() {
        return Ok(true);
    }
    let entries = options.entries(&Entry::all()?, HowMany::Any)?;
    let packages =
        entries.iter().map(|entry| format!("--package={}", entry.package.specification())).unique();
    for profile in ["dev", "release", "checked"] {
        metadata::answer(
            ["clean".into(), format!("--profile={profile}")].into_iter().chain(packages.clone()),
        )?;
    }

    let folders = entries.iter().flat_map(|entry| target::folders_of(&entry.name));
    for folder in folders.chain([KEPT.into()]).filter(|folder| folder.exists()) {
        fs::remove_dir_all(folder)?;
    }
    Ok(true)
}
