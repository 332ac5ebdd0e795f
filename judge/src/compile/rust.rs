//! Builds a Rust source as the file to paste, with its stand-ins.

use super::bundle::{blame, repair::Repairs, Bundle, Layout};
use super::complaint::Complaint;
use super::error::BuildError;
use super::request::{check_size, Built, Checks, Compiled, Job, SOURCE_LIMIT};
use super::source::{Source, Standard};
use super::{key::Key, remarks::Remarks, rust_errors, STAND_INS_FOLDER};
use crate::{files::read, run::program::Program};
use anyhow::{bail, Result};
use std::fs;
use std::path::{Path, PathBuf};

const CHECKS: [&str; 3] =
    ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=line-tables-only"];

/// The file that rustc is given. It names the binary and `DEPENDENCIES` after it.
const ROOT: &str = "main.rs";

/// Where rustc lists the files and the variables that it has read.
const DEPENDENCIES: &str = "main.d";

pub fn build(job: Job) -> Result<Built, BuildError> {
    let text = read_utf8(job.source)?;
    let key =
        Key::of_compiler(job, &Program::new("rustc").arg("-vV"))?.with_job(job, text.as_bytes());
    let product = job
        .kept_or_compiled(Some(key), |folder| compile_and_mend(job, Bundle::new(&text), folder))?;
    Ok(product.run_as_binary())
}

/// UTF-16 passes for UTF-8 with zero bytes in it.
fn read_utf8(source: &Source) -> Result<String> {
    match String::from_utf8(read(&source.file)?) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => bail!("{source} is not UTF-8; save it as UTF-8"),
    }
}

/// Compiles again and again, for as long as the errors are ones that can be mended.
fn compile_and_mend(job: Job, mut bundle: Bundle, folder: &Path) -> Result<Compiled, BuildError> {
    let mut repairs = Repairs::default();
    loop {
        let layout = bundle.laid_out(SOURCE_LIMIT);
        check_size(job.source, layout.paste.len())?;
        let files = write_files(&layout, folder)?;
        let run = job.run(&rustc(job, folder))?;
        if run.succeeded() {
            let list = fs::read_to_string(folder.join(DEPENDENCIES))?;
            let Dependencies { other_files, has_variables } = Dependencies::read(&list, &files);
            let remarks = Remarks {
                paste: Some(layout.paste),
                notes: repairs.notes(),
                why_not_submittable: job.needs_other_files(&other_files),
            };
            return Ok(Compiled { remarks, may_be_kept: other_files.is_empty() && !has_variables });
        }

        let complaints = Complaint::all_in(&run.stderr);
        let Some(mended) = repairs.mend(&bundle.source, &complaints) else {
            let compiler_says =
                rust_errors::shown(&complaints, &bundle.source, &job.source.to_string());
            let mut rejection = job.rejection(&compiler_says, &folder.join(ROOT));
            rejection.summary.extend(blame::hint(&bundle, &complaints, &repairs.left_out));
            return Err(BuildError::Rejected(rejection));
        };
        bundle.source = mended;
    }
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
pub fn language_flags(job: Job) -> Vec<&'static str> {
    let edition = match job.standard {
        Standard::Usual => "--edition=2021",
        Standard::Latest => "--edition=2024",
    };
    let mut flags = vec![edition, "--error-format=json"];
    if job.defines_online_judge() {
        flags.push("--cfg=ONLINE_JUDGE");
    }
    flags
}

fn rustc(job: Job, folder: &Path) -> Program {
    let mut rustc = Program::new("rustc").args(language_flags(job)).args(["-O", "-Awarnings"]);
    if job.checks != Checks::None {
        rustc = rustc.args(CHECKS);
    }

    // The names in messages and panics. The last that fits counts, and is split at its last `=`.
    let root = folder.join(ROOT);
    let name = job.source.to_string().replace('=', "-");
    rustc
        .arg(format!("--remap-path-prefix={}={STAND_INS_FOLDER}", folder.display()))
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
