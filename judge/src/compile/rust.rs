//! Builds a Rust source as the file to paste, with its stand-ins.

use super::bundle::{blame, repair::Repairs, Bundle, Offer};
use super::complaint::Complaint;
use super::error::BuildError;
use super::job::{check_size, Built, Checks, Compiled, Job, BINARY, SOURCE_LIMIT};
use super::source::{Source, Standard};
use super::{key::Key, remarks::Remarks};
use crate::{files::read, run::program::Program};
use anyhow::{bail, Result};
use std::{fs, path::Path};

const CHECKS: [&str; 3] =
    ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=line-tables-only"];

/// Where rustc lists the files and the variables that it has read.
const DEPENDENCIES: &str = "main.d";

pub fn build(job: Job) -> Result<Built, BuildError> {
    let text = read_utf8(job.source)?;
    let key =
        Key::of_compiler(job, &Program::new("rustc").arg("-vV"))?.with_job(job, text.as_bytes());
    let product = job.kept_or_compiled(Some(key), |folder| compile(job, &text, folder))?;
    Ok(product.run_as_binary())
}

fn compile(job: Job, text: &str, folder: &Path) -> Result<Compiled, BuildError> {
    match compile_and_mend(job, Bundle::new(text, Offer::Current), folder) {
        // Whatever an earlier release could submit must still build. Those had only Rust 2021.
        Err(why) if job.standard == Standard::Usual && !matches!(why, BuildError::Stopped(_)) => {
            compile_and_mend(job, Bundle::new(text, Offer::Earlier), folder).or(Err(why))
        }
        result => result,
    }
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
    let file = folder.join(BINARY).with_extension("rs");
    let mut repairs = Repairs::default();
    loop {
        let paste = bundle.paste(SOURCE_LIMIT);
        check_size(job.source, paste.len())?;
        fs::write(&file, &paste)?;
        let run = job.run(&rustc(job, &file, folder))?;
        if run.succeeded() {
            let remarks =
                Remarks { paste: Some(paste), notes: repairs.notes(), why_not_submittable: None };
            let dependencies =
                Dependencies::read(&fs::read_to_string(folder.join(DEPENDENCIES))?, folder);
            let may_be_kept = dependencies.other_files.is_empty() && !dependencies.has_variables;
            return Ok(Compiled { remarks, may_be_kept });
        }

        let complaints = Complaint::all_in(&run.stderr);
        let Some(mended) = repairs.mend(&bundle.source, &complaints) else {
            let compiler_says: String =
                complaints.iter().map(|one| one.rendered.as_str()).collect();
            let mut rejection = job.rejection(&compiler_says, &file);
            rejection.summary.extend(blame::hint(&bundle, &complaints, &repairs.left_out));
            return Err(BuildError::Rejected(rejection));
        };
        bundle.source = mended;
    }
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

fn rustc(job: Job, file: &Path, folder: &Path) -> Program {
    let mut rustc = Program::new("rustc").args(language_flags(job)).args(["-O", "-Awarnings"]);
    rustc = rustc.args(["--emit=link,dep-info", "--out-dir"]).arg(folder);
    if job.checks != Checks::None {
        rustc = rustc.args(CHECKS);
    }
    // So that a panic names the user's file. rustc splits this option at its last `=`.
    let name = job.source.to_string().replace('=', "-");
    rustc.arg(format!("--remap-path-prefix={}={name}", file.display())).arg(file)
}

/// What a build has read by `include_str!`, `env!` and the like.
#[derive(Default)]
struct Dependencies {
    other_files: Vec<String>,
    has_variables: bool,
}

impl Dependencies {
    /// The list is written for make. Each file has a line of its own there, ending in a colon.
    fn read(list: &str, own_folder: &Path) -> Self {
        let mut dependencies = Dependencies::default();
        for line in list.lines() {
            if line.starts_with("# env-dep:") {
                dependencies.has_variables = true;
            } else if let Some(file) = line.strip_suffix(':') {
                let file = file.replace("\\ ", " ");
                if Path::new(&file).parent() != Some(own_folder) {
                    dependencies.other_files.push(file);
                }
            }
        }
        dependencies
    }
}
