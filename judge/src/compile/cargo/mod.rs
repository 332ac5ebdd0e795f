//! Has cargo build a problem's own source, or the crates that another source needs.

pub mod forgetting;
mod running;
pub mod unit_tests;

pub use running::Shown;

use super::key::Key;
use super::request::{Checks, Request};
use super::{built::Built, built::BINARY, error::BuildError, remarks::Remarks};
use crate::files::date;
use crate::folder::{take_turn, Folder};
use crate::problems::{package::is_library, Problem};
use crate::run::program::Program;
use crate::target::CARGO_TURN;
use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use jzon::JsonValue;
use paste::packages::Linked;
use running::Report;
use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, fs};

/// A bare rustc could not link libraries that the user's profile has built otherwise.
const FOR_A_BARE_RUSTC: [&str; 4] = [
    "--release",
    "--lib",
    "--config=profile.release.lto=false",
    "--config=profile.release.panic='unwind'",
];

/// One of those of the problem's crate.
pub fn binary(name: &str, request: &Request) -> Result<Built, BuildError> {
    let Request { problem, source, .. } = request;
    let profile = if request.checks == Checks::None { "release" } else { "checked" };
    let mut arguments = package_of(problem);
    arguments.extend(["--bin", name, "--profile", profile].map(OsString::from));

    // Cargo puts all binaries of one name in one place, so ours must be out of there before the next.
    let _turn = take_turn(CARGO_TURN.as_ref());
    let shown = if request.is_awaited { Shown::All } else { Shown::Nothing };
    let Report { has_succeeded, messages, words } = forgetting::build(&arguments, shown)?;
    if !has_succeeded {
        let unresolved = words
            .lines()
            .filter(|line| ["E0432]", "E0433]", "E0463]"].iter().any(|code| line.contains(code)));
        let advice = request.way_to_add(unresolved.filter_map(|line| line.split('`').nth(1)));
        return Err(anyhow!("{source} does not compile{advice}").into());
    }
    let artifact = messages.iter().find(|message| message["executable"].is_string());
    let artifact = artifact.context("cargo has built no binary")?;
    let binary = artifact["executable"].to_string();

    let folder = Folder::scratch()?;
    fs::hard_link(&binary, folder.file(BINARY))
        .or_else(|_| fs::copy(&binary, folder.file(BINARY)).map(drop))?;
    let mut built = Built::in_folder(folder, Remarks::default());
    built.read = forgetting::read_for(artifact);
    Ok(built)
}

/// By its manifest, as a dependency may have its name.
fn package_of(problem: &Problem) -> Vec<OsString> {
    vec!["--manifest-path".into(), problem.entry.package.manifest().into()]
}

/// What gives a compiler some crates that cargo has built.
#[derive(Default)]
pub struct Crates {
    pub flags: Vec<String>,
    /// What the build scripts have set that were asked for.
    variables: Vec<(String, String)>,
    /// Sums up their files.
    pub state: Key,
}

pub fn crates(linked: &[Linked], problem: &Problem, shown: Shown) -> Result<Crates> {
    let mut crates = Crates::default();
    if linked.is_empty() {
        return Ok(crates);
    }
    let _turn = take_turn(CARGO_TURN.as_ref());
    let mut packages = linked
        .iter()
        .map(|library| format!("{}@{}", library.package, library.version))
        .collect_vec();
    // Once a member of the workspace is named, cargo looks for the rest only among what those use.
    if linked.iter().any(|library| library.is_users) {
        packages.push(problem.entry.package.specification());
    }
    let packages = packages.iter().map(|package| format!("--package={package}"));
    let arguments = packages.chain(FOR_A_BARE_RUSTC.map(String::from)).map(OsString::from);
    let Report { has_succeeded, messages, .. } =
        forgetting::build(&arguments.collect_vec(), shown)?;
    ensure!(has_succeeded, "a crate that it uses does not compile");
    let built = messages
        .iter()
        .filter(|message| message["filenames"].is_array() && is_library(&message["target"]))
        .collect_vec();

    let file = |message: &JsonValue| PathBuf::from(message["filenames"][0].to_string());
    for library in linked {
        let manifest = env::current_dir()?.join(&library.manifest);
        let own =
            built.iter().filter(|message| message["manifest_path"].as_str() == manifest.to_str());
        // A procedural macro may have had another copy built for itself.
        let own = own.max_by_key(|message| message["profile"]["opt_level"] != "0");
        let own = own.with_context(|| format!("cargo has not built {}", library.package))?;
        crates.flags.push(format!("--extern={}={}", library.name, file(own).display()));
        crates.state = crates.state.with(file(own)).with(date(file(own)));

        let mut scripts = messages.iter().filter(|message| message["out_dir"].is_string());
        if let Some(script) = scripts
            .find(|script| library.lends_its_script && script["package_id"] == own["package_id"])
        {
            crates.add_output_of(script);
        }
    }
    let folders =
        built.iter().flat_map(|own| ["", "deps"].map(|name| file(own).with_file_name(name)));
    crates
        .flags
        .extend(folders.unique().map(|folder| format!("-Ldependency={}", folder.display())));
    Ok(crates)
}

impl Crates {
    pub fn given_to(&self, mut rustc: Program) -> Program {
        for (name, value) in &self.variables {
            rustc = rustc.variable(name, value);
        }
        rustc.args(&self.flags)
    }

    fn add_output_of(&mut self, script: &JsonValue) {
        let variables =
            script["env"].members().map(|pair| (pair[0].to_string(), pair[1].to_string()));
        self.variables.extend(variables.chain([("OUT_DIR".into(), script["out_dir"].to_string())]));
        self.flags.extend(script["cfgs"].members().map(|condition| format!("--cfg={condition}")));
    }
}
