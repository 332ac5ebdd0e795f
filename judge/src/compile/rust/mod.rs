//! Builds a Rust source as the file to paste, with what it needs of proconio and itertools.

pub mod newer_std;

use super::built::{kept_or_compiled, Built};
use super::bundle::{blame, cut::library::ITERTOOLS, libraries_for, Bundle, Layout};
use super::error::{BuildError, Remedy};
use super::request::{Checks, Request};
use super::{complaint::Complaint, one_try::Try, remarks::Remarks, source::Standard};
use super::{key::may_assemble_a_file, rust_errors, APPENDED_FOLDER};
use crate::run::program::Program;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

const CHECKS: [&str; 3] =
    ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=line-tables-only"];

/// The file that rustc is given. It names the binary and `DEPENDENCIES` after it.
const ROOT: &str = "main.rs";

/// Where rustc lists the files and the variables that it has read.
const DEPENDENCIES: &str = "main.d";

pub fn build(request: Request, this: &Try) -> Result<Built, BuildError> {
    let text = fs::read_to_string(&request.source.file)?;
    // The repairs follow from the rest, so a first try finds what a later one has built.
    let key = request.key_of_compiler(&Program::new("rustc").arg("-vV"))?;
    let mut key = request.key_with_source(key, this.standard, text.as_bytes());
    if text.contains(ITERTOOLS) {
        // These two decide its version.
        key = key.with(&request.problem.name).with(fs::read("Cargo.lock").ok());
    }
    let (folder, remarks) =
        kept_or_compiled(request, Some(key), |folder| compile(request, this, &text, folder))?;
    Ok(Built::binary_in(folder, remarks))
}

fn compile(request: Request, this: &Try, text: &str, folder: &Path) -> Result<Remarks, BuildError> {
    let libraries = libraries_for(text, &request.problem.name)?;
    let bundle = Bundle::new(text, &libraries, &this.repairs);
    let layout = bundle.laid_out(request.host().source_limit);
    let files = write_files(&layout, folder)?;
    let run = request.run(&rustc(request, this.standard, folder))?;
    if !run.succeeded() {
        let complaints = Complaint::all_in(&run.stderr);
        let says = rust_errors::shown(&complaints, &bundle.source, &request.source.to_string());
        let mut rejection = request.rejection(&says, &folder.join(ROOT));
        rejection.summary.extend(blame::hint(&complaints, &this.repairs.left_out));
        rejection.remedy = this.repairs.further(&bundle, &complaints).map(Remedy::Repair);
        return Err(BuildError::Rejected(rejection));
    }

    let list = fs::read_to_string(folder.join(DEPENDENCIES))?;
    let Dependencies { other_files, has_variables } = Dependencies::read(&list, &files);
    let is_editable =
        libraries.iter().flat_map(|library| &library.package).any(|package| package.is_editable);
    let too_long = request.why_too_long(layout.paste.len());
    Ok(Remarks {
        paste: Some(layout.paste),
        notes: this.repairs.notes(),
        why_not_submittable: request.needs_other_files(&other_files).or(too_long),
        lacks_sanitizers: false,
        is_beyond_key: !other_files.is_empty()
            || has_variables
            || is_editable
            || may_assemble_a_file(text),
    })
}

/// Returns their paths.
fn write_files(layout: &Layout, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = vec![folder.join(ROOT)];
    fs::write(&files[0], &layout.root)?;
    for module in &layout.modules {
        let file = folder.join(module.name).with_extension("rs");
        fs::write(&file, &module.code)?;
        files.push(file);
    }
    Ok(files)
}

/// The flags that rustc and clippy share.
pub fn language_flags(request: Request, standard: Standard) -> Vec<&'static str> {
    let edition = match standard {
        Standard::Usual => "--edition=2021",
        Standard::Latest => "--edition=2024",
    };
    let mut flags = vec![edition, "--error-format=json"];
    if request.defines_online_judge() {
        flags.push("--cfg=ONLINE_JUDGE");
    }
    flags
}

fn rustc(request: Request, standard: Standard, folder: &Path) -> Program {
    let mut rustc =
        Program::new("rustc").args(language_flags(request, standard)).args(["-O", "-Awarnings"]);
    if request.checks != Checks::None {
        rustc = rustc.args(CHECKS);
    }

    // The names in messages and panics. The last that fits counts, and is split at its last `=`.
    let root = folder.join(ROOT);
    let name = request.source.to_string().replace('=', "-");
    rustc
        .arg(format!("--remap-path-prefix={}={APPENDED_FOLDER}", folder.display()))
        .arg(format!("--remap-path-prefix={}={name}", root.display()))
        .args(["--emit=link,dep-info", "--out-dir"])
        .args([folder, &root])
        .variable("TMPDIR", folder)
}

/// What a build has read by `include_str!`, `env!` and the like.
#[derive(Default)]
struct Dependencies {
    other_files: Vec<String>,
    has_variables: bool,
}

impl Dependencies {
    /// The list is written for make. Each file has a line of its own there, ending in a colon.
    fn read(list: &str, own_files: &[PathBuf]) -> Self {
        let mut dependencies = Dependencies::default();
        for line in list.lines() {
            if line.starts_with("# env-dep:") {
                dependencies.has_variables = true;
            } else if let Some(file) = line.strip_suffix(':') {
                let file = file.replace("\\ ", " ");
                if !own_files.contains(&PathBuf::from(&file)) {
                    dependencies.other_files.push(file);
                }
            }
        }
        dependencies
    }
}
