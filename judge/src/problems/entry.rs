//! The problems of the workspace, before their settings are read.

use super::package::{Binary, Package};
use crate::metadata::metadata;
use anyhow::Result;
use std::{path::PathBuf, sync::Arc};

#[derive(Clone)]
pub struct Entry {
    /// Also that of its folder in `testdata/`.
    pub name: String,
    pub package: Arc<Package>,
    /// What cargo calls it.
    pub binary: String,
    pub source: PathBuf,
}

impl Entry {
    /// In the workspace's order.
    pub fn all() -> Result<Vec<Self>> {
        let workspace = metadata(&["--no-deps"])?;
        let packages = workspace["packages"].members().map(|json| Package::new(json, &workspace));
        Ok(packages.flat_map(Entry::all_in).collect())
    }

    pub fn all_in(package: Package) -> Vec<Self> {
        let package = &Arc::new(package);
        let entry = |name: String, Binary { name: binary, source }: Binary| Entry {
            name,
            package: package.clone(),
            binary,
            source,
        };
        let main = package
            .binaries
            .iter()
            .find(|binary| binary.source == package.folder.join("src/main.rs"));
        main.map(|main| entry(package.name.clone(), main.clone())).into_iter().collect()
    }
}
