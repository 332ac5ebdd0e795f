//! Runs `cargo build`, and shows only what it compiles and what is wrong.

use crate::compile::request::compile_limits;
use anyhow::{Context, Result};
use jzon::JsonValue;
use std::io::{self, stderr, BufRead, BufReader, IsTerminal};
use std::process::{Command, Stdio};
use std::{env, ffi::OsString, thread};

/// A crate that inherits the workspace's `rust-version` may well build on an older Rust.
pub const ANY_RUST: &str = "--ignore-rust-version";

/// The words that open a line which nobody needs.
const ROUTINE: [&str; 6] = ["Adding", "Blocking", "Downloaded", "Finished", "Locking", "Updating"];

/// How much the user sees of a build.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Nothing,
    Progress,
    All,
}

pub struct Report {
    pub has_succeeded: bool,
    pub messages: Vec<JsonValue>,
    /// What it has said for the user.
    pub words: String,
}

pub fn build(arguments: &[OsString], how_much: Shown) -> Result<Report> {
    let has_colour =
        stderr().is_terminal() && env::var_os("NO_COLOR").unwrap_or_default().is_empty();
    let mut cargo = limited_cargo();
    cargo.args(["build", ANY_RUST, "--message-format=json-render-diagnostics"]).args(arguments);
    cargo.arg(if has_colour { "--color=always" } else { "--color=never" });
    let mut cargo = cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().context("cargo")?;

    let stdout = cargo.stdout.take().expect("it is piped");
    let messages = thread::spawn(|| io::read_to_string(stdout));
    let mut words = String::new();
    for line in BufReader::new(cargo.stderr.take().expect("it is piped")).split(b'\n') {
        let Some(line) = shown(&String::from_utf8_lossy(&line?)) else { continue };
        if how_much == Shown::All || (how_much == Shown::Progress && line.contains("   Compiling"))
        {
            eprintln!("{line}");
        }
        words += &(line + "\n");
    }
    let messages = messages.join().expect("no panic")?;
    let messages = messages.lines().flat_map(jzon::parse).collect();
    Ok(Report { has_succeeded: cargo.wait()?.success(), messages, words })
}

/// Each compiler gets a limit of its own, as all the dependencies together may rightly take longer.
fn limited_cargo() -> Command {
    let seconds = compile_limits().time.as_secs();
    let mut shell = Command::new("/bin/sh");
    shell
        .arg("-c")
        .arg(format!("ulimit -S -c 0; ulimit -S -t {seconds} 2>/dev/null; exec cargo \"$@\""))
        .arg("cargo");
    // The daemon that a wrapper such as sccache starts would keep the limit for good.
    shell.env("RUSTC_WRAPPER", "").env("RUSTC_WORKSPACE_WRAPPER", "").stdin(Stdio::null());
    shell
}

fn shown(line: &str) -> Option<String> {
    // That is SIGXCPU.
    if line.contains("(signal: 24") {
        let seconds = compile_limits().time.as_secs();
        return Some(format!(
            "error: the compiler was stopped after {seconds} s of processor time; \
             look for a constant or a macro that never ends"
        ));
    }

    let mut plain = line;
    while let Some((_colour, rest)) =
        plain.strip_prefix('\x1b').and_then(|code| code.split_once('m'))
    {
        plain = rest;
    }
    let is_routine = ROUTINE.iter().any(|word| plain.trim_start().starts_with(word));
    (!is_routine).then(|| line.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_routine_is_hidden_with_colours_or_without() {
        assert_eq!(shown("    Finished `release` profile"), None);
        assert_eq!(shown("\x1b[1m\x1b[92m    Blocking\x1b[0m waiting"), None);
        assert_eq!(shown("3 | // Finished").unwrap(), "3 | // Finished");
    }

    #[test]
    fn an_endless_compile_is_named() {
        let line = "process didn't exit successfully: `rustc ...` (signal: 24, SIGXCPU: exceeded CPU time limit)";
        assert!(shown(line).unwrap().starts_with("error: the compiler was stopped after 60 s"));
    }
}
