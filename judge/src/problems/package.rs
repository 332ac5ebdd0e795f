//! A crate of the workspace, as far as its manifest tells.

use jzon::JsonValue;
use paste::packages::Edition;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Package {
    pub name: String,
    pub version: String,
    /// From the repository's root.
    pub folder: PathBuf,
    pub edition: Edition,
    /// Whether it has no features, no build script and no library, of its own or by path.
    pub is_plain: bool,
    /// Its `[package.metadata]`, not yet checked.
    pub metadata: JsonValue,
}

impl Package {
    /// From one of the `packages` of `cargo metadata`.
    pub fn new(json: &JsonValue, root: &Path) -> Self {
        let has_local_crate = json["dependencies"].members().any(|other| other["path"].is_string());
        let has_more =
            json["targets"].members().any(|target| is_library(target) || is_build_script(target));
        Package {
            name: json["name"].to_string(),
            version: json["version"].to_string(),
            folder: path_from(root, &json["manifest_path"]).with_file_name(""),
            edition: edition_of(json),
            is_plain: !has_local_crate && !has_more && json["features"].is_empty(),
            metadata: json["metadata"].clone(),
        }
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }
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
