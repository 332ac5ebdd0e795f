//! The make variables, which arrive in the environment. Each is checked only where it is used.

use crate::problems::{Problem, NAMES};
use crate::process::{Limits, MEMORY_LIMIT};
use crate::report::shell_word;
use anyhow::{Context, Result};
use std::{env, ffi::OsString, path::PathBuf, time::Duration};

/// For the crates' own builds: it catches a hang, but a slow machine cannot trip it.
const HANG_GUARD: Duration = Duration::from_secs(20);

pub fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// The problems that P names, or all. The Makefile has checked it.
pub fn problems() -> Vec<String> {
    let named = variable("P").unwrap_or_default();
    let named: Vec<String> = named.to_string_lossy().split_whitespace().map(Into::into).collect();
    if named.is_empty() {
        return NAMES.map(String::from).into();
    }
    named
}

pub fn limits<P: Problem>() -> Result<Limits> {
    let time = match variable("TL") {
        Some(text) => (text.to_string_lossy().parse().ok())
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
            .filter(|limit| !limit.is_zero())
            .with_context(|| format!("TL is {text:?}, expected seconds, as in TL=1.5"))?,
        None if variable("BIN").is_some() => P::HOST.time_limit,
        None => HANG_GUARD,
    };
    Ok(Limits { time, idle: time.saturating_add(Duration::from_secs(1)), memory: MEMORY_LIMIT })
}

pub fn whole_number(name: &str, least: u64) -> Result<Option<u64>> {
    let parse = |text: OsString| {
        (text.to_string_lossy().parse().ok().filter(|&number| number >= least))
            .with_context(|| format!("{name} is {text:?}, expected a number from {least}"))
    };
    variable(name).map(parse).transpose()
}

/// Not every shell expands the tilde in `BIN=~/sol.py`.
pub fn expand_home(path: PathBuf) -> PathBuf {
    match (path.strip_prefix("~"), env::var_os("HOME")) {
        (Ok(rest), Some(home)) => PathBuf::from(home).join(rest),
        _ => path,
    }
}

/// The start of a command that does the same again.
pub fn repeat<P: Problem>(target: &str) -> String {
    let given = |name| Some(format!(" {name}={}", shell_word(variable(name)?)));
    let given: String = ["BIN", "TL"].into_iter().filter_map(given).collect();
    format!("make {target} P={}{given}", P::NAME)
}
