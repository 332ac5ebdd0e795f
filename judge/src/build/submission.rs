//! Builds a Rust solution in two ways: with cargo on the real crates, and as a file to paste.

use crate::bundle::bundle;
use crate::files::{read, save, scratch};
use crate::languages::{binary, RUST};
use anyhow::{anyhow, ensure, Context, Result};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// The lowest of the judges' limits, that of Codeforces.
const SOURCE_LIMIT: usize = 64 << 10;

pub fn ours(problem: &str) -> PathBuf {
    format!("target/submit/{problem}/main.rs").into()
}

pub fn yours(problem: &str) -> PathBuf {
    format!("target/submit/{problem}/yours.rs").into()
}

/// A crate's release binary.
pub fn cargo(problem: &str) -> Result<PathBuf> {
    cargo_build(&["--release", "--package", problem])
}

/// Asks cargo where it put the binary, as that depends on the user's configuration.
pub fn cargo_build(arguments: &[&str]) -> Result<PathBuf> {
    let build = ["build", "--quiet", "--message-format=json-render-diagnostics"];
    let output = Command::new("cargo").args(build).args(arguments).output().context("cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let mut binaries =
        messages.flatten().filter_map(|line| Some(line["executable"].as_str()?.into()));
    binaries.next().context("cargo built no binary")
}

/// The binary of a crate's file to paste. It is rebuilt unless the text and the compiler are the
/// same as last time: a file's date proves nothing.
pub fn submission(problem: &str) -> Result<PathBuf> {
    let (source, paste) = (Path::new(problem).join("src/main.rs"), ours(problem));
    let (program, stamp) = (paste.with_extension(""), paste.with_file_name(".built-from"));
    let compiler = Command::new("rustc").arg("--version").output().context("rustc")?.stdout;
    let stamp_of = |text: &[u8]| [&compiler, text].concat();
    let is_fresh = to_paste(&source).is_ok_and(|text| {
        fs::read(&stamp).ok() == Some(stamp_of(text.as_bytes()))
            && fs::read(&paste).ok() == Some(text.into())
    });
    if !is_fresh || !program.exists() {
        eprintln!("   Compiling {}", paste.display());
        let folder = scratch()?;
        _ = (fs::remove_file(&stamp), fs::remove_file(&program));
        rust(&source, &paste, folder.path())?;
        fs::rename(binary(folder.path()), &program)?;
        save(&stamp, &stamp_of(&read(&paste)?))?;
    }
    Ok(program)
}

/// Compiles `source` with its stand-ins into `folder`. Only what compiles is left at `paste`.
pub fn rust(source: &Path, paste: &Path, folder: &Path) -> Result<()> {
    let is_paste = fs::canonicalize(source).ok() == fs::canonicalize(paste).ok();
    if !is_paste {
        _ = fs::remove_file(paste);
    }
    let (text, file) = (to_paste(source)?, folder.join("main.rs"));
    fs::write(&file, &text)?;
    // So that a panic names the user's file. rustc splits this option at its last `=`.
    let name = source.to_string_lossy().replace('=', "-");
    let rename = format!("--remap-path-prefix={}={name}", file.display());
    RUST.compile(&file, source, folder, &[rename, "-Awarnings".into()]).map_err(|why| {
        anyhow!("{why}; the judge has no crates, and docs/rust.md lists what stands in for them")
    })?;
    save(paste, text.as_bytes())
}

fn to_paste(source: &Path) -> Result<String> {
    let text = String::from_utf8(read(source)?).ok().filter(|text| !text.contains('\0'));
    let text =
        text.with_context(|| format!("{} is not UTF-8; save it as UTF-8", source.display()))?;
    let text = bundle(&text, SOURCE_LIMIT);
    check_size(source, text.len())?;
    Ok(text)
}

pub fn check_size(source: &Path, size: usize) -> Result<()> {
    let (source, limit) = (source.display(), SOURCE_LIMIT >> 10);
    ensure!(
        size <= SOURCE_LIMIT,
        "{source} makes {size} bytes to paste, over the judge's {limit} KB"
    );
    Ok(())
}
