//! `make clean P=`: removes what was built or generated for some problems. Without P, the Makefile
//! removes all.

use crate::options::{HowMany, Options};
use crate::target::{self, KEPT};
use crate::{compile::cargo::forgetting::forget, problems::entry::Entry};
use anyhow::Result;
use itertools::Itertools;
use std::fs;

pub fn run(options: &Options) -> Result<bool> {
    if !options.names_problems() {
        return Ok(true);
    }
    let choices = options.choices(&Entry::all()?, HowMany::Any)?;
    let packages = choices.iter().map(|choice| choice.entry.package.specification()).unique();
    forget(&packages.collect_vec(), &["dev", "release", "checked"])?;

    let folders = choices.iter().flat_map(|choice| target::folders_of(&choice.entry.name));
    for folder in folders.chain([KEPT.into()]).filter(|folder| folder.exists()) {
        fs::remove_dir_all(folder)?;
    }
    Ok(true)
}
