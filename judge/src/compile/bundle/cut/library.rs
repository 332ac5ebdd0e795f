//! The crates that can be appended, and where their files are.

use crate::metadata::metadata;
use anyhow::{Context, Result};
use jzon::JsonValue;
use std::fs;
use std::path::{Path, PathBuf};

pub const PROCONIO: &str = "proconio";
pub const ITERTOOLS: &str = "itertools";
pub const NAMES: [&str; 2] = [PROCONIO, ITERTOOLS];

pub fn is_appended(name: &str) -> bool {
    NAMES.contains(&name)
}

macro_rules! stand_in {
    ($($file:literal),* $(,)?) => {
        [$(($file, include_str!(concat!("../../../../stand-in/", $file)))),*]
    };
}

const STAND_IN: [(&str, &str); 9] = stand_in![
    "lib.rs",
    "marker.rs",
    "source/line.rs",
    "source/mod.rs",
    "source/once.rs",
    "stand_in_digits.rs",
    "stand_in_field.rs",
    "stand_in_integers.rs",
    "stand_in_stdin.rs",
];

pub struct Library {
    pub name: &'static str,
    /// `None` for our stand-in.
    pub package: Option<Package>,
    pub dependency: Option<Box<Library>>,
}

/// A real crate on this machine.
pub struct Package {
    /// Its name, version and licence.
    pub credit: String,
    /// Whether it is a folder of the user's, which may change while the lockfile does not.
    pub is_editable: bool,
    /// The folder of its `lib.rs`.
    pub folder: PathBuf,
}

impl Library {
    /// One of `NAMES`, in the version that the workspace's member `user` gets.
    pub fn named(name: &str, user: &str) -> Result<Self> {
        if name == PROCONIO {
            return Ok(Library { name: PROCONIO, package: None, dependency: None });
        }
        let missing = "the source of itertools is not on this machine; run cargo fetch";
        let workspace = metadata(&[]).ok().context(missing)?;
        let user = workspace["packages"].members().find(|package| package["name"] == user);
        let itertools = dependency(&workspace, user, ITERTOOLS)
            .context("no crate of the workspace depends on itertools; cargo add it to one")?;
        let either = dependency(&workspace, Some(itertools), "either");
        let either = either.map(|package| Box::new(Library::real("either", package)));
        Ok(Library { dependency: either, ..Library::real(ITERTOOLS, itertools) })
    }

    fn real(name: &'static str, package: &JsonValue) -> Self {
        let manifest = PathBuf::from(package["manifest_path"].to_string());
        let package = Package {
            credit: format!("{name} {} ({})", package["version"], package["license"]),
            is_editable: package["source"].is_null(),
            folder: manifest.with_file_name("src"),
        };
        Library { name, package: Some(package), dependency: None }
    }

    /// Whether a module's file is read only once a path leads into it. itertools is large, and has
    /// each `impl` beside its type or its trait.
    pub fn is_read_on_demand(&self) -> bool {
        self.name == ITERTOOLS
    }

    /// A file without its doc comments, which are most of itertools.
    pub fn read(&self, file: &Path) -> Option<String> {
        let code = match &self.package {
            Some(package) => fs::read_to_string(package.folder.join(file)).ok()?,
            None => STAND_IN.iter().find(|(name, _)| file == Path::new(name))?.1.into(),
        };
        let is_doc = |line: &&str| matches!(line.trim_start().get(..3), Some("///" | "//!"));
        Some(code.split_inclusive('\n').filter(|line| !is_doc(line)).collect())
    }
}

/// The package of this name that `user` depends on, or else any of this name.
fn dependency<'a>(
    workspace: &'a JsonValue,
    user: Option<&JsonValue>,
    name: &str,
) -> Option<&'a JsonValue> {
    let mut nodes = workspace["resolve"]["nodes"].members();
    let node = user.and_then(|user| nodes.find(|node| node["id"] == user["id"]));
    let is_used = |package: &&JsonValue| {
        node.is_some_and(|node| node["dependencies"].members().any(|id| *id == package["id"]))
    };
    let mut namesakes = workspace["packages"].members().filter(|package| package["name"] == name);
    namesakes.clone().find(is_used).or(namesakes.next())
}
