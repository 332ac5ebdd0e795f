//! What the caller knows of a source and of its crates, and how it lets us ask the compiler.

use anyhow::Result;
use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Edition(pub u16);

impl Display for Edition {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "Rust {}", self.0)
    }
}

/// What the judge is to get.
#[derive(Clone, Copy)]
pub struct Form {
    /// The oldest that the file may have.
    pub edition: Edition,
    /// The judge's name, if it builds only that one. It expects the source to be written in it.
    pub demanded_by: Option<&'static str>,
    /// In bytes.
    pub limit: usize,
    /// Whether the judge is known to set `ONLINE_JUDGE`, or not to.
    pub settles_online_judge: bool,
}

/// The source, as the root of a crate.
pub struct Root {
    pub file: PathBuf,
    /// The one that it is written in.
    pub edition: Edition,
    /// That of its crate, if it is in one.
    pub manifest: Option<PathBuf>,
    /// Whether its `Packages` matter even if it names no crate but proconio.
    pub needs_packages: bool,
}

/// The answer of cargo, for the package that the source belongs with.
#[derive(Default)]
pub struct Packages {
    /// The crates that the source can name.
    pub dependencies: Vec<Dependency>,
    pub features: Vec<String>,
    pub has_build_script: bool,
    pub libraries: Vec<Library>,
}

#[derive(Clone)]
pub struct Dependency {
    /// What the depending code calls it.
    pub name: String,
    /// Its index in `Packages::libraries`.
    pub library: usize,
}

#[derive(Default)]
pub struct Library {
    pub package: String,
    pub version: String,
    pub manifest: PathBuf,
    /// What code calls it, unless it is renamed.
    pub name: String,
    /// Its `lib.rs`.
    pub root: PathBuf,
    pub edition: Edition,
    /// Those that are on.
    pub features: Vec<String>,
    pub dependencies: Vec<Dependency>,
    /// `None` for a crate of the user's own.
    pub published: Option<Published>,
    pub is_procedural: bool,
    pub has_build_script: bool,
    /// Whether the compiler that gets the file has this crate, so that nothing need be appended.
    pub is_provided: bool,
}

#[derive(Clone)]
pub struct Published {
    /// Such as `MIT OR Apache-2.0`.
    pub licence: String,
    pub folder: PathBuf,
    /// Else it is from a git repository.
    pub is_from_registry: bool,
}

/// A crate that the compiler is to be given.
#[derive(Clone, Hash, PartialEq)]
pub struct Linked {
    pub name: String,
    pub package: String,
    pub version: String,
    pub manifest: PathBuf,
    pub is_users: bool,
    /// Whether the code is to get the variables and conditions that this crate's build script sets.
    pub lends_its_script: bool,
}

impl Linked {
    pub fn new(name: &str, library: &Library) -> Self {
        Linked {
            name: name.into(),
            package: library.package.clone(),
            version: library.version.clone(),
            manifest: library.manifest.clone(),
            is_users: library.published.is_none(),
            lends_its_script: false,
        }
    }

    pub fn for_its_script(library: &Library) -> Self {
        let name = format!("{}_for_its_script", library.name);
        Linked { lends_its_script: true, ..Linked::new(&name, library) }
    }
}

pub trait Toolchain: Sync {
    fn packages(&self) -> Result<&Packages>;

    /// Whether cargo builds this library, or else the source, with the lints that its manifest sets.
    fn is_built_by_cargo(&self, library: Option<&Linked>) -> bool;

    /// Type-checks some code, as the file `QUESTION`, and emits what the flags ask for.
    fn check(&self, question: &Question) -> Result<Answer>;
}

/// What the compiler calls the code of a `Question`.
pub const QUESTION: &str = "question.rs";

pub struct Question<'a> {
    pub code: &'a str,
    pub edition: Edition,
    pub flags: Vec<String>,
    pub linked: &'a [Linked],
    /// Whether it is likely to be asked again after an edit of the source.
    pub is_lasting: bool,
}

#[derive(Default)]
pub struct Answer {
    pub builds: bool,
    pub stderr: String,
    /// Has what was emitted, for as long as the toolchain lasts.
    pub folder: PathBuf,
}
