//! Reads the values in a crate's `[package.metadata.judge]`.

use super::entry::Entry;
use super::hosts::{Host, HOSTS};
use super::Invocation;
use anyhow::{anyhow, bail, Result};
use itertools::Itertools;
use jzon::JsonValue;
use std::{path::PathBuf, time::Duration};

const KEYS: [&str; 11] = [
    "host",
    "time-limit",
    "memory-limit",
    "tolerance",
    "ignore-case",
    "checker",
    "generator",
    "reference",
    "number",
    "cpp-time-limit",
    "crate-time-limit",
];

/// Each of its methods gives `None` for a key that is not there.
pub struct Table<'a> {
    entry: &'a Entry,
}

impl<'a> Table<'a> {
    pub fn of(entry: &'a Entry) -> Result<Self> {
        let table = Table { entry };
        if !entry.package.metadata["judge"].is_null()
            && !entry.package.metadata["judge"].is_object()
        {
            bail!(table.wrong("judge", &entry.package.metadata["judge"], "a table"));
        }
        if let Some((key, _)) =
            entry.package.metadata["judge"].entries().find(|(key, _)| !KEYS.contains(key))
        {
            bail!(table.fault(&format!("{key:?} is no setting; choose from: {}", KEYS.join(", "))));
        }
        Ok(table)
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
            let seconds = value.as_f64().filter(|seconds| (0.001..=600.0).contains(seconds))?;
            Some(Duration::from_millis((1000.0 * seconds).round() as u64))
        })
    }

    pub fn megabytes(&self, key: &str) -> Result<Option<u64>> {
        self.value(key, "megabytes, from 1 to 65536", |value| {
            let megabytes =
                value.as_f64().filter(|megabytes| (1.0..=65536.0).contains(megabytes))?;
            Some(megabytes as u64)
        })
    }

    pub fn fraction(&self, key: &str) -> Result<Option<f64>> {
        self.value(key, "a number from 0 to 1, such as 1e-6", |value| {
            value.as_f64().filter(|fraction| (0.0..=1.0).contains(fraction))
        })
    }

    /// A file's name, or that and some arguments as a shell would split them.
    pub fn invocation(&self, key: &str) -> Result<Option<Invocation>> {
        let folder = &self.entry.package.folder;
        self.value(key, &format!("a file in {}/", folder.display()), |value| {
            let text = value.as_str()?;
            let mut words =
                if folder.join(text).is_file() { vec![text.into()] } else { shlex::split(text)? };
            let arguments = words.split_off(words.len().min(1));
            let file: PathBuf = folder.join(words.first()?).components().collect();
            file.is_file().then_some(Invocation { file, arguments })
        })
    }

    fn value<T>(
        &self,
        key: &str,
        expected: &str,
        read: impl Fn(&JsonValue) -> Option<T>,
    ) -> Result<Option<T>> {
        if !self.entry.package.metadata["judge"].has_key(key) {
            return Ok(None);
        }
        let value = &self.entry.package.metadata["judge"][key];
        read(value).map(Some).ok_or_else(|| self.wrong(key, value, expected))
    }

    fn wrong(&self, key: &str, value: &JsonValue, expected: &str) -> anyhow::Error {
        self.fault(&format!("{key} is {}, expected {expected}", value.dump()))
    }

    fn fault(&self, why: &str) -> anyhow::Error {
        anyhow!("{}: {why}", self.entry.package.manifest().display())
    }
}
