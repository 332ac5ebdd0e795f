//! A source on one library, for the tests that need no compiler.

use super::Whole;
use crate::packages::{
    Answer, Dependency, Edition, Library, Linked, Packages, Question, Root, Toolchain,
};
use anyhow::{bail, Result};
use std::fs;

impl Toolchain for Packages {
    fn packages(&self) -> Result<&Packages> {
        Ok(self)
    }

    fn known_conditions(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn is_built_by_cargo(&self, _: Option<&Linked>) -> bool {
        false
    }

    fn check(&self, _: &Question) -> Result<Answer> {
        bail!("there is no compiler")
    }
}

impl Whole {
    /// The library is called `kit`.
    pub(crate) fn example(source: &str, library: &str) -> Whole {
        let folder = tempfile::tempdir().unwrap();
        let [file, root] = ["a.rs", "lib.rs"].map(|name| folder.path().join(name));
        fs::write(&file, source).unwrap();
        fs::write(&root, library).unwrap();

        let edition = Edition(2021);
        let kit = Library {
            package: "kit".into(),
            version: String::new(),
            manifest: folder.path().join("Cargo.toml"),
            name: "kit".into(),
            root,
            edition,
            features: Vec::new(),
            dependencies: Vec::new(),
            published: None,
            is_procedural: false,
            has_build_script: false,
            is_provided: false,
        };
        let packages = Packages {
            dependencies: vec![Dependency { name: "kit".into(), library: 0 }],
            libraries: vec![kit],
            ..Packages::default()
        };
        Whole::gather(&Root { file, edition, manifest: None, needs_packages: true }, &packages)
            .unwrap()
    }
}
