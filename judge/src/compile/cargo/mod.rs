//! Builds and tests a crate on the real proconio and itertools.

use super::{built::Built, request::Checks};
use crate::problems::{package::is_library, Problem};
use crate::run::program::{Program, Setup};
use crate::run::{ending::Run, limits::Limits};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use jzon::JsonValue;
use paste::packages::Linked;
use std::fs;
use std::path::PathBuf;

pub fn build(problem: &Problem, checks: Checks) -> Result<Built> {
    let profile = if checks == Checks::None { "release" } else { "checked" };
    let cargo = cargo("build", problem).args(["--profile", profile]);
    let run =
        cargo.arg("--message-format=json-render-diagnostics").run(Setup::tool(Limits::NONE))?;
    ensure!(run.succeeded(), "{}", String::from_utf8_lossy(&run.stderr).trim());
    Ok(Built::plain(Program::new(binary(&run.stdout)?)))
}

/// Asks cargo's messages where it put the binary, as that depends on the user's configuration.
pub fn binary(messages: &[u8]) -> Result<String> {
    let messages = String::from_utf8_lossy(messages);
    let mut messages = messages.lines().flat_map(jzon::parse);
    messages.find_map(|mut json| json["executable"].take_string()).context("cargo built no binary")
}

/// Some crates, as cargo has built them.
pub struct Libraries {
    /// One for each that was asked for.
    pub files: Vec<PathBuf>,
    /// Where those that they depend on are.
    pub folders: Vec<PathBuf>,
}

pub fn libraries(linked: &[Linked]) -> Result<Libraries> {
    let packages =
        linked.iter().map(|library| format!("--package={}@{}", library.package, library.version));
    let cargo =
        Program::new("cargo").args(["build", "--quiet", "--release", "--lib"]).args(packages);
    let run =
        cargo.arg("--message-format=json-render-diagnostics").run(Setup::tool(Limits::NONE))?;
    ensure!(run.succeeded(), "{}", String::from_utf8_lossy(&run.stderr).trim());

    let messages = String::from_utf8_lossy(&run.stdout);
    let built = messages
        .lines()
        .flat_map(jzon::parse)
        .filter(|message| is_library(&message["target"]))
        .collect_vec();
    let file = |message: &JsonValue| PathBuf::from(message["filenames"][0].to_string());
    let file_of = |library: &Linked| {
        let own = built
            .iter()
            .filter(|message| message["manifest_path"].as_str() == library.manifest.to_str());
        // A procedural macro may have had another copy built for itself.
        let optimised = own.max_by_key(|message| message["profile"]["opt_level"] != "0");
        optimised.map(file).with_context(|| format!("cargo has not built {}", library.package))
    };
    let folders = built
        .iter()
        .flat_map(|message| ["", "deps"].map(|name| file(message).with_file_name(name)));
    Ok(Libraries {
        files: linked.iter().map(file_of).try_collect()?,
        folders: folders.unique().collect(),
    })
}

/// The crate is built as for a plain `cargo test`, but on the release build's dependencies. Building
/// those again would add a fifth to the first `make test`.
pub fn test(problem: &Problem) -> Result<Run> {
    let mut cargo = cargo("test", problem).arg("--release");
    for setting in ["opt-level=0", "debug-assertions=true", "overflow-checks=true"] {
        cargo = cargo.arg(format!("--config=profile.release.package.'{}'.{setting}", problem.name));
    }
    cargo.run(Setup::tool(Limits::NONE))
}

fn cargo(command: &str, problem: &Problem) -> Program {
    let cargo = Program::new("cargo").args([command, "--quiet", "--package", &problem.name]);
    // An attempt in `src/bin/` must disturb nothing.
    if attempts_folder(problem).exists() {
        cargo.args(["--bin", &problem.name])
    } else {
        cargo
    }
}

fn attempts_folder(problem: &Problem) -> PathBuf {
    problem.folder.join("src/bin")
}

/// The user's sources in the crate's `src/bin/`, which count only if `BIN=` names one.
pub fn attempts_beside(problem: &Problem) -> Vec<PathBuf> {
    let entries = fs::read_dir(attempts_folder(problem)).into_iter().flatten().flatten();
    let files = entries.map(|entry| entry.path());
    let sources = files.filter(|file| file.extension().is_some_and(|ending| ending == "rs"));
    let helpers = [&problem.checker, &problem.generator, &problem.reference];
    sources.filter(|file| !helpers.contains(&&Some(file.clone()))).sorted().collect()
}
