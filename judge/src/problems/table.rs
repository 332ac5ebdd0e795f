//! Reads a problem's settings: those of the workspace, of its crate and of itself. The nearest wins.

use super::helpers::{HelperCall, Role};
use super::hosts::{Host, HOSTS};
use super::package::Package;
use anyhow::{anyhow, bail, Result};
use itertools::Itertools;
use jzon::JsonValue;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const KEYS: [&str; 15] = [
    "host",
    "time-limit",
    "memory-limit",
    "tolerance",
    "ignore-case",
    "checker",
    "generator",
    "reference",
    "interactor",
    "url",
    "title",
    "interactive",
    "number",
    "cpp-time-limit",
    "crate-time-limit",
];

pub const SECONDS: RangeInclusive<f64> = 0.001..=600.0;
pub const MEGABYTES: RangeInclusive<f64> = 1.0..=65536.0;

/// The table of a contest's settings that has a table for each problem.
pub const PROBLEMS: &str = "problems";

/// Each of its methods gives `None` for a key that is not there.
pub struct Table<'a> {
    /// The nearest first.
    layers: Vec<Layer<'a>>,
}

struct Layer<'a> {
    values: &'a JsonValue,
    /// That of the manifest, in which its files are too.
    folder: &'a Path,
    /// How its keys are written in a message.
    prefix: String,
}

impl<'a> Table<'a> {
    /// `stem` is what its contest calls the problem, if it is in one.
    pub fn of(package: &'a Package, stem: Option<&str>) -> Result<Self> {
        let Package { folder, metadata, workspace_metadata, .. } = package;
        let of_crate = Layer { values: &metadata["judge"], folder, prefix: String::new() };
        let of_workspace = Layer {
            values: &workspace_metadata["judge"],
            folder: "".as_ref(),
            prefix: String::new(),
        };
        of_workspace.check("judge", &[])?;
        of_crate.check("judge", if stem.is_some() { &[PROBLEMS] } else { &[] })?;
        let problems = &of_crate.values[PROBLEMS];
        if !problems.is_null() && !problems.is_object() {
            bail!(of_crate.wrong(PROBLEMS, problems, "a table"));
        }

        let mut layers = Vec::new();
        if let Some(stem) = stem {
            let own =
                Layer { values: &problems[stem], folder, prefix: format!("{PROBLEMS}.{stem}: ") };
            own.check("this", &[])?;
            layers.push(own);
        }
        layers.extend([of_crate, of_workspace]);
        Ok(Table { layers })
    }

    pub fn host(&self, key: &str) -> Result<Option<&'static Host>> {
        let expected = format!("one of: {}", HOSTS.iter().map(|host| host.setting).join(", "));
        self.value(key, &expected, |value| HOSTS.into_iter().find(|host| value == host.setting))
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.value(key, "text in quotes", |value| value.as_str().map(String::from))
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        self.value(key, "true or false", JsonValue::as_bool)
    }

    pub fn seconds(&self, key: &str) -> Result<Option<Duration>> {
        self.value(key, "seconds, from 0.001 to 600", |value| {
            let seconds = value.as_f64().filter(|seconds| SECONDS.contains(seconds))?;
            Some(Duration::from_millis((1000.0 * seconds).round() as u64))
        })
    }

    pub fn megabytes(&self, key: &str) -> Result<Option<u64>> {
        self.value(key, "megabytes, from 1 to 65536", |value| {
            Some(value.as_f64().filter(|megabytes| MEGABYTES.contains(megabytes))? as u64)
        })
    }

    pub fn fraction(&self, key: &str) -> Result<Option<f64>> {
        self.value(key, "a number from 0 to 1, such as 1e-6", |value| {
            value.as_f64().filter(|fraction| (0.0..=1.0).contains(fraction))
        })
    }

    pub fn helper(&self, key: &str) -> Result<Option<HelperCall>> {
        let Some(Layer { folder, .. }) = self.layer_with(key) else { return Ok(None) };
        let shown = if folder.as_os_str().is_empty() { ".".as_ref() } else { *folder };
        self.value(key, &format!("a file in {}/", shown.display()), |value| {
            HelperCall::of_setting(folder, value.as_str()?).filter(|call| call.file.is_file())
        })
    }

    fn layer_with(&self, key: &str) -> Option<&Layer<'a>> {
        self.layers.iter().find(|layer| layer.values.has_key(key))
    }

    fn value<T>(
        &self,
        key: &str,
        expected: &str,
        read: impl Fn(&JsonValue) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(layer) = self.layer_with(key) else { return Ok(None) };
        let value = &layer.values[key];
        read(value).map(Some).ok_or_else(|| layer.wrong(key, value, expected))
    }
}

impl Layer<'_> {
    /// `name` is the table's own, and `further` are the keys that it may have beside the settings.
    fn check(&self, name: &str, further: &[&str]) -> Result<()> {
        if !self.values.is_null() && !self.values.is_object() {
            bail!(self.wrong(name, self.values, "a table"));
        }
        match self.values.entries().find(|(key, _)| !KEYS.contains(key) && !further.contains(key)) {
            Some((key, _)) => {
                Err(self.fault(&format!("{key:?} is no setting; choose from: {}", KEYS.join(", "))))
            }
            None => Ok(()),
        }
    }

    fn wrong(&self, key: &str, value: &JsonValue, expected: &str) -> anyhow::Error {
        self.fault(&format!("{key} is {}, expected {expected}", value.dump()))
    }

    fn fault(&self, why: &str) -> anyhow::Error {
        anyhow!("{}: {}{why}", self.folder.join("Cargo.toml").display(), self.prefix)
    }
}

/// The files that any of a crate's settings name as a helper.
pub fn helpers_in(package: &Package) -> Vec<PathBuf> {
    let own = &package.metadata["judge"];
    let tables = own[PROBLEMS].entries().map(|(_, table)| table).chain([own]);
    let values = tables.flat_map(|table| Role::ALL.map(|role| &table[role.key()]));
    values
        .filter_map(|value| Some(HelperCall::of_setting(&package.folder, value.as_str()?)?.file))
        .collect()
}
