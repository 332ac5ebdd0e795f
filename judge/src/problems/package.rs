//! A crate of the workspace, as far as its manifest tells.

use super::contests;
use crate::metadata::metadata;
use anyhow::Result;
use jzon::JsonValue;
use paste::packages::Edition;
use std::path::{Path, PathBuf};

pub struct Package {
    pub name: String,
    pub version: String,
    /// From the repository's root.
    pub folder: PathBuf,
    pub edition: Edition,
    pub binaries: Vec<Binary>,
    /// Whether it has tests in files of their own, as in `tests/`.
    pub has_test_targets: bool,
    /// Whether it has no build script and no library, of its own or by path.
    pub is_plain: bool,
    /// The folders of the crates that any in the workspace depends on by path.
    pub local_crates: Vec<PathBuf>,
    /// Its `[package.metadata]`, not yet checked.
    pub metadata: JsonValue,
    /// And `[workspace.metadata]`.
    pub workspace_metadata: JsonValue,
}

pub struct Binary {
    pub name: String,
    pub source: PathBuf,
}

impl Package {
    /// In the workspace's order.
    pub fn all() -> Result<Vec<Self>> {
        let workspace = metadata(&["--no-deps"]).map_err(|why| {
            let fault = contests::fault().filter(|_| why.to_string().contains(contests::FOLDER));
            fault.map_or(why, anyhow::Error::msg)
        })?;
        Ok(workspace["packages"].members().map(|json| Package::new(json, &workspace)).collect())
    }

    /// From one of the `packages` of `workspace`, which is what `cargo metadata` has printed.
    fn new(json: &JsonValue, workspace: &JsonValue) -> Self {
        let root = Path::new(workspace["workspace_root"].as_str().unwrap_or_default());
        let targets = || json["targets"].members();
        let binary = |target: &JsonValue| Binary {
            name: target["name"].to_string(),
            source: path_from(root, &target["src_path"]),
        };
        let has_more = targets().any(|target| is_library(target) || is_build_script(target));
        let manifest = path_from(root, &json["manifest_path"]);
        Package {
            name: json["name"].to_string(),
            version: json["version"].to_string(),
            folder: manifest.parent().unwrap_or(root).into(),
            edition: edition_of(json),
            binaries: targets()
                .filter(|target| target["kind"].contains("bin"))
                .map(binary)
                .collect(),
            has_test_targets: targets().any(|target| target["kind"].contains("test")),
            is_plain: by_path(json).next().is_none() && !has_more,
            local_crates: workspace["packages"].members().flat_map(by_path).collect(),
            metadata: json["metadata"].clone(),
            workspace_metadata: workspace["metadata"].clone(),
        }
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    /// What cargo knows it by, even beside a dependency of the same name.
    pub fn specification(&self) -> String {
        format!("{}@{}", self.name, self.version)
    }

    /// With a binary for each of `sources`, and its settings in JSON.
    #[cfg(test)]
    pub fn example(name: &str, sources: &[&str], settings: &str) -> Self {
        let target = |(index, source)| jzon::object! { kind: ["bin"], name: format!("bin-{index}"), src_path: format!("{name}/{source}") };
        let json = jzon::object! {
            name: name,
            manifest_path: format!("{name}/Cargo.toml"),
            targets: Vec::from_iter(sources.iter().enumerate().map(target)),
            metadata: { judge: jzon::parse(settings).unwrap() },
        };
        Package::new(&json, &jzon::Null)
    }
}

fn by_path(package: &JsonValue) -> impl Iterator<Item = PathBuf> + '_ {
    package["dependencies"].members().filter_map(|other| other["path"].as_str()).map(PathBuf::from)
}

/// A path in cargo's answer, made relative if it is under `root`.
pub fn path_from(root: &Path, json: &JsonValue) -> PathBuf {
    let path = Path::new(json.as_str().unwrap_or_default());
    path.strip_prefix(root).unwrap_or(path).into()
}

/// Of a package or a target.
pub fn edition_of(json: &JsonValue) -> Edition {
    Edition(json["edition"].as_str().and_then(|year| year.parse().ok()).unwrap_or(2015))
}

pub fn is_library(target: &JsonValue) -> bool {
    ["lib", "rlib", "dylib", "proc-macro"].iter().any(|&kind| target["kind"].contains(kind))
}

pub fn is_build_script(target: &JsonValue) -> bool {
    target["kind"].contains("custom-build")
}
