//! Asks cargo about the workspace.

use anyhow::{ensure, Context, Result};
use jzon::JsonValue;
use std::process::Command;

/// What `cargo metadata` prints with these arguments. The error is cargo's own.
pub fn metadata(arguments: &[&str]) -> Result<JsonValue> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--quiet", "--color=never", "--format-version=1"]).args(arguments);
    let output = cargo.output().context("cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.trim().trim_start_matches("error: "));
    Ok(jzon::parse(&String::from_utf8_lossy(&output.stdout))?)
}
