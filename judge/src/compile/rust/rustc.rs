//! The local rustc, as it answers the questions that come up in making a file to paste.

use super::packages::{packages, OwnFeatures};
use crate::compile::cargo::{self, Shown};
use crate::compile::kept;
use crate::compile::request::{Purpose, Request};
use crate::compile::{error::BuildError, key::Key};
use crate::problems::hosts::OnlineJudge;
use crate::problems::language::Language;
use crate::{files::save, folder::Folder, run::program::Program};
use anyhow::{anyhow, Result};
use paste::packages::{Answer, Edition, Library, Linked, Packages, Question, Toolchain, QUESTION};
use std::ffi::OsString;
use std::sync::{Mutex, OnceLock};
use std::{env, fs, path::Path, path::PathBuf, slice};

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

/// What gives a compiler some crates that cargo has built.
#[derive(Default)]
pub struct Crates {
    pub flags: Vec<OsString>,
    variables: Vec<(String, String)>,
    /// Sums up their state.
    pub state: String,
}

impl Crates {
    pub fn given_to(&self, rustc: Program) -> Program {
        let with_variable =
            |rustc: Program, (name, value): &(String, String)| rustc.variable(name, value);
        self.variables.iter().fold(rustc.args(&self.flags), with_variable)
    }
}

impl<'a> Rustc<'a> {
    pub fn new(request: &'a Request<'a>) -> Result<Self, BuildError> {
        let version =
            String::from_utf8_lossy(&request.run(&Program::new("rustc").arg("-vV"))?.stdout).into();
        let key =
            Key::new()?.with(&version).with_command(&request.tools.lookup, "rustc".as_ref())?;
        Ok(Rustc { request, version, key, packages: OnceLock::new(), folders: Mutex::default() })
    }

    fn answer(&self, builds: bool, stderr: String, folder: Folder) -> Answer {
        let answer = Answer { builds, stderr, folder: folder.path().into() };
        self.folders.lock().expect("no panic while locked").push(folder);
        answer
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

    pub fn crates(&self, linked: &[Linked], shown: Shown) -> Result<Crates> {
        if linked.is_empty() {
            return Ok(Crates::default());
        }
        let built = cargo::libraries(linked, self.request.problem, shown)?;
        let mut flags = Vec::new();
        let mut state = Key::default();
        for (Linked { name, .. }, file) in linked.iter().zip(&built.files) {
            flags.push(OsString::from_iter([
                format!("--extern={name}=").as_ref(),
                file.as_os_str(),
            ]));
            state = state.with(file).with(file.metadata()?.modified()?);
        }
        for folder in &built.folders {
            flags.push(OsString::from_iter(["-Ldependency=".as_ref(), folder.as_os_str()]));
        }
        flags.extend(built.conditions.iter().map(|condition| format!("--cfg={condition}").into()));
        Ok(Crates { flags, variables: built.variables, state: state.name() })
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
            let features = match self.request.purpose {
                Purpose::Helper => OwnFeatures::Default,
                Purpose::Trial | Purpose::Submission => OwnFeatures::None,
            };
            let platform = self.field("host: ");
            let mut packages =
                packages(own, features, platform, |library| self.is_provided(library))?;
            if !self.request.is_in_package() {
                packages.features.clear();
                packages.has_build_script = false;
            }
            Ok(packages)
        };
        self.packages.get_or_init(ask).as_ref().map_err(|why| anyhow!("{why:#}"))
    }

    fn known_conditions(&self) -> Vec<&'static str> {
        match self.request.host().online_judge(Language::Rust) {
            OnlineJudge::NotKnown => Vec::new(),
            OnlineJudge::Defined | OnlineJudge::Undefined => vec!["ONLINE_JUDGE"],
        }
    }

    fn is_built_by_cargo(&self, library: Option<&Linked>) -> bool {
        let Request { problem, source, .. } = self.request;
        if let Some(library) = library {
            return self.crates(slice::from_ref(library), Shown::Nothing).is_ok();
        }
        let is_source =
            |file: &Path| fs::canonicalize(file).ok() == fs::canonicalize(&source.file).ok();
        let binary = problem.entry.package.binaries.iter().find(|binary| is_source(&binary.source));
        binary.is_some_and(|binary| {
            cargo::binary(&binary.name, &Request { is_awaited: false, ..self.request.clone() })
                .is_ok()
        })
    }

    fn check(&self, question: &Question) -> Result<Answer> {
        let Question { code, edition, flags, linked, is_lasting } = question;
        // The build that follows shows what is wrong with a crate.
        let Ok(crates) = self.crates(linked, Shown::Progress) else {
            return Ok(Answer { builds: false, stderr: String::new(), folder: PathBuf::new() });
        };
        let flags = [&self.language_flags(*edition)[..], flags].concat();
        let key = self.key.clone().with_large(code).with(&flags).with(&crates.state);
        if let Some(copies) = env::var_os("QUESTIONS") {
            let copy = Path::new(&copies).join(key.name()).with_extension("rs");
            save(&copy, format!("{code}\n// rustc {}\n", flags.join(" ")))?;
        }
        if let Some(folder) = kept::find(&key) {
            return Ok(self.answer(true, fs::read_to_string(folder.path().join(STDERR))?, folder));
        }

        let scratch = Folder::scratch()?;
        fs::write(scratch.file(QUESTION), code)?;
        let rustc =
            crates.given_to(Program::new("rustc").args(flags)).args(["--emit=metadata", QUESTION]);
        let rustc = rustc.in_folder(scratch.path()).variable("TMPDIR", scratch.path());
        let run = self.request.run(&rustc).map_err(BuildError::shown)?;
        fs::write(scratch.file(STDERR), &run.stderr)?;
        let is_kept = *is_lasting && run.succeeded();
        let folder = if is_kept { kept::keep(&key, scratch) } else { scratch };
        Ok(self.answer(run.succeeded(), String::from_utf8_lossy(&run.stderr).into(), folder))
    }
}
