//! Makes a contest's crate and a problem's source. After each step the workspace loads.

use crate::{manifest::Manifest, name::Name};
use anyhow::{bail, ensure, Context, Result};
use judge::compile::rust::rustc::has_latest_edition;
use judge::files::{read, save};
use judge::problems::contests::{self, FOLDER, TEMPLATE};
use judge::problems::hosts::{Host, Latest};
use judge::problems::{entry::Entry, package::Package};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

const WORKSPACE: &str = "Cargo.toml";

/// Makes the folder of contests a part of the workspace.
pub fn prepare() -> Result<()> {
    if let Some(fault) = contests::fault() {
        bail!(fault);
    }

    // Cargo refuses a glob that matches nothing, so the template comes first.
    if !exists(TEMPLATE.as_ref()) {
        save(TEMPLATE.as_ref(), include_str!("../template.rs"))?;
    }
    let mut workspace = Manifest::open(WORKSPACE.as_ref())?;
    workspace.add_member(&format!("{FOLDER}/*"))?;
    workspace.save()
}

/// Whatever of it is missing. `host` is that of a new contest.
pub fn make(name: &Name, host: Option<&Host>) -> Result<Entry> {
    add_source(name, host)?;
    let entry = Entry::all()?.into_iter().find(|entry| entry.name == name.to_string());
    entry.with_context(|| format!("{name} is started, but as another problem's helper"))
}

fn add_source(name: &Name, host: Option<&Host>) -> Result<()> {
    let own_folder = Path::new(FOLDER).join(&name.contest);
    let Some(package) = Package::all()?.into_iter().find(|package| package.name == name.contest)
    else {
        ensure!(
            !exists(&own_folder),
            "{} is there already, as another crate than {}",
            own_folder.display(),
            name.contest
        );
        return make_contest(&own_folder, name, host);
    };

    let manifest = package.manifest();
    let source = source_in(&package.folder, name);
    let entries = Entry::all_in(package);
    if !entries.iter().any(|entry| entry.stem.is_some()) {
        bail!("{} is a crate, but no contest; choose another name", name.contest);
    }
    if entries.iter().any(|entry| entry.name == name.to_string()) {
        return Ok(());
    }

    let autobins =
        Manifest::open(&manifest)?.get(&["package", "autobins"]).and_then(|flag| flag.as_bool());
    ensure!(
        autobins != Some(false),
        "{} lists its binaries itself; add {name} there",
        manifest.display()
    );
    ensure!(!exists(&source), "{} is there already, and is no problem", source.display());
    save(&source, read(TEMPLATE.as_ref())?)
}

/// It is put together elsewhere, as a crate without a binary would not load.
fn make_contest(folder: &Path, name: &Name, host: Option<&Host>) -> Result<()> {
    // Not in `target/`, which may be on another file system.
    let draft = Path::new(FOLDER).join("../.draft-of-a-contest");
    _ = fs::remove_dir_all(&draft);
    save(&draft.join("Cargo.toml"), manifest_of_contest(&name.contest, host)?)?;
    save(&source_in(&draft, name), read(TEMPLATE.as_ref())?)?;
    fs::rename(draft, folder).with_context(|| folder.display().to_string())
}

fn manifest_of_contest(contest: &str, host: Option<&Host>) -> Result<String> {
    let is_latest = host.is_some_and(|host| host.latest == Latest::Demanded)
        && has_latest_edition(&rust_version()?);
    let edition = if is_latest { 2024 } else { 2021 };
    let mut text = format!(
        "[package]\nname = \"{contest}\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\npublish = false\n\n[dependencies]\n"
    );

    let workspace = Manifest::open(WORKSPACE.as_ref())?;
    let shared =
        workspace.get(&["workspace", "dependencies"]).and_then(|table| table.as_table_like());
    for (name, _) in shared.iter().flat_map(|table| table.iter()) {
        text += &format!("{}.workspace = true\n", toml_edit::Key::new(name));
    }
    if let Some(host) = host {
        text += &format!("\n[package.metadata.judge]\nhost = \"{}\"\n", host.setting);
    }
    Ok(text)
}

fn rust_version() -> Result<String> {
    let answer = Command::new("rustc").arg("--version").output().context("rustc")?;
    Ok(String::from_utf8_lossy(&answer.stdout).into())
}

fn source_in(contest: &Path, name: &Name) -> PathBuf {
    contest.join(format!("src/bin/{}.rs", name.stem))
}

/// Even as a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
