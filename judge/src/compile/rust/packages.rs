//! Asks cargo which crates a problem has, and with which features.

use crate::metadata::{answer, metadata};
use crate::problems::package::{edition_of, is_build_script, is_library, path_from, Package};
use anyhow::{Context, Result};
use itertools::{chain, Itertools};
use jzon::JsonValue;
use paste::packages::{Dependency, Library, Packages, Published};
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::thread;

/// By a package's name and version.
type Features = HashMap<(String, String), Vec<String>>;

/// `platform` is this machine's. `has_features` tells whether the default ones of `own` are on.
pub fn packages(own: &Package, has_features: bool, platform: &str) -> Result<Packages> {
    let (json, features) = thread::scope(|scope| {
        let features = scope.spawn(|| features(own, has_features));
        (metadata(&["--filter-platform", platform]), features.join().expect("no panic"))
    });
    let json = &json?;
    let all = json["packages"].members();
    let with_library = all.clone().filter(|package| package["targets"].members().any(is_library));
    let graph = Graph { json, features: features?, with_library: with_library.collect() };
    let package = all.clone().find(|other| graph.path(&other["manifest_path"]) == own.manifest());
    let package = package.with_context(|| format!("{} has left the workspace", own.name))?;
    let libraries = graph.with_library.iter().map(|other| graph.library(other)).collect_vec();

    let own_library = graph
        .library_of(&package["id"])
        .map(|library| Dependency { name: libraries[library].name.clone(), library });
    // A source may use itertools, say, although only another problem's crate depends on it.
    let members = all.filter(|other| json["workspace_members"].contains(other["id"].clone()));
    let others = chain([package], members).flat_map(|member| graph.dependencies(member));
    Ok(Packages {
        dependencies: chain(own_library, others).unique_by(|other| other.name.clone()).collect(),
        features: graph.features(package),
        has_build_script: package["targets"].members().any(is_build_script),
        libraries,
    })
}

/// In a build of this package alone. `cargo metadata` adds those that any other member turns on.
fn features(package: &Package, has_features: bool) -> Result<Features> {
    let mut flags =
        vec!["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--format={f} {p}"];
    if !has_features {
        flags.push("--no-default-features");
    }
    flags.push("--manifest-path");
    let tree = answer(flags.into_iter().map(OsStr::new).chain([package.manifest().as_ref()]))?;
    let rows = tree.lines().filter_map(|line| line.split(' ').next_tuple());
    let entry = |(features, name, version): (&str, &str, &str)| {
        let features = features.split_terminator(',').map(String::from).collect();
        ((name.into(), version.trim_start_matches('v').into()), features)
    };
    Ok(rows.map(entry).collect())
}

struct Graph<'a> {
    json: &'a JsonValue,
    features: Features,
    with_library: Vec<&'a JsonValue>,
}

impl Graph<'_> {
    fn path(&self, json: &JsonValue) -> PathBuf {
        path_from(self.json["workspace_root"].to_string().as_ref(), json)
    }

    fn library_of(&self, id: &JsonValue) -> Option<usize> {
        self.with_library.iter().position(|package| package["id"] == *id)
    }

    fn node(&self, package: &JsonValue) -> &JsonValue {
        let mut nodes = self.json["resolve"]["nodes"].members();
        nodes.find(|node| node["id"] == package["id"]).unwrap_or(&JsonValue::Null)
    }

    fn features(&self, package: &JsonValue) -> Vec<String> {
        let exact =
            self.features.get(&(package["name"].to_string(), package["version"].to_string()));
        let of_workspace =
            || self.node(package)["features"].members().map(ToString::to_string).collect();
        exact.cloned().unwrap_or_else(of_workspace)
    }

    /// Not those of its tests or its build script.
    fn dependencies(&self, package: &JsonValue) -> Vec<Dependency> {
        let is_normal =
            |other: &&JsonValue| other["dep_kinds"].members().any(|kind| kind["kind"].is_null());
        let dependency = |other: &JsonValue| {
            let library = self.library_of(&other["pkg"])?;
            Some(Dependency { name: other["name"].to_string(), library })
        };
        self.node(package)["deps"].members().filter(is_normal).filter_map(dependency).collect()
    }

    fn library(&self, package: &JsonValue) -> Library {
        let target =
            package["targets"].members().find(|target| is_library(target)).expect("it has one");
        let manifest = self.path(&package["manifest_path"]);
        let published = package["source"].as_str().map(|source| Published {
            licence: package["license"].as_str().unwrap_or_default().into(),
            folder: manifest.with_file_name(""),
            is_from_registry: !source.starts_with("git+"),
        });
        Library {
            package: package["name"].to_string(),
            version: package["version"].to_string(),
            manifest,
            name: target["name"].to_string().replace('-', "_"),
            root: self.path(&target["src_path"]),
            edition: edition_of(target),
            features: self.features(package),
            dependencies: self.dependencies(package),
            published,
            is_procedural: target["kind"].contains("proc-macro"),
            has_build_script: package["targets"].members().any(is_build_script),
            is_provided: false,
        }
    }
}
