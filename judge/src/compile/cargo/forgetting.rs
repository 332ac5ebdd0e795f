//! Cargo goes by dates alone, so it misses an older copy that is moved back into place. So we note
//! what each build was made of, and make cargo forget one that it takes for fresh, and that is not.

use super::running::{self, Report, Shown};
use crate::compile::{dep_info, key::Key, read_files::ReadFiles};
use crate::problems::package::{is_build_script, is_library};
use crate::{files::read_text, metadata, target};
use anyhow::{ensure, Result};
use itertools::Itertools;
use jzon::JsonValue;
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, fs};

/// As `running::build`, but never stale.
pub fn build(arguments: &[OsString], shown: Shown) -> Result<Report> {
    let mut report = running::build(arguments, shown)?;
    note_what_is_new(&report)?;
    let packages = stale_packages(&report);
    if !packages.is_empty() {
        forget(&packages, &["release", "checked"])?;
        report = running::build(arguments, shown)?;
        note_what_is_new(&report)?;
        ensure!(stale_packages(&report).is_empty(), "cargo keeps an old build; run make clean");
    }
    Ok(report)
}

pub fn forget(packages: &[String], profiles: &[&str]) -> Result<()> {
    for profile in profiles {
        let mut arguments = vec!["clean".into(), format!("--profile={profile}")];
        arguments.extend(packages.iter().map(|package| format!("--package={package}")));
        metadata::answer(&arguments)?;
        for platform in platforms() {
            metadata::answer(arguments.iter().chain([&format!("--target={platform}")]))?;
        }
    }
    Ok(())
}

/// Those that have a folder of builds, by the user's `build.target`. `cargo clean` overlooks that.
fn platforms() -> impl Iterator<Item = String> {
    let folders = fs::read_dir(target::ROOT).into_iter().flatten().flatten();
    let names = folders.filter_map(|folder| folder.file_name().into_string().ok());
    names.filter(|name| name.starts_with(&format!("{}-", env::consts::ARCH)))
}

fn stale_packages(report: &Report) -> Vec<String> {
    let stale = local_artifacts(report)
        .filter(|artifact| artifact["fresh"] == true && !read_for(artifact).are_unchanged());
    // Before Rust 1.77, the name is followed by the version and the place.
    let ids = stale.filter_map(|artifact| artifact["package_id"].as_str()?.split(' ').next());
    ids.unique().map(String::from).collect()
}

/// With the artifact itself, as a plain `cargo build` may replace that.
pub fn read_for(artifact: &JsonValue) -> ReadFiles {
    ReadFiles::load(&record_of(artifact))
}

fn note_what_is_new(report: &Report) -> Result<()> {
    for artifact in local_artifacts(report).filter(|artifact| artifact["fresh"] == false) {
        let files = sources_of(artifact).into_iter().map(PathBuf::from).chain([file_of(artifact)]);
        ReadFiles::of(files).save(&record_of(artifact))?;
    }
    Ok(())
}

fn local_artifacts(report: &Report) -> impl Iterator<Item = &JsonValue> {
    let artifacts = report.messages.iter().filter(|message| message["filenames"].is_array());
    artifacts.filter(|artifact| artifact["package_id"].to_string().contains("path+file://"))
}

/// Of a library, the last has the same name whoever has asked for it.
fn file_of(artifact: &JsonValue) -> PathBuf {
    let files = artifact["filenames"].members();
    let file = if is_library(&artifact["target"]) {
        files.last()
    } else {
        Some(&artifact["filenames"][0])
    };
    file.map(ToString::to_string).unwrap_or_default().into()
}

fn record_of(artifact: &JsonValue) -> PathBuf {
    let key = Key::default().with(artifact["package_id"].as_str()).with(file_of(artifact));
    Path::new(target::BUILT_FROM).join(key.name())
}

fn sources_of(artifact: &JsonValue) -> Vec<String> {
    if is_build_script(&artifact["target"]) {
        return vec![artifact["target"]["src_path"].to_string()];
    }
    let list = file_of(artifact).with_extension("d");
    let name = list.file_name().unwrap_or_default().to_string_lossy();
    let without_prefix = list.with_file_name(name.strip_prefix("lib").unwrap_or(&name));
    dep_info::files(&read_text(&list).or_else(|_| read_text(&without_prefix)).unwrap_or_default())
}
