//! The crates of the workspace that have a `src/main.rs`.

use crate::metadata::metadata;
use anyhow::Result;
use jzon::JsonValue;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Member {
    pub name: String,
    /// From the repository's root.
    pub folder: PathBuf,
    /// Its `[package.metadata.judge]`, not yet checked.
    pub table: JsonValue,
}

impl Member {
    /// In the workspace's order.
    pub fn all() -> Result<Vec<Self>> {
        let workspace = metadata(&["--no-deps"])?;
        let root = workspace["workspace_root"].to_string();
        let mut members = Vec::new();
        for package in workspace["packages"].members() {
            let manifest = PathBuf::from(package["manifest_path"].to_string());
            let folder = manifest.parent().expect("a file has a folder");
            if folder.join("src/main.rs").is_file() {
                members.push(Member {
                    name: package["name"].to_string(),
                    folder: folder.strip_prefix(&root).unwrap_or(folder).into(),
                    table: package["metadata"]["judge"].clone(),
                });
            }
        }
        Ok(members)
    }

    /// By its name or by its folder.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.folder == Path::new(name)
    }
}
