//! Builds a Rust source as the file to paste, with its stand-ins.

use super::bundle::{blame, repair::Repairs, Bundle, Offer};
use super::complaint::Complaint;
use super::error::BuildError;
use super::job::{check_size, Built, Checks, Job, SOURCE_LIMIT};
use super::source::{Source, Standard};
use crate::{files::read, run::program::Program, scratch::Scratch};
use anyhow::{bail, Result};
use std::{fs, path::Path};

const CHECKS: [&str; 3] =
    ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=line-tables-only"];

pub fn build(job: Job) -> Result<Built, BuildError> {
    let text = read_utf8(job.source)?;
    match build_and_mend(job, Bundle::new(&text, Offer::Current)) {
        // Whatever an earlier release could submit must still build. Those had only Rust 2021.
        Err(why) if job.standard == Standard::Usual => {
            build_and_mend(job, Bundle::new(&text, Offer::Earlier)).or(Err(why))
        }
        result => result,
    }
}

/// UTF-16 passes for UTF-8 with zero bytes in it.
pub fn read_utf8(source: &Source) -> Result<String> {
    match String::from_utf8(read(&source.file)?) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => bail!("{source} is not UTF-8; save it as UTF-8"),
    }
}

/// Compiles again and again, for as long as the errors are ones that can be mended.
fn build_and_mend(job: Job, mut bundle: Bundle) -> Result<Built, BuildError> {
    let folder = Scratch::new()?;
    let file = folder.file("main.rs");
    let binary = folder.file("main");
    let mut repairs = Repairs::default();
    loop {
        let paste = bundle.paste(SOURCE_LIMIT);
        check_size(job.source, paste.len())?;
        fs::write(&file, &paste)?;
        let run = job.run(&rustc(job, &file).arg("-o").arg(&binary))?;
        if run.succeeded() {
            return Ok(Built {
                folder: Some(folder),
                paste: Some(paste),
                notes: repairs.notes(),
                ..Built::plain(Program::new(binary))
            });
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

fn rustc(job: Job, file: &Path) -> Program {
    let mut rustc = Program::new("rustc").args(language_flags(job)).args(["-O", "-Awarnings"]);
    if job.checks != Checks::None {
        rustc = rustc.args(CHECKS);
    }
    // So that a panic names the user's file. rustc splits this option at its last `=`.
    let name = job.source.to_string().replace('=', "-");
    rustc.arg(format!("--remap-path-prefix={}={name}", file.display())).arg(file)
}
