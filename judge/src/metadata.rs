//! Asks cargo about the workspace.

use anyhow::{ensure, Context, Result};
use jzon::JsonValue;
use std::ffi::OsStr;
use std::process::{Command, Stdio};

/// What `cargo metadata` prints with these arguments.
pub fn metadata(arguments: &[&str]) -> Result<JsonValue> {
    Ok(jzon::parse(&answer(["metadata", "--format-version=1"].iter().chain(arguments))?)?)
}

/// What one of cargo's commands prints. The error is cargo's own.
pub fn answer(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<String> {
    let mut cargo = Command::new("cargo");
    cargo.args(arguments).args(["--quiet", "--color=never"]).stdin(Stdio::null());
    let output = cargo.output().context("cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.trim().trim_start_matches("error: "));
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
