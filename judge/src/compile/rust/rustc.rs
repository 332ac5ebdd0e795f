//! The local rustc, as it answers the questions that come up in making a file to paste.

use super::packages::packages;
use crate::compile::cargo::{self, Shown};
use crate::compile::kept;
use crate::compile::request::{Purpose, Request};
use crate::compile::{error::BuildError, key::Key};
use crate::{files::read_text, files::real, files::save, folder::Folder, run::program::Program};
use anyhow::{anyhow, Result};
use paste::packages::{Answer, Edition, Library, Linked, Packages, Question, Toolchain, QUESTION};
use std::sync::{Mutex, OnceLock};
use std::{env, path::Path, slice};

/// In a kept answer.
const STDERR: &str = "stderr";

pub struct Rustc<'a> {
    request: &'a Request<'a>,
    /// What `rustc -vV` prints.
    version: String,
    pub key: Key,
    packages: OnceLock<Result<Packages>>,
    /// Those of its answers.
    folders: Mutex<Vec<Folder>>,
}

impl<'a> Rustc<'a> {
    pub fn new(request: &'a Request<'a>) -> Result<Self, BuildError> {
        let version =
            String::from_utf8_lossy(&request.run(&Program::new("rustc").arg("-vV"))?.stdout).into();
        let key =
            Key::new()?.with(&version).with_command(&request.tools.lookup, "rustc".as_ref())?;
        Ok(Rustc { request, version, key, packages: OnceLock::new(), folders: Mutex::default() })
    }

    fn answer(&self, builds: bool, folder: Folder) -> Result<Answer> {
        let answer = Answer {
            builds,
            stderr: read_text(&folder.file(STDERR))?,
            folder: folder.path().into(),
        };
        self.folders.lock().expect("no panic while locked").push(folder);
        Ok(answer)
    }

    fn field(&self, name: &str) -> &str {
        self.version.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default()
    }

    pub fn has_latest_edition(&self) -> bool {
        has_latest_edition(self.field("release: "))
    }

    /// Whether any crate that a source names may be left to the compiler.
    pub fn provides_crates(&self) -> bool {
        self.request.purpose == Purpose::Helper || !self.request.host().crates.is_empty()
    }

    fn is_provided(&self, library: &Library) -> bool {
        let is_on_judge = library.published.is_some()
            && self.request.host().version_of(&library.package).is_some();
        self.request.purpose == Purpose::Helper || is_on_judge
    }

    pub fn language_flags(&self, edition: Edition) -> Vec<String> {
        let mut flags = vec![format!("--edition={}", edition.0)];
        if self.request.defines_online_judge() {
            flags.push("--cfg=ONLINE_JUDGE".into());
        }
        flags.extend(self.request.host().own_condition.map(|name| format!("--cfg={name}")));
        flags
    }
}

/// For a version of Rust such as `1.85.0`.
pub fn has_latest_edition(version: &str) -> bool {
    version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok()) >= Some(85)
}

impl Toolchain for Rustc<'_> {
    fn packages(&self) -> Result<&Packages> {
        let ask = || {
            let own = &self.request.problem.entry.package;
            // A judge has none of the crate's own features on.
            let has_features = self.request.purpose == Purpose::Helper;
            let mut packages = packages(own, has_features, self.field("host: "))?;
            for library in &mut packages.libraries {
                library.is_provided = self.is_provided(library);
            }
            if !self.request.is_in_package() {
                packages.features.clear();
                packages.has_build_script = false;
            }
            Ok(packages)
        };
        self.packages.get_or_init(ask).as_ref().map_err(|why| anyhow!("{why:#}"))
    }

    fn is_built_by_cargo(&self, library: Option<&Linked>) -> bool {
        let Request { problem, source, .. } = self.request;
        if let Some(library) = library {
            return cargo::crates(slice::from_ref(library), problem, Shown::Nothing).is_ok();
        }
        let mut binaries = problem.entry.package.binaries.iter();
        let binary = binaries.find(|binary| real(&binary.source) == real(&source.file));
        binary.is_some_and(|binary| {
            cargo::binary(&binary.name, &Request { is_awaited: false, ..self.request.clone() })
                .is_ok()
        })
    }

    fn check(&self, question: &Question) -> Result<Answer> {
        let Question { code, edition, flags, linked, is_lasting } = question;
        // The build that follows shows what is wrong with a crate.
        let Ok(crates) = cargo::crates(linked, self.request.problem, Shown::Progress) else {
            return Ok(Answer::default());
        };
        let flags = [&self.language_flags(*edition)[..], flags].concat();
        let key = self.key.clone().with_large(code).with(&flags).with(crates.state.name());
        if let Some(copies) = env::var_os("QUESTIONS") {
            let copy = Path::new(&copies).join(key.name()).with_extension("rs");
            save(&copy, format!("{code}\n// rustc {}\n", flags.join(" ")))?;
        }
        if let Some(folder) = kept::find(&key) {
            return self.answer(true, folder);
        }

        let scratch = Folder::scratch()?;
        scratch.write(QUESTION, code)?;
        let rustc =
            crates.given_to(Program::new("rustc").args(flags)).args(["--emit=metadata", QUESTION]);
        let rustc = rustc.in_folder(scratch.path()).variable("TMPDIR", scratch.path());
        let run = self.request.run(&rustc).map_err(BuildError::shown)?;
        scratch.write(STDERR, &run.stderr)?;
        let is_kept = *is_lasting && run.succeeded();
        let folder = if is_kept { kept::keep(&key, scratch) } else { scratch };
        self.answer(run.succeeded(), folder)
    }
}
