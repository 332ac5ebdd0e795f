//! A source in one of the languages that `BIN=` takes, built by its judge's rules.

use super::job::{Built, Job, Mode, Rejected};
use super::{cpp, java, python, rust};
use crate::problems::{hosts::Language, hosts::OnlineJudge, Problem};
use crate::settings::Settings;
use crate::{files::read_text, scratch::Scratch};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Toolchain {
    pub language: Language,
    extensions: &'static [&'static str],
    /// What to choose in a judge's form, and a newer choice that some judges have.
    pub name: &'static str,
    newer: Option<&'static str>,
    build: fn(Job) -> Result<Built>,
}

const fn toolchain(
    language: Language,
    extensions: &'static [&'static str],
    names: (&'static str, Option<&'static str>),
    build: fn(Job) -> Result<Built>,
) -> Toolchain {
    Toolchain { language, extensions, name: names.0, newer: names.1, build }
}

static TOOLCHAINS: [Toolchain; 5] = [
    toolchain(Language::Rust, &["rs"], ("Rust 2021", Some("Rust 2024")), rust::build),
    toolchain(Language::Cpp, &["cpp", "cc"], ("C++20", Some("C++23")), cpp::build),
    toolchain(Language::C, &["c"], ("C", None), cpp::build_c),
    toolchain(Language::Python, &["py"], ("Python 3 or PyPy 3", None), python::build),
    toolchain(Language::Java, &["java"], ("Java", None), java::build),
];

pub fn extensions() -> String {
    let all = TOOLCHAINS.iter().flat_map(|toolchain| toolchain.extensions);
    all.map(|extension| format!(".{extension}")).join(", ")
}

#[derive(Clone)]
pub struct Source {
    pub file: PathBuf,
    pub toolchain: &'static Toolchain,
}

impl Source {
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        let toolchain = TOOLCHAINS.iter().find(|known| known.extensions.contains(&&*extension))?;
        Some(Source { file: file.strip_prefix(".").unwrap_or(file).into(), toolchain })
    }

    /// A crate's own `main.rs`.
    pub fn of_crate(problem: &Problem) -> Self {
        Source::of(&Path::new(problem.name).join("src/main.rs")).expect("a Rust source")
    }

    pub fn build(&self, problem: &Problem, settings: &Settings, mode: Mode) -> Result<Built> {
        let (folder, host) = (Scratch::new()?, problem.host);
        let defines = host.online_judge(self.toolchain.language);
        let job = Job {
            source: &self.file,
            problem,
            settings,
            folder: folder.path(),
            online_judge: host.we_define_online_judge(self.toolchain.language),
            is_newer: false,
            mode,
        };
        let mut built = (self.toolchain.build)(job).or_else(|why| self.build_newer(job, why))?;
        built.program.build = Some(folder);
        if defines != OnlineJudge::Defined && read_text(&self.file)?.contains("ONLINE_JUDGE") {
            built.notes.push(match defines {
                OnlineJudge::Undefined => {
                    format!("{} does not define ONLINE_JUDGE, so we do not either", host.name)
                }
                _ => {
                    format!("we define ONLINE_JUDGE, but whether {} does is not known", host.name)
                }
            });
        }
        Ok(built)
    }

    fn build_newer(&self, job: Job, why: anyhow::Error) -> Result<Built> {
        let (Some(newer), true) = (self.toolchain.newer, why.is::<Rejected>()) else {
            return Err(why);
        };
        let (usual, host) = (why.downcast::<Rejected>()?, job.problem.host);
        let needs = format!("{} needs {newer}", self.file.display());
        match (self.toolchain.build)(Job { is_newer: true, ..job }) {
            Ok(mut built) if host.offers_latest => {
                built.notes.push(format!("{needs}, and is built so; choose that on {}", host.name));
                Ok(Built { newer: Some(newer), ..built })
            }
            Ok(_) => bail!(Rejected {
                summary: format!("{needs}, which {} is not known to offer", host.name),
                ..usual
            }),
            // It has a fault either way. The fewer errors are the nearer to it.
            Err(why) => match why.downcast::<Rejected>() {
                Ok(other) if host.offers_latest && (1..usual.errors).contains(&other.errors) => {
                    bail!(other)
                }
                _ => bail!(usual),
            },
        }
    }
}
