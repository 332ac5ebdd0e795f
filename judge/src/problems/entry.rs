//! The crates of the workspace that have a `src/main.rs`.

use super::package::Package;
use crate::metadata::metadata;
use anyhow::Result;
use jzon::JsonValue;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Member {
    pub name: String,
    /// From the repository's root.
    pub folder: PathBuf,
    pub package: Package,
    /// Its `[package.metadata.judge]`, not yet checked.
    pub table: JsonValue,
}

impl Member {
    /// In the workspace's order.
    pub fn all() -> Result<Vec<Self>> {
        let workspace = metadata(&["--no-deps"])?;
        let root = PathBuf::from(workspace["workspace_root"].to_string());
        let packages = workspace["packages"].members().map(|json| Package::new(json, &root));
        Ok(packages
            .filter(|package| package.folder.join("src/main.rs").is_file())
            .map(Member::of)
            .collect())
    }

    pub fn of(package: Package) -> Self {
        let table = package.metadata["judge"].clone();
        Member {
            name: package.name.clone(),
            folder: package.folder.components().collect(),
            table,
            package,
        }
    }

    /// By its name or by its folder.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.folder == Path::new(name)
    }
}
