//! Finds the headers that a source needs and the judge would lack.

use super::{compiler::Compiler, precompiled::HEADER};
use crate::compile::request::Job;
use crate::run::{place::Place, program::Output};
use anyhow::Result;
use itertools::Itertools;
use std::{env, path::Path};

/// The variables that give a compiler more folders to look for headers in.
const SEARCH_VARIABLES: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// Whether the user has told the compiler of more places to look.
pub fn is_search_widened(compiler: &Compiler) -> bool {
    compiler.has_include_flags() || SEARCH_VARIABLES.iter().any(|name| env::var_os(name).is_some())
}

pub fn own_headers(job: Job, compiler: &Compiler) -> Result<Vec<String>> {
    // `-MM` leaves out the system's headers, and with them any missing `<header>`. `-M` lists
    // every header, and only the missing ones have no absolute path there.
    let mut headers = listed_alone(job, compiler, "-MM")?;
    let all = listed_alone(job, compiler, "-M")?;
    headers.extend(all.into_iter().filter(|header| Path::new(header).is_relative()));
    // The judges have this one, although people on macOS must bring their own.
    Ok(headers.into_iter().filter(|header| header != HEADER).unique().collect())
}

/// As on the judge: the source is alone in a folder, and the compiler looks in no other places.
fn listed_alone(job: Job, compiler: &Compiler, mode: &str) -> Result<Vec<String>> {
    let mut lister = compiler.without_include_flags().args([mode, "-MG", "-MT", ":", "-"]);
    for name in SEARCH_VARIABLES {
        lister = lister.variable(name, "");
    }
    let run = Place::Empty.run(&lister, &job.source.file, job.compile_limits, Output::Collected)?;
    let rule = String::from_utf8_lossy(&run.stdout);
    let words = shlex::Shlex::new(rule.trim_start_matches(':'));
    Ok(words.filter(|word| !word.is_empty()).collect())
}
