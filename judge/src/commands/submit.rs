//! `make submit`: names the file to paste, once it is known to compile.

use crate::builds;
use crate::files::{read, scratch};
use crate::languages::{Language, RUST};
use crate::problems::Problem;
use crate::{program::find, settings::variable};
use anyhow::{Context, Result};
use std::io::{stdout, Write};
use std::{ffi::OsStr, path::PathBuf};

pub fn run<P: Problem>() -> Result<()> {
    let paste = match variable("BIN") {
        Some(bin) => yours(P::NAME, &bin)?,
        None => builds::submission(P::NAME).map(|_| builds::ours(P::NAME))?,
    };
    Ok(writeln!(stdout(), "Paste {:38} into {}", paste.to_string_lossy(), P::HOST.name)?)
}

fn yours(problem: &str, bin: &OsStr) -> Result<PathBuf> {
    let shown = bin.to_string_lossy();
    let source = find(bin).with_context(|| format!("BIN={shown}: no such file"))?;
    let language = Language::of(&source).with_context(|| {
        format!(
            "BIN={shown}: a judge takes a source; name one ending in {}",
            Language::extensions()
        )
    })?;
    language.build(problem, &source, scratch()?.path())?;
    if *language == RUST {
        return Ok(builds::yours(problem));
    }
    builds::check_size(&source, read(&source)?.len())?;
    Ok(bin.into())
}
